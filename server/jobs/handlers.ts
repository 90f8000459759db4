import { downloadJobFile, getJob, getJobProgress, listJobs } from '../../api/jobs/jobs';
import { notFound } from '../../api/kit/errors';
import type { Area } from '../kit/area';
import { handle, type RequestFor } from '../kit/http/handler';
import { jobs, type JobRecord } from '../kit/jobs/job';

export const jobsArea: Area = {
  handlers: [
    handle(listJobs, ({ records, caller }) => {
      const own = records.all(jobs).filter(({ owner }) => owner === caller.principal);
      const results = own.map(({ job }) => job).toSorted((a, b) => b.id - a.id);
      return { num_found: results.length, results };
    }),
    handle(getJob, (request) => ownJob(request).job),
    handle(getJobProgress, (request) => ownJob(request).job.progress),
    handle(downloadJobFile, async (request) => {
      const { job, file } = ownJob(request);
      const content = file && (await request.files.read(file.id));
      if (!file || !content) throw notFound(`The file of job ${job.id}`);
      return new File([new Uint8Array(content)], file.name, { type: file.type });
    }),
  ],
};

function ownJob({ records, caller, params }: RequestFor<typeof getJob>): JobRecord {
  const stored = records.get(jobs, params.job_id);
  if (stored?.owner !== caller.principal) throw notFound(`Job ${params.job_id}`);
  return stored;
}
