// What the console's bell shows one user.
import { z } from 'zod';
import { defineRoute } from '../kit/route';

const appNotification = z.object({
  id: z.string(),
  kind: z.enum(['EXPORT', 'LIVE_QUERY', 'ALERT', 'ANNOUNCEMENT']),
  /** The file's name, the query's, the alert's reason, or the new sensor version. */
  subject: z.string(),
  /** The id of the job, the run or the alert. */
  target: z.string(),
  time: z.string(),
});

export type AppNotification = z.output<typeof appNotification>;

const PATH = '/appservices/v5/orgs/{org}/user/{login_id}/app-notifications';
const access = { scope: 'org', permission: 'org.info:READ' } as const;
const readTime = z.object({ readtime: z.string().nullable() });

export const listAppNotifications = defineRoute({
  method: 'GET',
  path: PATH,
  summary: 'List your 50 newest notifications that are not dismissed',
  access,
  response: readTime.extend({ results: z.array(appNotification) }),
});

export const getReadTime = defineRoute({
  method: 'GET',
  path: `${PATH}/readtime`,
  summary: 'Read when you last looked at them. Later ones are unread',
  access,
  response: readTime,
});

export const markAllRead = defineRoute({
  ...getReadTime,
  method: 'PUT',
  summary: 'Mark them all as read',
  change: 'Read notifications',
});

export const dismissAppNotification = defineRoute({
  method: 'DELETE',
  path: `${PATH}/{id}`,
  summary: 'Dismiss one',
  access,
  change: 'Dismissed a notification',
});
