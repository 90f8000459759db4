import type { Client } from '../../api/kit/client';
import type { ChosenFile } from '../../api/kit/files';
import { createForm } from './form.machine';
import type { Topic } from './services';

/** Where a table goes. Areas make these beside their machines. */
export interface UploadTarget {
  /** Resolves with the number of rows that were applied. */
  send: (api: Client, content: Blob) => Promise<number>;
  topics: Topic[];
}

export interface UploadValues {
  target: UploadTarget;
  file?: ChosenFile;
}

export const uploadMachine = createForm<UploadValues, number>({
  id: 'table-upload',
  description: "Uploads a CSV file, and stays open with the server's reason if a row is refused.",
  validate: ({ file }) => ({ file: file ? undefined : { kind: 'required' } }),
  submit: ({ api }, { target, file }) => target.send(api, file?.content ?? new Blob()),
  topics: ({ target }) => target.topics,
});
