import { MAX_RECORDING_BYTES } from '../../api/imports/imports';
import { badRequest } from '../../api/kit/errors';
import { jobPollSamples } from '../kit/chart-samples';
import { jobEndings, runningJob } from '../kit/job-samples';
import { done, failed, samplesFor, type CatalogueEntry } from '../kit/samples';
import { importMachine, importPollMachine } from './import.machine';

const source = 'imports/import.machine.ts';
const file = { name: 'sysmon.jsonl', size: MAX_RECORDING_BYTES, content: new Blob(['{}']) };

export const importsCatalogue: CatalogueEntry[] = [
  {
    machine: importMachine,
    source,
    samples: samplesFor<typeof importMachine>({
      starts: { opened: {} },
      events: [
        { type: 'file.chosen', label: 'at the limit', file },
        {
          type: 'file.chosen',
          label: 'too large',
          file: { ...file, size: MAX_RECORDING_BYTES + 1 },
        },
        { type: 'shift.changed', shiftToNow: true },
        done('upload', { job_id: runningJob.id }),
        failed('upload', badRequest('UNKNOWN_FORMAT', 'This file is XML.')),
        { type: 'job.progressed', job: runningJob },
        ...Object.entries(jobEndings).map(([label, outcome]) => done('poll', outcome, label)),
      ],
      key: ({ shiftToNow }) => shiftToNow,
    }),
  },
  { machine: importPollMachine, source, samples: jobPollSamples },
];
