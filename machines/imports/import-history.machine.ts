import { listImports, removeImport, type RecordingImport } from '../../api/imports/imports';
import { createBulkAction } from '../kit/bulk-action.machine';
import { createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';
import { importPollMachine } from './import.machine';

export type Removal = Pick<RecordingImport, 'id' | 'name' | 'summary'> & { isUnderstood: boolean };

export const importListMachine = createResource<undefined, { results: RecordingImport[] }>({
  id: 'import-list',
  description: "The organisation's imports, each with what came of it.",
  load: ({ api }, _, signal) => api.call(listImports, { signal }),
  topic: 'imports',
});

export const removalFormMachine = createForm<Removal, number>({
  id: 'import-removal-form',
  description: 'Says what removing an import will remove, and starts the job.',
  validate: ({ isUnderstood }) => ({
    isUnderstood: isUnderstood ? undefined : { kind: 'required' },
  }),
  async submit({ api, changes }, { id }) {
    const { job_id } = await api.call(removeImport, { params: { import_id: id } });
    changes.send('imports');
    return job_id;
  },
});

export const removalMachine = createBulkAction<Removal>({
  id: 'import-removal',
  description: 'Removes an import, with its records, rows and alerts.',
  form: removalFormMachine,
  poll: importPollMachine,
  blank: { id: 0, name: '', isUnderstood: false },
  topic: 'imports',
});
