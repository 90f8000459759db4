import { badRequest } from '../../api/kit/errors';
import { jobEndings, runningJob } from '../kit/job-samples';
import { done, failed, samplesFor, type CatalogueEntry } from '../kit/samples';
import { sigmaImportMachine } from './sigma-import.machine';

const files = ['rules/a.yml', 'rules/README.md'].map((name) => ({
  name,
  size: 1,
  content: new Blob(['x']),
}));
const outcome = { watchlist_id: 'watchlist-1', reports: [], rejected: [] };

export const sigmaCatalogue: CatalogueEntry[] = [
  {
    machine: sigmaImportMachine,
    source: 'sigma/sigma-import.machine.ts',
    samples: samplesFor<typeof sigmaImportMachine>({
      starts: { opened: {} },
      events: [
        { type: 'options.changed', options: { watchlist: ' Public rules ', evaluate: false } },
        { type: 'files.chosen', files },
        done('upload', { ...outcome, job_id: runningJob.id }, 'with a job'),
        done('upload', outcome, 'without a job'),
        failed('upload', badRequest('NO_RULES', 'The upload holds no Sigma rule.')),
        { type: 'job.progressed', job: runningJob },
        ...Object.entries(jobEndings).map(([label, ending]) => done('poll', ending, label)),
      ],
      key: ({ options, failure }) => [options.evaluate, failure !== undefined],
    }),
  },
];
