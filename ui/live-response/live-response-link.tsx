import { WindowConsole20Regular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { liveResponseLink } from '../../machines/live-response/links';
import { useCan } from '../kit/access';
import { LinkButton } from '../kit/buttons';
import { liveMessages } from './messages';

/** Leads to a simulated device's terminal, for those who may open one. */
export function LiveResponseLink({
  deviceId,
  size,
}: {
  deviceId: number;
  size?: 'small';
}): ReactNode {
  return (
    useCan({ permission: 'org.liveresponse.session:CREATE' }) && (
      <LinkButton to={liveResponseLink(deviceId)} size={size} icon={<WindowConsole20Regular />}>
        {liveMessages.open}
      </LinkButton>
    )
  );
}
