import type { Client } from '../../api/kit/client';
import { createForm } from './form.machine';
import type { Services, Topic } from './services';

/** A change that needs nothing from the user but consent. Areas make these beside their machines. */
export interface Change {
  perform: (api: Client, saveFile: Services['saveFile']) => Promise<unknown>;
  /** What it touches. */
  topics: Topic[];
}

export interface Confirmation {
  change: Change;
  /** What must be typed before a grave change is made. */
  phrase?: string;
  typed: string;
}

export const confirmMachine = createForm<Confirmation, unknown>({
  id: 'confirm',
  description: 'Asks before any change is made, and stays open with the reason if it is refused.',
  validate: ({ phrase = '', typed }) => ({
    typed: typed.trim() === phrase ? undefined : { kind: 'mismatch' },
  }),
  submit: ({ api, saveFile }, { change }) => change.perform(api, saveFile),
  topics: ({ change }) => change.topics,
});
