import type { BinaryMetadata } from '../../api/binaries/binaries';
import {
  ANALYSES_PER_HOUR,
  MAX_SANDBOX_MEGABYTES,
  type SandboxExecution,
  type SandboxReport,
} from '../../api/binaries/sandbox';
import { ApiError, badRequest, notFound } from '../../api/kit/errors';
import { HOUR, toIso } from '../../api/kit/time-range';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';
import type { Analysis } from './behaviours';

const MEGABYTE = 1_000_000;
const QUEUED_MS = 500;
export const ANALYSIS_MS = 2000;

/** The outcome is settled when it is requested, and the clock decides when it may be read. */
export interface Execution extends Analysis {
  id: number;
  sha256: string;
  environment: string;
  requestedBy: string;
  requestedAt: number;
}

export const executions = orgCollection<Execution>({
  name: 'sandbox-executions',
  idOf: ({ id }) => id,
});

export function checkFile({ file_available, file_size }: BinaryMetadata): void {
  if (!file_available) {
    throw badRequest(
      'FILE_NOT_AVAILABLE',
      'A recording holds no files, so there is nothing to analyse.',
    );
  }
  if ((file_size ?? 0) > MAX_SANDBOX_MEGABYTES * MEGABYTE) {
    throw badRequest(
      'FILE_TOO_LARGE',
      `The sandbox takes files of up to ${MAX_SANDBOX_MEGABYTES} MB.`,
    );
  }
}

export function startExecution(records: Writer, request: Omit<Execution, 'id'>): Execution {
  const now = request.requestedAt;
  const recent = records.all(executions).filter(({ requestedAt }) => requestedAt > now - HOUR);
  const running = recent.find(
    (execution) => execution.sha256 === request.sha256 && !isFinished(execution, now),
  );
  if (running) return running;

  if (recent.length >= ANALYSES_PER_HOUR) {
    const freeAt = Math.min(...recent.map(({ requestedAt }) => requestedAt)) + HOUR;
    throw new ApiError(
      429,
      'RATE_LIMITED',
      `The sandbox takes ${ANALYSES_PER_HOUR} files an hour.`,
      {
        retry_after_seconds: Math.ceil((freeAt - now) / 1000),
      },
    );
  }
  return records.put(executions, { ...request, id: records.nextId(executions) });
}

export function presentExecution(execution: Execution, now: number): SandboxExecution {
  const { id, sha256, requestedBy, requestedAt, verdict } = execution;
  const known = { id, sha256, requested_by: requestedBy, create_time: toIso(requestedAt) };
  if (isFinished(execution, now)) return { ...known, status: 'COMPLETED', verdict };
  return { ...known, status: now < requestedAt + QUEUED_MS ? 'QUEUED' : 'IN_PROGRESS' };
}

export function latestReport(records: Reader, hash: string, now: number): SandboxReport {
  const latest = records
    .all(executions)
    .findLast((execution) => execution.sha256 === hash && isFinished(execution, now));
  if (!latest) throw notFound(`An analysis of ${hash}`);
  const { id, sha256, verdict, score, environment, behaviours, requestedAt } = latest;
  return {
    sha256,
    execution_id: id,
    verdict,
    score,
    analysis_time: toIso(requestedAt + ANALYSIS_MS),
    environment,
    behaviours,
  };
}

function isFinished({ requestedAt }: Execution, now: number): boolean {
  return now >= requestedAt + ANALYSIS_MS;
}
