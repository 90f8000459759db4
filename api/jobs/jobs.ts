import { z } from 'zod';
import { defineRoute } from '../kit/route';
import { jobParameters, jobResult } from './payloads';

const progress = z.object({
  num_total: z.int(),
  num_completed: z.int(),
  message: z.enum(['QUEUED', 'IN_PROGRESS', 'FINISHED']),
});

export const job = z.object({
  id: z.int(),
  type: z.string(),
  status: z.enum(['CREATED', 'QUEUED', 'IN_PROGRESS', 'COMPLETED', 'FAILED']),
  org_key: z.string(),
  /** The user or the API key that started the job. Nobody else can read it. */
  owner_id: z.int().optional(),
  connector_id: z.string().optional(),
  job_parameters: z.object({ job_parameters: jobParameters.nullable() }),
  progress,
  result: jobResult.optional(),
  /** Why a FAILED job failed. */
  errors: z.string().optional(),
  create_time: z.string(),
  last_update_time: z.string(),
});

export type Job = z.output<typeof job>;

export function isFinished({ status }: Pick<Job, 'status'>): boolean {
  return status === 'COMPLETED' || status === 'FAILED';
}

const access = { scope: 'org', permission: 'jobs.status:READ' } as const;

export const listJobs = defineRoute({
  method: 'GET',
  path: '/jobs/v1/orgs/{org}/jobs',
  summary: 'List your jobs, newest first',
  access,
  response: z.object({ num_found: z.int(), results: z.array(job) }),
});

export const getJob = defineRoute({
  method: 'GET',
  path: '/jobs/v1/orgs/{org}/jobs/{job_id}',
  summary: 'Read a job',
  access,
  response: job,
});

export const getJobProgress = defineRoute({
  method: 'GET',
  path: '/jobs/v1/orgs/{org}/jobs/{job_id}/progress',
  summary: "Read a job's progress",
  access,
  response: progress,
});

export const downloadJobFile = defineRoute({
  method: 'GET',
  path: '/jobs/v1/orgs/{org}/jobs/{job_id}/download',
  summary: 'Download the file that a job made',
  access,
  download: true,
});
