import type { Job } from '../../../api/jobs/jobs';
import type { JobParameters, JobResult } from '../../../api/jobs/payloads';
import { ApiError } from '../../../api/kit/errors';
import { toIso } from '../../../api/kit/time-range';
import type { JobFault } from '../../../api/lab/faults';
import { asDiskFull } from '../disk-full';
import type { Caller } from '../http/gatekeeper';
import { orgCollection, type Writer } from '../store/collection';
import type { OrgWorld } from '../world';

export interface JobRecord {
  job: Job;
  /** The principal that may read the job. */
  owner: string;
  /** What the job needs to run. It is dropped when the job ends. */
  input?: unknown;
  /** The file that the job made. */
  file?: { id: string; name: string; type: string };
  fault?: JobFault;
}

export const FAULT_MESSAGE = 'The lab made this job fail.';

/** What a job's owner is told. Any other cause is the operator's business. */
export function explainFailure(error: unknown): string {
  const refusal = error instanceof ApiError ? error : asDiskFull(error);
  return (
    refusal?.message ?? "The server could not finish this job. The server's log has the cause."
  );
}

/** What is done of a job that the lab lets succeed in part. */
export function firstHalf<Item>(items: readonly Item[]): Item[] {
  return items.slice(0, Math.floor(items.length / 2));
}

/** The targets that a job gets to, when the lab has given it this fault. */
export function reachedUnder<Target>(
  fault: JobFault | undefined,
  targets: readonly Target[],
): Target[] {
  if (!fault) return [...targets];
  return fault === 'JOB_PARTIAL' ? firstHalf(targets) : [];
}

export const jobs = orgCollection<JobRecord>({
  name: 'jobs',
  idOf: ({ job }) => job.id,
  partitionOf: ({ job }) => job.create_time.slice(0, 10),
});

export interface JobRun<Input> {
  id: number;
  input: Input;
  org: OrgWorld;
  reportProgress: (completed: number) => Promise<void>;
  /** Replaces the input within a transaction, so that a resumed run can skip finished work. */
  remember(records: Writer, input: Input): void;
}

/** Runs in the transaction that marks the job COMPLETED, so the two cannot disagree. */
export type JobEnding = (records: Writer) => { result?: JobResult; completed?: number };

export interface JobType<Input> {
  type: string;
  /** Alert workflow jobs wait as CREATED and never read IN_PROGRESS: some clients fail on it. */
  waitsAs: 'CREATED' | 'QUEUED';
  /** Jobs in one lane run in turn. By default each type has its own. */
  lane?: string;
  /** A crash makes this run again, so it must be safe to repeat. */
  run(run: JobRun<Input>): JobEnding | Promise<JobEnding>;
  /** Half of the work, for the lab's partial success. A type without this fails instead. */
  halve?(input: Input): Input;
  /** Frees what the job held, however it ended. */
  cleanUp?(input: Input): Promise<void>;
}

export type AnyJobType = JobType<unknown>;

interface JobRequest<Input> {
  input: Input;
  parameters: JobParameters;
  total: number;
  caller: Caller;
  orgKey: string;
  now: number;
}

/** Stores a job. The runner takes it up once the transaction is on disk. */
export function enqueueJob<Input>(
  records: Writer,
  type: JobType<Input>,
  request: JobRequest<Input>,
): number {
  const job = newJob(records, type, request);
  const { principal: owner, jobFault: fault } = request.caller;
  records.put(jobs, { job, owner, input: request.input, fault });
  return job.id;
}

export function newJob(
  records: Writer,
  { type, waitsAs }: Pick<AnyJobType, 'type' | 'waitsAs'>,
  { parameters, total, caller, orgKey, now }: Omit<JobRequest<unknown>, 'input'>,
): Job {
  return {
    id: records.nextId(jobs),
    type,
    status: waitsAs,
    org_key: orgKey,
    ...(caller.kind === 'user' ? { owner_id: caller.loginId } : { connector_id: caller.name }),
    job_parameters: { job_parameters: parameters },
    progress: { num_total: total, num_completed: 0, message: 'QUEUED' },
    create_time: toIso(now),
    last_update_time: toIso(now),
  };
}
