import { orgCollection } from '../store/collection';
import type { OrgWorld } from '../world';

/** Background activity, which runs in every organisation unless it is switched off. */
export interface Routine {
  name: string;
  everyMs: number;
  /** Turns that were missed are one turn, with a longer span. It may be repeated after a crash. */
  run(org: OrgWorld, span: { since: number; now: number }): Promise<unknown>;
}

export const routineRuns = orgCollection<{ name: string; time: number }>({
  name: 'routine-runs',
  idOf: ({ name }) => name,
});
