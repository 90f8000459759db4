import { getJob, getJobProgress, listJobs, type Job } from '../../api/jobs/jobs';
import { notFound } from '../../api/kit/errors';
import type { Area } from '../kit/area';
import { handle, type RequestFor } from '../kit/http/handler';
import { jobs } from '../kit/jobs/job';

export const jobsArea: Area = {
  handlers: [
    handle(listJobs, ({ records, caller }) => {
      const own = records.all(jobs).filter(({ owner }) => owner === caller.principal);
      const results = own.map(({ job }) => job).toSorted((a, b) => b.id - a.id);
      return { num_found: results.length, results };
    }),
    handle(getJob, ownJob),
    handle(getJobProgress, (request) => ownJob(request).progress),
  ],
};

function ownJob({ records, caller, params }: RequestFor<typeof getJob>): Job {
  const stored = records.get(jobs, params.job_id);
  if (stored?.owner !== caller.principal) throw notFound(`Job ${params.job_id}`);
  return stored.job;
}
