import type { Job } from '../../api/jobs/jobs';
import { toFailure } from './failure';
import type { PollOutcome } from './poll.machine';
import { SERVER_ERROR } from './samples';

export const runningJob: Job = {
  id: 7,
  type: 'sample',
  status: 'IN_PROGRESS',
  org_key: 'EXAMPLE1',
  job_parameters: { job_parameters: null },
  progress: { num_total: 3, num_completed: 1, message: 'IN_PROGRESS' },
  create_time: '2030-01-15T12:00:00.000Z',
  last_update_time: '2030-01-15T12:00:00.000Z',
};

export const completedJob: Job = {
  ...runningJob,
  status: 'COMPLETED',
  progress: { num_total: 3, num_completed: 3, message: 'FINISHED' },
};

export const failedJob: Job = { ...runningJob, status: 'FAILED', errors: 'The disk is full.' };

/** Each way in which following a job can end. */
export const jobEndings = {
  completed: { ending: 'done', answer: completedJob },
  'job failed': { ending: 'done', answer: failedJob },
  'timed out': { ending: 'timedOut', answer: runningJob },
  'poll failed': { ending: 'failed', failure: toFailure(SERVER_ERROR) },
} satisfies Record<string, PollOutcome<Job>>;
