import { isFinished, type Job } from '../../../api/jobs/jobs';
import { ApiError } from '../../../api/kit/errors';
import { MINUTE, toIso } from '../../../api/kit/time-range';
import type { Writer } from '../store/collection';
import { orgWorld, type OrgWorld, type World } from '../world';
import { explainFailure, FAULT_MESSAGE, jobs, type AnyJobType, type JobRecord } from './job';

const RETRY_MS = MINUTE;

export interface RunnerOptions {
  world: World;
  types: readonly AnyJobType[];
  listOrganisations: () => readonly { key: string }[];
  isReadOnly: () => boolean;
}

/**
 * Runs stored jobs. Jobs of one lane in one organisation run in order, and the rest side by side,
 * so a long import never holds up closing an alert.
 */
export class JobRunner {
  private readonly lanes = new Map<string, Promise<void>>();
  private cancelRetry?: () => void;
  private isStopping = false;

  constructor(private readonly options: RunnerOptions) {}

  get isBusy(): boolean {
    return this.lanes.size > 0;
  }

  wakeAll(): void {
    for (const { key } of this.options.listOrganisations()) this.wake(key);
  }

  /** Starts whatever is waiting, including jobs that a crash interrupted. */
  wake(orgKey: string): void {
    const { world, types, isReadOnly } = this.options;
    if (this.isStopping || isReadOnly()) return;
    const org = orgWorld(world, orgKey);
    const waiting = org.records
      .all(jobs)
      .filter(({ job, fault }) => !isFinished(job) && fault !== 'JOB_HANGS')
      .toSorted((a, b) => a.job.id - b.job.id);
    for (const next of waiting) {
      const type = types.find((candidate) => candidate.type === next.job.type);
      if (type) this.startIfFree(org, type, next);
    }
  }

  /** Resolves when no job is running. */
  async settle(): Promise<void> {
    while (this.isBusy) await Promise.all(this.lanes.values());
  }

  /** Lets running jobs finish. Waiting ones stay stored for the next start. */
  stop(): Promise<void> {
    this.isStopping = true;
    this.cancelRetry?.();
    return this.settle();
  }

  private startIfFree(org: OrgWorld, type: AnyJobType, next: JobRecord): void {
    const name = `${org.orgKey}/${type.lane ?? type.type}`;
    if (this.lanes.has(name)) return;
    const lane = this.execute(org, type, next).then(
      () => {
        this.lanes.delete(name);
        this.wake(org.orgKey);
      },
      // Even the failure could not be stored, as on a full disk, so the job is still waiting.
      (error: unknown) => {
        this.lanes.delete(name);
        this.options.world.report(error);
        this.cancelRetry?.();
        this.cancelRetry = org.clock.after(RETRY_MS, () => this.wakeAll());
      },
    );
    this.lanes.set(name, lane);
  }

  private async execute(
    org: OrgWorld,
    type: AnyJobType,
    { job, input, fault }: JobRecord,
  ): Promise<void> {
    const update = (
      records: Writer,
      change: Partial<Job>,
      progress: Partial<Job['progress']>,
    ): void => {
      const stored = records.get(jobs, job.id);
      if (!stored) return;
      const updated: Job = {
        ...stored.job,
        ...change,
        progress: { ...stored.job.progress, ...progress },
        last_update_time: toIso(org.clock.now()),
      };
      const kept = isFinished(updated) ? undefined : stored.input;
      records.put(jobs, { ...stored, job: updated, input: kept });
    };
    const reportProgress = (num_completed: number): Promise<void> =>
      org.transact((records) =>
        update(records, { status: 'IN_PROGRESS' }, { num_completed, message: 'IN_PROGRESS' }),
      );
    const remember = (records: Writer, newInput: unknown): void => {
      const stored = records.get(jobs, job.id);
      if (stored) records.put(jobs, { ...stored, input: newInput });
    };

    try {
      if (type.waitsAs === 'QUEUED') await reportProgress(0);
      const work = fault === 'JOB_PARTIAL' ? type.halve?.(input) : input;
      if (fault === 'JOB_FAILS' || (fault && work === undefined))
        throw new ApiError(500, 'JOB_FAILED', FAULT_MESSAGE);
      const end = await type.run({ id: job.id, input: work, org, reportProgress, remember });
      await org.transact((records) => {
        const { result, completed = job.progress.num_total } = end(records);
        const progress = { num_completed: completed, message: 'FINISHED' } as const;
        update(records, { status: 'COMPLETED', result }, progress);
      });
    } catch (error) {
      if (!(error instanceof ApiError)) this.options.world.report(error);
      const errors = explainFailure(error);
      await org.transact((records) =>
        update(records, { status: 'FAILED', errors }, { message: 'FINISHED' }),
      );
    }
    await type.cleanUp?.(input).catch(this.options.world.report);
  }
}
