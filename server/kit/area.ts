import type { Handler } from './http/handler';
import type { AnyJobType } from './jobs/job';
import type { Routine } from './schedule/routine';
import type { AnyTaskType } from './schedule/task';
import type { Listener } from './world';

/** What one area of the product adds to the server. */
export interface Area {
  handlers: readonly Handler[];
  jobs?: readonly AnyJobType[];
  tasks?: readonly AnyTaskType[];
  routines?: readonly Routine[];
  /** Frees what it holds, once nothing is running. */
  close?: () => Promise<void>;
  listeners?: readonly Listener[];
}
