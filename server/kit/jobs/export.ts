import { isFinished, type Job } from '../../../api/jobs/jobs';
import { MAX_EXPORT_ROWS, type ExportFormat } from '../../../api/kit/export';
import { DAY, toIso } from '../../../api/kit/time-range';
import type { JobFault } from '../../../api/lab/faults';
import { toCsv, type Columns } from '../csv';
import type { Commit, RequestBasics, ScopeParts } from '../http/handler';
import type { Writer } from '../store/collection';
import { FAULT_MESSAGE, firstHalf, jobs, newJob, type JobRecord } from './job';

const JOBS_KEPT_MS = 30 * DAY;

const MEDIA_TYPES: Record<ExportFormat, string> = {
  CSV: 'text/csv; charset=utf-8',
  JSON: 'application/json',
};

type ExportRequest = RequestBasics & ScopeParts['org'] & { commit: Commit<Writer> };

export interface Export<Row> {
  /** The job's `type`. */
  type: string;
  /** Starts the file's name, such as `alerts`. */
  name: string;
  format: ExportFormat | undefined;
  /** For CSV. JSON holds the rows as they are. */
  columns: Columns<Row>;
  rows: readonly Row[];
  /** How many matched, when `rows` is not all of them. */
  found?: number;
  /** Runs in the transaction that stores the job. */
  alsoStore?: (records: Writer, job: Job) => void;
}

/** Stores an export as a job that is already complete, since clients download without waiting. */
export async function storeExport<Row>(request: ExportRequest, spec: Export<Row>): Promise<Job> {
  const { files, commit, caller, now } = request;
  const { type, format = 'CSV', columns, found = spec.rows.length } = spec;
  const fault = caller.jobFault;
  const wanted = spec.rows.slice(0, MAX_EXPORT_ROWS);
  const rows = fault === 'JOB_PARTIAL' ? firstHalf(wanted) : wanted;
  const stamp = toIso(now).replace(/[-:]|\.\d+/g, '');
  const file = {
    id: await files.add(format === 'CSV' ? toCsv(columns, rows) : JSON.stringify(rows)),
    name: `${spec.name}-${stamp}.${format.toLowerCase()}`,
    type: MEDIA_TYPES[format],
  };

  try {
    const { job, expired } = await commit(
      (records) => {
        const total = wanted.length;
        const queued = newJob(
          records,
          { type, waitsAs: 'QUEUED' },
          { ...request, parameters: { format }, total },
        );
        const completed: Job = {
          ...queued,
          status: 'COMPLETED',
          progress: { num_total: total, num_completed: rows.length, message: 'FINISHED' },
          result: { file_name: file.name, num_exported: rows.length, num_found: found },
        };
        const stored = underFault(fault, queued) ?? completed;
        records.put(jobs, { job: stored, owner: caller.principal, file, fault });
        if (stored === completed) spec.alsoStore?.(records, completed);
        return { job: stored, expired: removeExpiredJobs(records, now) };
      },
      () => ({ detail: `${rows.length} rows` }),
    );
    await Promise.allSettled(
      expired.flatMap((old) => (old.file ? [files.remove(old.file.id)] : [])),
    );
    return job;
  } catch (error) {
    await files.remove(file.id);
    throw error;
  }
}

function underFault(fault: JobFault | undefined, queued: Job): Job | undefined {
  if (fault === 'JOB_FAILS') return { ...queued, status: 'FAILED', errors: FAULT_MESSAGE };
  return fault === 'JOB_HANGS' ? queued : undefined;
}

function removeExpiredJobs(records: Writer, now: number): JobRecord[] {
  const cutOff = toIso(now - JOBS_KEPT_MS);
  const expired = records
    .all(jobs)
    .filter(({ job }) => isFinished(job) && job.last_update_time < cutOff);
  for (const { job } of expired) records.remove(jobs, job.id);
  return expired;
}
