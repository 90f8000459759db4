// What passes between a console and whoever watches it. It holds names only: no context and no
// event payload, so no password, key or token can be in it.
import type { StateValue } from 'xstate';

export const MAX_FRAMES = 300;

export interface LiveActor {
  id: string;
  parentId?: string;
  /** The id that its parent gave it, or else its machine's. */
  name: string;
  /** Unset for promises and callbacks. */
  machineId?: string;
  value?: StateValue;
}

/** Every actor in a tab, just after one of them took an event. */
export interface Frame {
  number: number;
  time: number;
  machineId?: string;
  eventType: string;
  actors: LiveActor[];
}

export interface TabReport {
  tab: string;
  title: string;
  frames: Frame[];
}

export type LiveMessage =
  | { kind: 'watch' | 'unwatch'; watcher: string }
  | { kind: 'opened' | 'closed'; tab: string }
  | ({ kind: 'frames' } & TabReport);

/** Adds the frames that are new. A tab sends all it has to each watcher that arrives. */
export function mergeReport(known: TabReport | undefined, report: TabReport): TabReport {
  const last = known?.frames.at(-1)?.number ?? -1;
  const fresh = report.frames.filter(({ number }) => number > last);
  return {
    tab: report.tab,
    title: report.title,
    frames: [...(known?.frames ?? []), ...fresh].slice(-MAX_FRAMES),
  };
}
