// The simulated devices answer a run, a few at a time.
import { MINUTE, toIso } from '../../api/kit/time-range';
import { devices, hasSensor, isOnline, isSimulated } from '../inventory/devices';
import { cancelTask, scheduleTask, simulatedWait, type TaskType } from '../kit/schedule/task';
import type { Reader, Writer } from '../kit/store/collection';
import { answers, answersTo, requireRun, type Answer, type StoredRun } from './records';
import { isWaiting, RUN_TASK, saveRun } from './runs';
import type { SqlAnswer } from './sql/protocol';
import type { SqlEngine } from './sql/sql-engine';
import { Subject } from './tables/subject';
import { isKnownTable, tablesFor } from './tables/tables';

export const MAX_ROWS_PER_DEVICE = 1000;
const MAX_ROWS_PER_RUN = 50_000;
const MAX_LENGTH_PER_RUN = 32 * 1024 * 1024;

const DEVICES_PER_TURN = 150;
const TURN_GAP_MS = 400;
const OFFLINE_RECHECK_MS = MINUTE;

type Outcome = Partial<Answer> & Pick<Answer, 'status'>;

export function runTask(engine: SqlEngine): TaskType<string> {
  return {
    ...RUN_TASK,
    async run(id, { records, clock }) {
      const stored = requireRun(records, id);
      const given = await askDevices(engine, records, stored, clock.now());
      return (writer, { now }) => keepAnswers(writer, stored, given, now);
    },
  };
}

/** Stores a turn's answers, and ends the run or sets its next turn. */
export function keepAnswers(
  records: Writer,
  stored: StoredRun,
  given: readonly Answer[],
  now: number,
): void {
  const time = toIso(now);
  for (const answer of given)
    records.put(answers, { ...answer, finish_time: time, update_time: time });
  const run = saveRun(records, stored, given.length > 0 ? { last_result_time: time } : {});
  if (run.not_started_count > 0 && time < run.timeout_time) {
    const timing =
      run.offline_count < run.not_started_count
        ? simulatedWait(now, TURN_GAP_MS)
        : { dueAt: now + OFFLINE_RECHECK_MS };
    scheduleTask(records, RUN_TASK, { key: run.id, ...timing, input: run.id });
  } else {
    const status = run.not_started_count > 0 ? 'TIMED_OUT' : 'COMPLETE';
    saveRun(records, { ...stored, run }, { status, status_update_time: time });
    cancelTask(records, RUN_TASK, run.id);
  }
}

export async function askDevices(
  engine: SqlEngine,
  records: Reader,
  stored: StoredRun,
  now: number,
): Promise<Answer[]> {
  const { sql, total_results } = stored.run;
  const all = answersTo(records, stored);
  const waiting = all.filter(isWaiting);
  const room = {
    rows: MAX_ROWS_PER_RUN - total_results,
    length: MAX_LENGTH_PER_RUN - all.reduce((sum, { length = 0 }) => sum + length, 0),
  };
  const given: Answer[] = [];
  const give = (answer: Answer, outcome: Outcome): number =>
    given.push({ ...answer, start_time: toIso(now), ...outcome });
  let stop: string | undefined;

  for (const answer of waiting) {
    const device = records.get(devices, answer.device.id);
    if (room.rows <= 0 || room.length <= 0)
      stop ??= 'Not sent: the run already holds as many results as it can.';
    if (stop) give(answer, failed(stop));
    else if (given.length === DEVICES_PER_TURN) break;
    else if (!device || !isSimulated(device) || !hasSensor(device))
      give(answer, failed('Its sensor has been removed.'));
    else if (isOnline(device)) {
      const tables = tablesFor(sql, new Subject(records, device, now));
      const reply = await engine.run({
        sql,
        tables,
        maxRows: Math.min(MAX_ROWS_PER_DEVICE, room.rows),
      });
      const outcome = toOutcome(reply);
      give(answer, outcome);
      room.rows -= outcome.total_results ?? 0;
      room.length -= outcome.length ?? 0;
      // It would do the same on every device, and keep the engine from other queries.
      if ('hitLimit' in reply) stop = `Not sent: the query had to be stopped on ${device.name}.`;
    }
  }
  return given;
}

function toOutcome(reply: SqlAnswer): Outcome {
  if ('error' in reply) {
    const table = /^no such table: (\w+)$/.exec(reply.error)?.[1];
    if (table && isKnownTable(table))
      return { status: 'not_supported', error_description: `This platform has no table ${table}.` };
    return failed(`SQL error: ${reply.error}.`);
  }
  const { rows, isCut, elapsedMs } = reply;
  return {
    status: rows.length > 0 ? 'matched' : 'not_matched',
    rows,
    length: JSON.stringify(rows).length,
    total_results: rows.length,
    error_description: isCut ? `Only the first ${rows.length} rows are kept.` : null,
    metrics: { osquery_life_time_ms: Math.ceil(elapsedMs) },
  };
}

function failed(error_description: string): Outcome {
  return { status: 'error', error_description };
}
