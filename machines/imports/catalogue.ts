import { MAX_IMPORT_BYTES, MAX_IMPORT_FILES } from '../../api/imports/imports';
import { badRequest } from '../../api/kit/errors';
import type { ChosenFile } from '../../api/kit/files';
import {
  bulkActionSamples,
  formSamples,
  jobPollSamples,
  queryBarSamples,
  resourceSamples,
  searchSamples,
} from '../kit/chart-samples';
import { jobEndings, runningJob } from '../kit/job-samples';
import { done, failed, samplesFor, type CatalogueEntry } from '../kit/samples';
import { importListMachine, removalFormMachine, removalMachine } from './import-history.machine';
import { importMachine, importPollMachine } from './import.machine';
import {
  sourceQueryMachine,
  sourceRecordMachine,
  sourceRecordsPage,
  sourceSearchMachine,
} from './source-records.machine';

const SOURCES = {
  upload: 'imports/import.machine.ts',
  history: 'imports/import-history.machine.ts',
  records: 'imports/source-records.machine.ts',
};

const removal = { id: 4, name: 'lab.jsonl', isUnderstood: true };

function filesOf(count: number, size: number): ChosenFile[] {
  const content = new Blob(['{}']);
  return Array.from({ length: count }, (_, index) => ({
    name: `logs/${index}.jsonl`,
    size,
    content,
  }));
}

export const importsCatalogue: CatalogueEntry[] = [
  {
    machine: importMachine,
    source: SOURCES.upload,
    samples: samplesFor<typeof importMachine>({
      starts: { opened: {} },
      events: [
        { type: 'files.chosen', label: 'at the limit', files: filesOf(2, MAX_IMPORT_BYTES / 2) },
        { type: 'files.chosen', label: 'too large', files: filesOf(1, MAX_IMPORT_BYTES + 1) },
        { type: 'files.chosen', label: 'too many', files: filesOf(MAX_IMPORT_FILES + 1, 1) },
        { type: 'shift.changed', shiftToNow: true },
        done('upload', { job_id: runningJob.id }),
        failed('upload', badRequest('UNKNOWN_FORMAT', 'It is empty.')),
        { type: 'job.progressed', job: runningJob },
        ...Object.entries(jobEndings).map(([label, outcome]) => done('poll', outcome, label)),
      ],
      key: ({ shiftToNow }) => shiftToNow,
    }),
  },
  { machine: importPollMachine, source: SOURCES.upload, samples: jobPollSamples },
  {
    machine: importListMachine,
    source: SOURCES.history,
    samples: resourceSamples(undefined, { results: [] }),
  },
  { machine: removalMachine, source: SOURCES.history, samples: bulkActionSamples(removal) },
  {
    machine: removalFormMachine,
    source: SOURCES.history,
    samples: formSamples({
      valid: removal,
      breaking: { isUnderstood: false },
      mending: { isUnderstood: true },
    }),
  },
  {
    machine: sourceSearchMachine,
    source: SOURCES.records,
    samples: searchSamples(sourceRecordsPage, (total) => ({
      results: [],
      num_found: total,
      num_available: total,
    })),
  },
  { machine: sourceQueryMachine, source: SOURCES.records, samples: queryBarSamples('channel') },
  {
    machine: sourceRecordMachine,
    source: SOURCES.records,
    samples: resourceSamples({ record_id: 'record-1' }, { file: 'lab.jsonl', line: 3 }),
  },
];
