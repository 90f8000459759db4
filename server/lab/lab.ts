import type { Clock } from '../kit/clock';
import type { JobRunner } from '../kit/jobs/runner';
import type { Scheduler } from '../kit/schedule/scheduler';
import type { World } from '../kit/world';
import { Faults } from './faults';
import { LabClock } from './lab-clock';
import { RequestLog } from './request-log';

/** What the lab needs of the server that it is part of. Restoring a snapshot replaces the first three. */
export interface LabHost {
  readonly world: World;
  readonly jobs: JobRunner;
  readonly scheduler: Scheduler;
  readonly hasEmbeddedTelemetry: boolean;
  isAlwaysReadOnly(): boolean;
  /** Closes the stores for `work`, and opens them for `afterwards`. Other requests wait for both. */
  whileClosed<Result>(
    asker: Request,
    work: () => Promise<Result>,
    afterwards?: (result: Result) => Promise<void>,
  ): Promise<Result>;
}

/** The lab's part that is in memory, and so outlasts a snapshot's being restored. */
export class Lab {
  readonly faults = new Faults();
  readonly log = new RequestLog();
  readonly clock: LabClock;
  isReadOnly = false;

  constructor(clock: Clock) {
    this.clock = new LabClock(clock);
  }
}
