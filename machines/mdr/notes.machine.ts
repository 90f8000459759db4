import { MAX_NOTE_LENGTH } from '../../api/alerts/workflow';
import {
  addManagedNote,
  changeManagedNote,
  deleteManagedNote,
  getManagedHistory,
  markManagedNotesRead,
  type ManagedEntry,
  type ManagedNote,
} from '../../api/mdr/notes';
import type { Change } from '../kit/confirm.machine';
import { checkText, createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';

/** One customer's alert. */
export interface AlertPlace {
  org: string;
  alert_id: string;
}

export interface ManagedNoteValues {
  place: AlertPlace;
  /** The note that it replies to. */
  parentId?: string;
  note: string;
  internal: boolean;
}

export interface ManagedThread extends ManagedNote {
  thread: ManagedNote[];
}

export const managedHistoryMachine = createResource({
  id: 'managed-history',
  description: "Every change to a customer's alert, and its notes, the internal ones included.",
  topic: 'alerts',
  load: ({ api }, { org, ...params }: AlertPlace, signal) =>
    api.call(getManagedHistory, { org, params, signal }),
});

export const managedNoteFormMachine = createForm<ManagedNoteValues, unknown>({
  id: 'managed-note-form',
  description: 'Writes an internal or a customer-visible note. What was typed survives a refusal.',
  validate: ({ note }) => ({ note: checkText(note, MAX_NOTE_LENGTH, true) }),
  topics: () => ['alerts'],
  submit: ({ api }, { place: { org, ...params }, parentId, note, internal }) =>
    api.call(addManagedNote, { org, params, body: { note, internal, parent_id: parentId } }),
});

export function threadsIn(history: readonly ManagedEntry[]): ManagedThread[] {
  const notes = history.flatMap((entry) => ('note' in entry ? [entry.note] : []));
  return notes
    .filter(({ parent_id }) => parent_id === null)
    .map((note) => ({ ...note, thread: notes.filter(({ parent_id }) => parent_id === note.id) }));
}

export function changingNote(
  { org, alert_id }: AlertPlace,
  note_id: string,
  body: { internal: boolean } | { thread_lock: boolean },
): Change {
  return {
    topics: ['alerts'],
    perform: (api) => api.call(changeManagedNote, { org, params: { alert_id, note_id }, body }),
  };
}

export function deletingNote({ org, alert_id }: AlertPlace, note_id: string): Change {
  return {
    topics: ['alerts'],
    perform: (api) => api.call(deleteManagedNote, { org, params: { alert_id, note_id } }),
  };
}

export function markingRead({ org, ...params }: AlertPlace, note_ids: string[]): Change {
  return {
    topics: ['alerts'],
    perform: (api) => api.call(markManagedNotesRead, { org, params, body: { note_ids } }),
  };
}
