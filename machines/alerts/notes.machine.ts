import {
  addAlertNote,
  addThreatNote,
  deleteAlertNote,
  deleteThreatNote,
  getAlertHistory,
  getThreatHistory,
  listAlertNotes,
  listThreatNotes,
  markAlertNotesRead,
  markThreatNotesRead,
  type NoteThread,
} from '../../api/alerts/notes';
import { MAX_NOTE_LENGTH } from '../../api/alerts/workflow';
import type { Change } from '../kit/confirm.machine';
import { checkText, createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';

/** What notes are about. Anything else that the alert routes serve goes by `alert_id` too. */
export type NoteSubject = { alert_id: string } | { threat_id: string };

export interface NoteValues {
  subject: NoteSubject;
  /** The note that it replies to. */
  parentId?: string;
  note: string;
}

export const historyMachine = createResource({
  id: 'alert-history',
  description: 'Who changed an alert or a threat, and how.',
  topic: 'alerts',
  load: ({ api }, params: NoteSubject, signal) =>
    'alert_id' in params
      ? api.call(getAlertHistory, { params, signal })
      : api.call(getThreatHistory, { params, signal }),
});

export const notesMachine = createResource({
  id: 'alert-notes',
  description: 'The notes on an alert or a threat, each with its replies.',
  topic: 'alerts',
  load: ({ api }, params: NoteSubject, signal) =>
    'alert_id' in params
      ? api.call(listAlertNotes, { params, signal })
      : api.call(listThreatNotes, { params, signal }),
});

export const noteFormMachine = createForm<NoteValues, unknown>({
  id: 'alert-note-form',
  description: 'Writes a note or a reply. What was typed survives a refusal.',
  validate: ({ note }) => ({ note: checkText(note, MAX_NOTE_LENGTH, true) }),
  topics: () => ['alerts'],
  submit({ api }, { subject: params, parentId, note }) {
    const body = { note, parent_id: parentId };
    return 'alert_id' in params
      ? api.call(addAlertNote, { params, body })
      : api.call(addThreatNote, { params, body });
  },
});

export function unreadIds(threads: readonly NoteThread[]): string[] {
  return threads
    .flatMap((note) => [note, ...note.thread])
    .flatMap(({ id, is_unread }) => (is_unread ? [id] : []));
}

export function deletingNote(subject: NoteSubject, note_id: string): Change {
  return {
    topics: ['alerts'],
    perform: (api) =>
      'alert_id' in subject
        ? api.call(deleteAlertNote, { params: { ...subject, note_id } })
        : api.call(deleteThreatNote, { params: { ...subject, note_id } }),
  };
}

export function markingRead(params: NoteSubject, note_ids: string[]): Change {
  const body = { note_ids };
  return {
    topics: ['alerts'],
    perform: (api) =>
      'alert_id' in params
        ? api.call(markAlertNotesRead, { params, body })
        : api.call(markThreatNotesRead, { params, body }),
  };
}
