import type { NotificationRule, SentNotification } from '../../api/notifications/rules';
import { orgCollection } from '../kit/store/collection';

export const notificationRules = orgCollection<NotificationRule>({
  name: 'notification-rules',
  idOf: ({ id }) => id,
});

/** The history. Those that are PENDING are also the mail to send, and the connectors' queues. */
export const notifications = orgCollection<SentNotification>({
  name: 'notifications',
  idOf: ({ id }) => id,
  partitionOf: ({ create_time }) => create_time.slice(0, 10),
});

/** What one user has done with the console's bell. */
export interface Bell {
  principal: string;
  readtime: string | null;
  dismissed: string[];
}

export const bells = orgCollection<Bell>({ name: 'bells', idOf: ({ principal }) => principal });
