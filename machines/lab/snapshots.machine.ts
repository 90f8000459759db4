import {
  deleteSnapshot,
  listSnapshots,
  resetLab,
  restoreSnapshot,
  saveSnapshot,
  SNAPSHOT_NAME,
  type Snapshot,
} from '../../api/lab/snapshots';
import type { Change } from '../kit/confirm.machine';
import { createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';

export const snapshotListMachine = createResource({
  id: 'snapshots',
  description: 'The saved copies of the data.',
  topic: 'lab',
  load: ({ api }, _params: undefined, signal) => api.call(listSnapshots, { signal }),
});

export const snapshotFormMachine = createForm<{ name: string }, Snapshot>({
  id: 'snapshot-form',
  description: "Saves every organisation's data under a name.",
  validate: ({ name }) => ({ name: SNAPSHOT_NAME.test(name) ? undefined : { kind: 'malformed' } }),
  submit: ({ api }, body) => api.call(saveSnapshot, { body }),
  topics: () => ['lab'],
});

export function restoring(name: string): Change {
  return {
    perform: (api) => api.call(restoreSnapshot, { params: { name } }),
    topics: ['everything'],
  };
}

export function deletingSnapshot(name: string): Change {
  return { perform: (api) => api.call(deleteSnapshot, { params: { name } }), topics: ['lab'] };
}

export const resetting: Change = {
  perform: (api) => api.call(resetLab, {}),
  topics: ['everything'],
};
