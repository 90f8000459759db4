import { listJobs } from '../../api/jobs/jobs';
import { MAX_EXPORT_ROWS } from '../../api/kit/export';
import { formSamples, jobPollSamples } from './chart-samples';
import { confirmMachine, type Confirmation } from './confirm.machine';
import { exportMachine, exportPollMachine, type ExportRequest } from './export.machine';
import { instantChangeMachine } from './instant-change.machine';
import { jobEndings, runningJob } from './job-samples';
import { done, samplesFor, type CatalogueEntry } from './samples';
import { tableMachine } from './table.machine';
import { toastMachine } from './toast.machine';
import { toastsMachine } from './toasts.machine';
import { uploadMachine, type UploadValues } from './upload.machine';

const file = { name: 'rows.csv', size: 2, content: new Blob(['id']) };
const saved = { message: 'Saved.', isError: false };
const savedLayout = { tables: { sample: { hidden: [], widths: { name: 300 } } } };
const tableInput = (): { tableId: string; hiddenByDefault: string[] } => ({
  tableId: 'sample',
  hiddenByDefault: ['user'],
});

const start: ExportRequest['start'] = async (api) => (await api.call(listJobs, {})).num_found;

const confirmation: Confirmation = {
  change: { perform: (api) => api.call(listJobs, {}), topics: ['alerts'] },
  phrase: 'fin-001',
  typed: 'fin-001',
};

export const kitCatalogue: CatalogueEntry[] = [
  {
    machine: confirmMachine,
    source: 'kit/confirm.machine.ts',
    samples: formSamples({
      valid: confirmation,
      breaking: { typed: 'fin-002' },
      mending: { typed: ' fin-001 ' },
    }),
  },
  {
    machine: uploadMachine,
    source: 'kit/upload.machine.ts',
    samples: formSamples<UploadValues>({
      valid: {
        target: {
          send: async (api) => (await api.call(listJobs, {})).num_found,
          topics: ['alerts'],
        },
        file,
      },
      breaking: { file: undefined },
      mending: { file },
    }),
  },
  {
    machine: exportMachine,
    source: 'kit/export.machine.ts',
    samples: samplesFor<typeof exportMachine>({
      starts: {
        ready: { input: () => ({ describe: ({ kind }) => ({ message: kind, isError: false }) }) },
      },
      events: [
        {
          type: 'export.requested',
          label: 'at the limit',
          request: { total: MAX_EXPORT_ROWS, start },
        },
        {
          type: 'export.requested',
          label: 'too long',
          request: { total: MAX_EXPORT_ROWS + 1, start },
        },
        done('start', runningJob.id),
        ...Object.entries(jobEndings).map(([label, outcome]) => done('poll', outcome, label)),
        done('download', new File(['id'], 'rows.csv')),
      ],
    }),
  },
  { machine: exportPollMachine, source: 'kit/export.machine.ts', samples: jobPollSamples },
  {
    machine: instantChangeMachine,
    source: 'kit/instant-change.machine.ts',
    samples: samplesFor<typeof instantChangeMachine>({
      starts: { ready: {} },
      events: [
        {
          type: 'change.requested',
          request: {
            change: confirmation.change,
            success: saved.message,
            describeFailure: ({ status }) => `Failed with ${status}.`,
          },
        },
        done('perform', undefined),
      ],
    }),
  },
  {
    machine: tableMachine,
    source: 'kit/table.machine.ts',
    samples: samplesFor<typeof tableMachine>({
      starts: {
        'first visit': { input: tableInput },
        'saved layout': {
          input: tableInput,
          localStorage: { persistence: JSON.stringify(savedLayout) },
        },
      },
      events: [
        { type: 'column.toggled', column: 'user' },
        { type: 'column.resized', label: 'too narrow', column: 'name', width: 59 },
        { type: 'column.resized', label: 'too wide', column: 'name', width: 1201 },
        { type: 'table.scrolled', scroll: { search: 's[fromRow]=1', offset: 340 } },
        { type: 'drag.started', grip: { column: 'name', width: 200, pointerX: 500 } },
        { type: 'drag.moved', pointerX: 540 },
      ],
      key: ({ layout }) => layout.widths.name === 240,
    }),
  },
  {
    machine: toastMachine,
    source: 'kit/toast.machine.ts',
    samples: samplesFor<typeof toastMachine>({
      starts: {
        plain: { input: ({ callback }) => ({ notification: saved, remove: callback('remove') }) },
        'with an action': {
          input: ({ callback }) => ({
            notification: { ...saved, actions: [{ text: 'View', handler: callback('handler') }] },
            remove: callback('remove'),
          }),
        },
        'with the support link': {
          input: ({ callback }) => ({
            notification: { message: 'It failed. $SUPPORT', isError: true },
            remove: callback('remove'),
          }),
        },
      },
      events: [{ type: 'action.chosen', index: 0 }],
      allows: ({ context }, { type }) =>
        type !== 'action.chosen' || 'actions' in context.notification,
    }),
  },
  {
    machine: toastsMachine,
    source: 'kit/toasts.machine.ts',
    samples: samplesFor<typeof toastsMachine>({
      starts: { empty: {} },
      events: [
        { type: 'notification.sent', notification: saved },
        { type: 'toast.closed', id: 1 },
      ],
      key: ({ toasts, lastId }) => [lastId, toasts.length],
      allows: ({ context }) => context.lastId <= 4,
    }),
  },
];
