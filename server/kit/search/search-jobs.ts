import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { JobProgress } from '../../../api/investigate/search-jobs';
import { ApiError, notFound } from '../../../api/kit/errors';
import { HOUR, MINUTE } from '../../../api/kit/time-range';
import type { JobFault } from '../../../api/lab/faults';
import type { Clock } from '../clock';
import type { Caller } from '../http/gatekeeper';
import { FAULT_MESSAGE } from '../jobs/job';

export const SEARCH_TIME_LIMIT_MS = 3 * MINUTE;
export const SEARCH_KEPT_MS = HOUR;
export const SEARCHES_KEPT_PER_CALLER = 100;
/** A read waits this long for a running search, so that most need no second request. */
const READ_WAIT_MS = 400;

/** A search may share a part of its answer, which is read until the whole is there. */
export type Search<Result> = (
  signal: AbortSignal,
  share?: (part: Result) => void,
) => Promise<Result>;

/** There is one engine to contact. Clients wait for ever on a job that reports none. */
export function progressOf(result: object | undefined): JobProgress {
  return { contacted: 1, completed: result ? 1 : 0 };
}

interface Owner {
  orgKey: string;
  caller: Pick<Caller, 'principal' | 'jobFault'>;
}

interface SearchJob<Result> {
  owner: string;
  finished: Promise<void>;
  part?: Result;
  outcome?: { result: Result } | { error: unknown };
  discard(): void;
}

/**
 * Running and finished searches. They are reads, so they live in memory: they work in read-only
 * mode, and a restart forgets them.
 */
export class SearchJobs<Result> {
  private readonly jobs = new Map<string, SearchJob<Result>>();

  constructor(
    private readonly clock: Clock,
    /** Half of an answer, for the lab's partial success. Without this such a search fails. */
    private readonly halve?: (result: Result) => Result,
  ) {}

  start(owner: Owner, search: Search<Result>): string {
    const own = [...this.jobs.values()].filter((job) => job.owner === nameOf(owner));
    own.at(-SEARCHES_KEPT_PER_CALLER)?.discard();

    const id = randomUUID();
    const { jobFault } = owner.caller;
    const run = jobFault ? this.faulty(search, jobFault) : search;
    const controller = new AbortController();
    const timers = [
      this.clock.after(SEARCH_TIME_LIMIT_MS, () => controller.abort()),
      this.clock.after(SEARCH_KEPT_MS, () => job.discard()),
    ];
    const job: SearchJob<Result> = {
      owner: nameOf(owner),
      finished: run(controller.signal, (part) => (job.part = part)).then(
        (result) => void (job.outcome = { result }),
        (error: unknown) =>
          void (job.outcome = { error: controller.signal.aborted ? stopped() : error }),
      ),
      discard: () => {
        controller.abort();
        for (const cancel of timers) cancel();
        this.jobs.delete(id);
      },
    };
    this.jobs.set(id, job);
    return id;
  }

  /** Undefined while the search is still running. Reading does not use a job up. */
  async read(owner: Owner, id: string): Promise<Result | undefined> {
    const job = this.find(owner, id);
    await new Promise<void>((resolve) => {
      const cancel = this.clock.after(READ_WAIT_MS, resolve);
      void job.finished.then(cancel).then(resolve);
    });
    if (job.outcome && 'error' in job.outcome) throw job.outcome.error;
    return job.outcome?.result;
  }

  /** What a search that is still running has shared. */
  partOf(owner: Owner, id: string): Result | undefined {
    return this.find(owner, id).part;
  }

  /** Waits for as long as the search may run. */
  async finished(owner: Owner, id: string): Promise<Result> {
    const job = this.find(owner, id);
    await job.finished;
    if (job.outcome && 'result' in job.outcome) return job.outcome.result;
    throw job.outcome?.error;
  }

  idsOf(owner: Owner): string[] {
    return [...this.jobs].flatMap(([id, job]) => (job.owner === nameOf(owner) ? [id] : []));
  }

  cancel(owner: Owner, id: string): void {
    this.find(owner, id).discard();
  }

  /** A search that hangs, with or without half of its answer, does so until its time limit. */
  private faulty(search: Search<Result>, fault: JobFault): Search<Result> {
    const halve = fault === 'JOB_PARTIAL' ? this.halve : undefined;
    return async (signal, share) => {
      if (halve) share?.(halve(await search(signal)));
      if ((halve || fault === 'JOB_HANGS') && !signal.aborted) await once(signal, 'abort');
      throw new ApiError(500, 'JOB_FAILED', FAULT_MESSAGE);
    };
  }

  private find(owner: Owner, id: string): SearchJob<Result> {
    const job = this.jobs.get(id);
    if (job?.owner !== nameOf(owner)) throw notFound(`Search job ${id}`);
    return job;
  }
}

function nameOf({ orgKey, caller }: Owner): string {
  return `${orgKey}/${caller.principal}`;
}

function stopped(): ApiError {
  return new ApiError(
    408,
    'SEARCH_STOPPED',
    'The search was stopped before it finished. Narrow it and try again.',
  );
}
