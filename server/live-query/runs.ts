// A run from its start to its end.
import { badRequest } from '../../api/kit/errors';
import { DAY, toIso } from '../../api/kit/time-range';
import type { JobFault } from '../../api/lab/faults';
import type { DeviceStatus, Query, Run } from '../../api/live-query/runs';
import { devices, isOnline, type StoredDevice } from '../inventory/devices';
import { FAULT_MESSAGE, reachedUnder } from '../kit/jobs/job';
import { randomText } from '../kit/random';
import { cancelTask, scheduleTask, simulatedWait } from '../kit/schedule/task';
import type { Writer } from '../kit/store/collection';
import { answerKey, answers, answersTo, runs, type Answer, type StoredRun } from './records';
import type { SqlEngine } from './sql/sql-engine';
import { tablesFor } from './tables/tables';

export const RUN_TASK = { type: 'live-query-run' };

const TIMEOUT_MS = 7 * DAY;
const KEPT_MS = 30 * DAY;
const FIRST_ANSWER_MS = 600;
const MAX_COLUMNS = 100;

export type RunOrder = Omit<Query, 'id' | 'create_time'> &
  Pick<Run, 'columns' | 'template_id' | 'schedule'>;

export function newQueryId(): string {
  return randomText(32, 'abcdefghijklmnopqrstuvwxyz0123456789');
}

/** The query's columns, each under a name of its own, or a 400 in SQLite's words. */
export async function checkSql(engine: SqlEngine, sql: string): Promise<string[]> {
  const answer = await engine.run({ sql, tables: tablesFor(sql), maxRows: 0 });
  const refuse = (cause: string): Error =>
    badRequest('INVALID_SQL', `SQL error: ${cause}.`, { field: 'sql' });
  if ('error' in answer) throw refuse(answer.error);
  if (answer.columns.length > MAX_COLUMNS)
    throw refuse(`a query has at most ${MAX_COLUMNS} columns`);
  const taken = new Set(['__proto__']);
  return answer.columns.map((name) => {
    let own = name;
    for (let copy = 2; taken.has(own.toLowerCase()); copy++) own = `${name}_${copy}`;
    taken.add(own.toLowerCase());
    return own;
  });
}

export function beginRun(
  records: Writer,
  order: RunOrder,
  targets: readonly StoredDevice[],
  now: number,
  fault?: JobFault,
): Run {
  for (const old of records.all(runs)) {
    if (old.run.create_time < toIso(now - KEPT_MS)) removeRun(records, old);
  }
  const [id, time] = [newQueryId(), toIso(now)];
  const hangs = fault === 'JOB_HANGS';
  const asked = new Set(hangs ? targets : reachedUnder(fault, targets));
  for (const target of targets) {
    const { id: deviceId, name, policy_id, policy_name, os } = target;
    const device = { id: deviceId, name, policy_id, policy_name, os };
    records.put(answers, {
      runId: id,
      device,
      status: 'not_started',
      rows: [],
      total_results: 0,
      error_description: null,
      start_time: null,
      finish_time: null,
      update_time: time,
      metrics: {},
      ...(!asked.has(target) && {
        status: 'error',
        error_description: FAULT_MESSAGE,
        finish_time: time,
      }),
    });
  }
  const run: Run = {
    ...order,
    ...countsOf(records, []),
    id,
    status: 'ACTIVE',
    create_time: time,
    status_update_time: time,
    timeout_time: toIso(now + TIMEOUT_MS),
    last_result_time: null,
    cancellation_time: null,
    cancelled_by: null,
    archive_time: null,
    archived_by: null,
    schema: null,
  };
  if (!hangs)
    scheduleTask(records, RUN_TASK, { key: id, ...simulatedWait(now, FIRST_ANSWER_MS), input: id });
  return saveRun(records, { run, deviceIds: targets.map((device) => device.id) }, {});
}

/** Stores a change to a run, with its counts brought up to date. */
export function saveRun(records: Writer, stored: StoredRun, change: Partial<Run>): Run {
  const run = { ...stored.run, ...change, ...countsOf(records, answersTo(records, stored)) };
  return records.put(runs, { ...stored, run }).run;
}

export function cancelRun(
  records: Writer,
  stored: StoredRun,
  cancelled_by: string,
  now: number,
): Run {
  if (stored.run.status !== 'ACTIVE') return stored.run;
  const time = toIso(now);
  for (const answer of answersTo(records, stored).filter(isWaiting)) {
    records.put(answers, { ...answer, status: 'cancelled', update_time: time });
  }
  cancelTask(records, RUN_TASK, stored.run.id);
  return saveRun(records, stored, {
    status: 'CANCELLED',
    status_update_time: time,
    cancellation_time: time,
    cancelled_by,
  });
}

export function removeRun(records: Writer, { run, deviceIds }: StoredRun): void {
  for (const id of deviceIds) records.remove(answers, answerKey(run.id, id));
  cancelTask(records, RUN_TASK, run.id);
  records.remove(runs, run.id);
}

export function isWaiting({ status }: Answer): boolean {
  return status === 'not_started';
}

type Counts = Pick<
  Run,
  Extract<keyof Run, `${string}_count`> | 'total_results' | 'active_org_devices'
>;

function countsOf(records: Writer, all: readonly Answer[]): Counts {
  const count = (status: DeviceStatus): number =>
    all.filter((answer) => answer.status === status).length;
  const isOffline = ({ device }: Answer): boolean => {
    const stored = records.get(devices, device.id);
    return !stored || !isOnline(stored);
  };
  return {
    active_org_devices: all.length,
    total_results: all.reduce((sum, { total_results }) => sum + total_results, 0),
    not_started_count: count('not_started'),
    offline_count: all.filter((answer) => isWaiting(answer) && isOffline(answer)).length,
    in_progress_count: count('in_progress'),
    success_count: count('matched') + count('not_matched'),
    match_count: count('matched'),
    no_match_count: count('not_matched'),
    error_count: count('error'),
    not_supported_count: count('not_supported'),
    cancelled_count: count('cancelled'),
  };
}
