import { CounterBadge } from '@fluentui/react-components';
import { Alert20Regular } from '@fluentui/react-icons';
import { lazy, type ReactElement } from 'react';
import { bellMachine, isUnread } from '../../machines/notifications/bell.machine';
import { useServices } from '../kit/use-flow';
import { useResource } from '../kit/use-resource';
import { ViewButton } from '../kit/view-button';
import { notificationMessages } from './messages';

const BellDialog = lazy(() => import('./bell-dialog'));

export default function Bell({ loginId }: { loginId: number }): ReactElement {
  const { changes } = useServices();
  const resource = useResource(bellMachine, loginId);
  const { results = [], readtime = null } = resource.data ?? {};
  const unread = results.filter((one) => isUnread(one, readtime)).length;
  return (
    <ViewButton
      appearance="subtle"
      icon={<Alert20Regular />}
      aria-label={notificationMessages.bell.button(unread)}
      onOpen={() => changes.send('notifications')}
      dialog={(close) => <BellDialog resource={resource} loginId={loginId} close={close} />}
    >
      {unread > 0 ? <CounterBadge count={unread} size="small" /> : undefined}
    </ViewButton>
  );
}
