import { tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Row } from './layout';
import { kitMessages } from './messages';

const Wordmark = styled(Row)`
  color: ${tokens.colorNeutralForeground1};
  font-size: 17px;
  font-weight: ${tokens.fontWeightBold};
  letter-spacing: -0.01em;
`;

export function Logo(): ReactElement {
  return (
    <Wordmark>
      <svg width="24" height="24" viewBox="0 0 24 24" aria-hidden>
        <path
          fill={tokens.colorBrandForeground1}
          d="M3 3h4.5v3.5h2.25V3h4.5v3.5h2.25V3H21v9.5c0 4.5-4 8-9 9.5-5-1.5-9-5-9-9.5z"
        />
      </svg>
      {kitMessages.product}
    </Wordmark>
  );
}
