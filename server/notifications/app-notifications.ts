// The bell's entries are read from the jobs, runs and kits themselves, so they cannot disagree with them.
import { ApiError } from '../../api/kit/errors';
import { DAY, toIso } from '../../api/kit/time-range';
import {
  dismissAppNotification,
  getReadTime,
  listAppNotifications,
  markAllRead,
  type AppNotification,
} from '../../api/notifications/app-notifications';
import { kits } from '../fleet/kits';
import type { Caller } from '../kit/http/gatekeeper';
import { handle, type RequestFor } from '../kit/http/handler';
import { jobs } from '../kit/jobs/job';
import type { Reader } from '../kit/store/collection';
import { runs } from '../live-query/records';
import { reportSettingsOf } from '../reports/records';
import { bells, notifications, type Bell } from './records';

const LISTED = 50;
const ANNOUNCED_FOR_MS = 30 * DAY;

type Asking = Pick<RequestFor<typeof getReadTime>, 'caller' | 'params'>;

export const appNotificationHandlers = [
  handle(listAppNotifications, (request) => {
    const { records, caller, now } = request;
    const { readtime, dismissed } = bellOf(records, request);
    const shown = everythingFor(records, caller, now).filter(({ id }) => !dismissed.includes(id));
    return {
      readtime,
      results: shown.toSorted((a, b) => b.time.localeCompare(a.time)).slice(0, LISTED),
    };
  }),

  handle(getReadTime, (request) => ({ readtime: bellOf(request.records, request).readtime })),

  handle(markAllRead, (request) =>
    request.commit((records) => {
      const { readtime } = records.put(bells, {
        ...bellOf(records, request),
        readtime: toIso(request.now),
      });
      return { readtime };
    }),
  ),

  handle(dismissAppNotification, (request) =>
    request.commit((records) => {
      const bell = bellOf(records, request);
      const existing = new Set(
        everythingFor(records, request.caller, request.now).map(({ id }) => id),
      );
      const dismissed = [...new Set([...bell.dismissed, request.params.id])].filter((id) =>
        existing.has(id),
      );
      records.put(bells, { ...bell, dismissed });
    }),
  ),
];

function bellOf(records: Reader, { caller, params }: Asking): Bell {
  if (caller.kind !== 'user' || String(caller.loginId) !== params.login_id)
    throw new ApiError(403, 'FORBIDDEN', 'You can only do this for your own account.');
  return (
    records.get(bells, caller.principal) ?? {
      principal: caller.principal,
      readtime: null,
      dismissed: [],
    }
  );
}

function entry(
  kind: AppNotification['kind'],
  target: string,
  subject: string,
  time: string,
): AppNotification {
  return { id: `${kind}-${target}`, kind, target, subject, time };
}

function everythingFor(
  records: Reader,
  { principal, name }: Caller,
  now: number,
): AppNotification[] {
  const exported = records
    .all(jobs)
    .flatMap(({ job, owner, file }) =>
      file && owner === principal
        ? entry('EXPORT', String(job.id), file.name, job.last_update_time)
        : [],
    );

  // A run that waits only for offline devices may do so for days, and is as good as finished.
  const answered = records
    .all(runs)
    .map(({ run }) => run)
    .filter(
      (run) =>
        run.notify_on_finish &&
        run.created_by === name &&
        run.not_started_count === run.offline_count,
    )
    .filter(({ status, last_result_time }) => status !== 'CANCELLED' && last_result_time !== null)
    .map((run) =>
      entry('LIVE_QUERY', run.id, run.name, run.last_result_time ?? run.status_update_time),
    );

  const alerted = records
    .all(notifications)
    .filter(({ channel, recipient }) => channel === 'IN_APP' && recipient === name)
    .map(({ alert_id, alert_reason, create_time }) =>
      entry('ALERT', alert_id, alert_reason, create_time),
    );

  const announced = (reportSettingsOf(records).announcementsEnabled ? records.all(kits) : [])
    .filter(({ publishTime }) => publishTime > now - ANNOUNCED_FOR_MS)
    .map(({ version, publishTime }) => entry('ANNOUNCEMENT', version, version, toIso(publishTime)));

  return [
    ...new Map(
      [...exported, ...answered, ...alerted, ...announced].map((one) => [one.id, one]),
    ).values(),
  ];
}
