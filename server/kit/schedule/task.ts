import { orgCollection, type PlatformWriter, type Reader, type Writer } from '../store/collection';
import type { OrgWorld } from '../world';

export interface Task {
  id: string;
  type: string;
  /** Epoch milliseconds. */
  dueAt: number;
  /** It waits only so that the wait can be seen, and the lab may cut that short. */
  isSimulatedWait?: boolean;
  input: unknown;
}

type Timing = Pick<Task, 'dueAt' | 'isSimulatedWait'>;

export function simulatedWait(now: number, waitMs: number): Timing {
  return { dueAt: now + waitMs, isSimulatedWait: true };
}

export const tasks = orgCollection<Task>({ name: 'tasks', idOf: ({ id }) => id });

export interface TaskMoment {
  orgKey: string;
  now: number;
  /** For the few tasks that change the organisation itself, or reach its customers or provider. */
  platform: PlatformWriter;
}

/** Runs in the transaction that removes the task, and so exactly once. */
export type TaskEnding = (records: Writer, moment: TaskMoment) => void;

/** Work that waits on the clock, such as a simulated sensor's answer. */
export interface TaskType<Input> {
  type: string;
  /** No other task or routine of its organisation runs beside it. */
  runsAlone?: true;
  /** A crash makes this run again, so whatever must not be repeated belongs in its ending. */
  run(input: Input, org: OrgWorld): TaskEnding | Promise<TaskEnding>;
}

export type AnyTaskType = TaskType<unknown>;

/** Stores a task. One of the same type and key is replaced, and will not end. */
export function scheduleTask<Input>(
  records: Writer,
  { type }: TaskType<Input> | { type: string; run?: never },
  { key = '', ...task }: Timing & { key?: string | number; input: Input },
): void {
  records.put(tasks, { id: `${type}/${key}`, type, ...task });
}

export function isScheduled(
  records: Reader,
  { type }: Pick<AnyTaskType, 'type'>,
  key: string | number = '',
): boolean {
  return records.get(tasks, `${type}/${key}`) !== undefined;
}

export function cancelTask(
  records: Writer,
  { type }: Pick<AnyTaskType, 'type'>,
  key: string | number = '',
): void {
  records.remove(tasks, `${type}/${key}`);
}
