import { downloadJobFile } from '../../api/jobs/jobs';
import { MINUTE } from '../../api/kit/time-range';
import {
  dismissAppNotification,
  listAppNotifications,
  markAllRead,
  type AppNotification,
} from '../../api/notifications/app-notifications';
import type { Change } from '../kit/confirm.machine';
import { createWatch } from '../kit/watch.machine';

export const bellMachine = createWatch({
  id: 'bell',
  description: "The user's own notifications: exports, live queries, alerts and announcements.",
  topic: 'notifications',
  intervalMs: MINUTE,
  load: ({ api }, login_id: number, signal) =>
    api.call(listAppNotifications, { params: { login_id }, signal }),
});

export function isUnread({ time }: AppNotification, readtime: string | null): boolean {
  return time > (readtime ?? '');
}

export function reading(login_id: number): Change {
  return {
    perform: (api) => api.call(markAllRead, { params: { login_id } }),
    topics: ['notifications'],
  };
}

export function dismissal(login_id: number, id: string): Change {
  return {
    perform: (api) => api.call(dismissAppNotification, { params: { login_id, id } }),
    topics: ['notifications'],
  };
}

export function exportDownload(job_id: string): Change {
  return {
    perform: async (api, saveFile) =>
      saveFile(await api.call(downloadJobFile, { params: { job_id } })),
    topics: [],
  };
}
