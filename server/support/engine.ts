import { ApiError } from '../../api/kit/errors';
import { HOUR, toIso } from '../../api/kit/time-range';
import { match } from '../../api/query/condition';
import { processCatalogue } from '../../api/query/telemetry-fields';
import { getEngineDetails, listReplays, startReplay, type Replay } from '../../api/support/engine';
import { alerts } from '../alerts/alerts';
import { handle } from '../kit/http/handler';
import { scheduleTask, type TaskType } from '../kit/schedule/task';
import { requireField } from '../kit/search/request';
import { activeRules, evaluate } from '../watchlists/evaluation';
import { replays } from './records';
import { changeWithin, recordsOf } from './within';

export const replayTask: TaskType<Replay> = {
  type: 'replay',
  async run(replay, org) {
    const span = match(requireField(processCatalogue, 'device_timestamp'), {
      kind: 'between',
      min: Date.parse(replay.start_time),
      max: Date.parse(replay.end_time),
    });
    const outcome = await evaluate(org, activeRules(org.records), span, {});
    return (records) => records.put(replays, { ...replay, ...outcome, status: 'SUCCESS' });
  },
};

export const engineHandlers = [
  handle(getEngineDetails, (request) => {
    const records = recordsOf(request);
    const rules = activeRules(records);
    const times = records
      .all(alerts)
      .filter(({ type }) => type === 'WATCHLIST')
      .map(({ backend_timestamp }) => backend_timestamp);
    return {
      watchlists: new Set(rules.flatMap(({ watchlists }) => watchlists)).size,
      reports: new Set(rules.map(({ report }) => report)).size,
      indicators: rules.length,
      alerts: times.length,
      last_alert_time: times.toSorted().at(-1) ?? null,
    };
  }),

  handle(listReplays, (request) => ({ results: recordsOf(request).all(replays).toReversed() })),

  handle(startReplay, (request) =>
    changeWithin(request, (records) => {
      const { body, caller, now } = request;
      if (records.all(replays).some(({ status }) => status === 'IN_PROGRESS'))
        throw new ApiError(409, 'REPLAY_IN_PROGRESS', 'Another replay is still in progress.');
      const replay = records.put(replays, {
        id: records.nextId(replays),
        status: 'IN_PROGRESS',
        start_time: toIso(now - body.hours * HOUR),
        end_time: toIso(now),
        hits: null,
        alerts: null,
        created_by: caller.name,
      });
      scheduleTask(records, replayTask, { dueAt: now, input: replay });
      return replay;
    }),
  ),
];
