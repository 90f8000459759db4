import { Button } from '@fluentui/react-components';
import { Dismiss16Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { ResponseOf } from '../../api/kit/route';
import {
  markAllRead,
  type AppNotification,
  type listAppNotifications,
} from '../../api/notifications/app-notifications';
import { alertLink } from '../../machines/alerts/alerts-page';
import type { Change } from '../../machines/kit/confirm.machine';
import { runLink } from '../../machines/live-query/pages';
import {
  dismissal,
  exportDownload,
  isUnread,
  reading,
} from '../../machines/notifications/bell.machine';
import { useIsReadOnly } from '../kit/access';
import { ChangeButton, IconButton } from '../kit/buttons';
import { revealControls } from '../kit/format';
import { InfoDialog } from '../kit/info-dialog';
import { Muted, Paragraph, Row, Spacer, Stack, TextLink } from '../kit/layout';
import { Loaded } from '../kit/states';
import { useInstantChange } from '../kit/use-instant-change';
import type { Resource } from '../kit/use-resource';
import { StatusBadge, Time } from '../kit/values';
import { notificationMessages } from './messages';

const words = notificationMessages.bell;

const LINKS: Partial<Record<AppNotification['kind'], (target: string) => string>> = {
  ALERT: alertLink,
  LIVE_QUERY: runLink,
};

interface BellDialogProps {
  resource: Resource<ResponseOf<typeof listAppNotifications>>;
  loginId: number;
  close: () => void;
}

export default function BellDialog({ resource, loginId, close }: BellDialogProps): ReactElement {
  const changer = useInstantChange();
  const isReadOnly = useIsReadOnly();
  const make = (change: Change): void => changer.make(change, { failure: words.failed });

  const line = (notification: AppNotification, isNew: boolean): ReactElement => {
    const { id, kind, target, time } = notification;
    const [subject, link] = [revealControls(notification.subject), LINKS[kind]?.(target)];
    return (
      <Row key={id}>
        <Stack $gap={0}>
          {link ? (
            <TextLink href={link} onClick={close}>
              {subject}
            </TextLink>
          ) : (
            subject
          )}
          <Muted>
            {words.kinds[kind]} · <Time value={time} />
          </Muted>
        </Stack>
        <Spacer />
        {isNew && <StatusBadge tone="busy">{words.unread}</StatusBadge>}
        {kind === 'EXPORT' && (
          <Button size="small" onClick={() => make(exportDownload(target))}>
            {words.download}
          </Button>
        )}
        <IconButton
          label={words.dismiss(subject)}
          size="small"
          disabled={isReadOnly}
          icon={<Dismiss16Regular />}
          onClick={() => make(dismissal(loginId, id))}
        />
      </Row>
    );
  };

  return (
    <InfoDialog title={words.title} close={close}>
      <Loaded resource={resource}>
        {({ results, readtime }) => (
          <>
            {results.length === 0 && <Paragraph>{words.none}</Paragraph>}
            {results.some((one) => isUnread(one, readtime)) && (
              <Row>
                <ChangeButton
                  requires={markAllRead.access}
                  size="small"
                  onClick={() => make(reading(loginId))}
                >
                  {words.markRead}
                </ChangeButton>
              </Row>
            )}
            {results.map((one) => line(one, isUnread(one, readtime)))}
          </>
        )}
      </Loaded>
    </InfoDialog>
  );
}
