import { badRequest } from '../../api/kit/errors';
import type { Cell, Difference } from '../../api/live-query/results';
import { groupBy } from '../kit/lists';
import type { Reader } from '../kit/store/collection';
import { answersTo, requireRun, runs, type Answer, type StoredRun } from './records';

interface DifferenceRequest {
  newer_run_id: string;
  older_run_id?: string;
  count_only?: boolean;
  criteria?: { device_id?: number[] };
}

/** Only devices that answered both runs are compared: a silent one has not lost its rows. */
export function compare(records: Reader, request: DifferenceRequest): Difference {
  const { count_only = true, criteria } = request;
  const newer = requireRun(records, request.newer_run_id);
  const older = request.older_run_id
    ? requireRun(records, request.older_run_id)
    : runBefore(records, newer);
  if (older.run.sql !== newer.run.sql)
    throw badRequest('DIFFERENT_QUERIES', 'Only runs of the same SQL can be compared.');

  const wanted = criteria?.device_id?.length ? new Set(criteria.device_id) : undefined;
  const [newAnswers = [], oldAnswers = []] = [newer, older].map((stored) =>
    answersTo(records, stored).filter(({ device }) => wanted?.has(device.id) ?? true),
  );
  const oldRows = new Map(
    oldAnswers.filter(hasAnswered).map(({ device, rows }) => [device.id, rows]),
  );
  const silent = (all: Answer[]): number[] =>
    all.filter((answer) => !hasAnswered(answer)).map(({ device }) => device.id);
  const toChange = (action: 'added' | 'removed') => (row: Cell[]) => ({
    action,
    fields: newer.run.columns.map((key, index) => ({ key, value: row[index] ?? null })),
  });

  const diff_results = newAnswers.filter(hasAnswered).flatMap(({ device, rows }) => {
    const before = oldRows.get(device.id);
    if (!before) return [];
    const [added, removed] = [without(rows, before), without(before, rows)];
    if (added.length + removed.length === 0) return [];
    return {
      device_id: device.id,
      device_name: device.name,
      change_count: added.length + removed.length,
      added_count: added.length,
      removed_count: removed.length,
      older_run_row_count: before.length,
      newer_run_row_count: rows.length,
      changes: count_only
        ? null
        : [...added.map(toChange('added')), ...removed.map(toChange('removed'))],
    };
  });
  return {
    newer_run_id: newer.run.id,
    older_run_id: older.run.id,
    newer_run_create_time: newer.run.create_time,
    older_run_create_time: older.run.create_time,
    newer_run_not_responded_devices: silent(newAnswers),
    older_run_not_responded_devices: silent(oldAnswers),
    diff_results,
  };
}

function runBefore(records: Reader, { run: newer }: StoredRun): StoredRun {
  const earlier = records
    .all(runs)
    .filter(({ run }) => run.sql === newer.sql && run.create_time < newer.create_time)
    .toSorted((a, b) => b.run.create_time.localeCompare(a.run.create_time));
  const found = earlier.find(({ run }) => run.template_id === newer.template_id) ?? earlier[0];
  if (!found) throw badRequest('NO_EARLIER_RUN', 'This SQL has not been run before.');
  return found;
}

function hasAnswered({ status }: Answer): boolean {
  return status === 'matched' || status === 'not_matched';
}

/** Each of the others takes away one equal row. */
function without(rows: Cell[][], others: Cell[][]): Cell[][] {
  const unmatched = groupBy(others, (row) => JSON.stringify(row));
  return rows.filter((row) => !unmatched.get(JSON.stringify(row))?.pop());
}
