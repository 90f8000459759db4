import { Button, tokens } from '@fluentui/react-components';
import { PeopleSwap20Filled } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Session } from '../../api/session/sessions';
import type { Destination } from '../../machines/session/organisation-links';
import { Row, Spacer } from '../kit/layout';
import { delegationMessages } from './delegation-messages';

const { banner: words } = delegationMessages;

export const Banner = styled(Row).attrs({ as: 'aside' })`
  padding: 4px 12px 4px 20px;
  border-bottom: 1px solid ${tokens.colorStatusWarningBorder1};
  background: ${tokens.colorStatusWarningBackground1};

  > svg,
  > button {
    flex: none;
  }

  > svg {
    color: ${tokens.colorStatusWarningForeground1};
  }
`;

interface BannerProps {
  session: Session;
  switchTo: (destination: Destination) => void;
}

/** Stands above every page while the user is in an organisation that is not their own. */
export function MasqueradeBanner({ session, switchTo }: BannerProps): ReactElement | null {
  const { loginOrgKey: org, loginOrgName: name, currentOrgKey, currentOrgName } = session;
  if (currentOrgKey === org) return null;
  return (
    <Banner aria-label={words.label}>
      <PeopleSwap20Filled />
      {words.text(currentOrgName, name)}
      <Spacer />
      <Button size="small" onClick={() => switchTo({ org, name, address: '/' })}>
        {words.back(name)}
      </Button>
    </Banner>
  );
}
