import { tokens } from '@fluentui/react-components';
import {
  CheckmarkCircle20Filled,
  ErrorCircle20Filled,
  Info20Filled,
  Warning20Filled,
} from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Failure } from '../../machines/kit/failure';
import { SupportButton } from './buttons';
import { explainFailure, splitSupportMarker } from './failures';
import { revealed } from './format';
import { Row } from './layout';

const TONES = {
  info: {
    Icon: Info20Filled,
    color: tokens.colorBrandForeground1,
    fill: tokens.colorBrandBackground2,
  },
  success: {
    Icon: CheckmarkCircle20Filled,
    color: tokens.colorStatusSuccessForeground1,
    fill: tokens.colorStatusSuccessBackground1,
  },
  warning: {
    Icon: Warning20Filled,
    color: tokens.colorStatusWarningForeground1,
    fill: tokens.colorStatusWarningBackground1,
  },
  error: {
    Icon: ErrorCircle20Filled,
    color: tokens.colorStatusDangerForeground1,
    fill: tokens.colorStatusDangerBackground1,
  },
};

type Tone = keyof typeof TONES;

const Box = styled(Row)<{ $tone: Tone }>`
  flex: none;
  min-height: 24px;
  padding: 6px 10px;
  border-radius: ${tokens.borderRadiusLarge};
  background: ${({ $tone }) => TONES[$tone].fill};
  color: ${tokens.colorNeutralForeground1};

  > svg {
    flex: none;
    color: ${({ $tone }) => TONES[$tone].color};
  }

  > div:first-of-type {
    flex: 1;
    overflow-wrap: anywhere;
  }
`;

interface NoticeProps {
  tone: Tone;
  actions?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone, actions, children }: NoticeProps): ReactElement {
  const { Icon } = TONES[tone];
  return (
    <Box $tone={tone} role={tone === 'error' ? 'alert' : 'status'}>
      <Icon />
      <div>{revealed(children)}</div>
      {actions && <Row>{actions}</Row>}
    </Box>
  );
}

export function FailureNotice({ failure }: { failure: Failure }): ReactElement {
  const { title, detail } = explainFailure(failure);
  const { text, offersSupport } = splitSupportMarker(detail);
  // A refusal's own message says it all. A fault's needs its title.
  const isRefusal = text === failure.message;
  return (
    <Notice tone="error" actions={offersSupport && <SupportButton />}>
      {isRefusal ? text : `${title}. ${text}`}
    </Notice>
  );
}
