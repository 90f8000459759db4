import { getJob, type Job } from '../../api/jobs/jobs';
import type { PollInput } from './poll.machine';
import type { Services } from './services';

export type JobProgressed = { type: 'job.progressed'; job: Job };

interface Follower {
  context: { services: Services; jobId: number };
  self: { send: (event: JobProgressed) => void };
}

/** The input for a poll of the job in a machine's context. */
export function followJob({ context: { services, jobId }, self }: Follower): PollInput<Job> {
  return {
    ask: (signal) => services.api.call(getJob, { params: { job_id: jobId }, signal }),
    report: (job) => self.send({ type: 'job.progressed', job }),
  };
}
