import { notFound } from '../../api/kit/errors';
import type { Cell, DeviceSummary } from '../../api/live-query/results';
import type { Run } from '../../api/live-query/runs';
import type { Template } from '../../api/live-query/templates';
import { orgCollection, type Reader } from '../kit/store/collection';

export interface StoredRun {
  run: Run;
  deviceIds: number[];
}

/** One device's part in one run. */
export interface Answer extends DeviceSummary {
  runId: string;
  /** In the order of the run's columns. */
  rows: Cell[][];
  /** Of its rows as JSON. */
  length?: number;
}

export const runs = orgCollection<StoredRun>({
  name: 'live-query-runs',
  idOf: ({ run }) => run.id,
  partitionOf: ({ run }) => run.create_time.slice(0, 10),
});

export const answers = orgCollection<Answer>({
  name: 'live-query-answers',
  idOf: ({ runId, device }) => answerKey(runId, device.id),
  partitionOf: ({ runId }) => runId,
});

/** A template has its runs' columns too, so that it need not be checked again when it is due. */
export const templates = orgCollection<{ template: Template; columns: string[] }>({
  name: 'live-query-templates',
  idOf: ({ template }) => template.id,
});

export function answerKey(runId: string, deviceId: number): string {
  return `${runId}/${deviceId}`;
}

export function requireRun(records: Reader, id: string): StoredRun {
  const stored = records.get(runs, id);
  if (!stored) throw notFound(`Run ${id}`);
  return stored;
}

export function answersTo(records: Reader, { run, deviceIds }: StoredRun): Answer[] {
  return deviceIds.flatMap((id) => records.get(answers, answerKey(run.id, id)) ?? []);
}
