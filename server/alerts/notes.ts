import type { NoteDraft, NoteThread } from '../../api/alerts/notes';
import type { Attribution } from '../../api/alerts/workflow';
import { notFound } from '../../api/kit/errors';
import { uuidOf } from '../kit/hashing';
import type { Reader, Writer } from '../kit/store/collection';
import { alerts } from './alerts';
import {
  addToHistory,
  entriesOf,
  presentNote,
  replaceEntries,
  type StoredNote,
  type Subject,
} from './history';
import { changeThreat } from './threats';

function visibleNotes(records: Reader, subject: Subject): StoredNote[] {
  return entriesOf(records, subject).flatMap((entry) =>
    'note' in entry && !entry.note.internal ? [entry.note] : [],
  );
}

function requireNote(records: Reader, subject: Subject, id: string): StoredNote {
  const note = visibleNotes(records, subject).find((candidate) => candidate.id === id);
  if (!note) throw notFound(`Note ${id}`);
  return note;
}

export function threadsFor(records: Reader, subject: Subject, reader: string): NoteThread[] {
  const notes = visibleNotes(records, subject).map((note) => presentNote(note, reader));
  return notes
    .filter(({ parent_id }) => parent_id === null)
    .map((note) => ({ ...note, thread: notes.filter(({ parent_id }) => parent_id === note.id) }));
}

/** A thread is one level deep: a reply to a reply joins the same thread. */
export function addNote(
  records: Writer,
  subject: Subject,
  { parent_id, ...draft }: NoteDraft & Partial<Pick<StoredNote, 'source' | 'internal'>>,
  by: Attribution,
): StoredNote {
  const time = by.change_timestamp;
  const parent = parent_id ? requireNote(records, subject, parent_id) : undefined;
  const earlier = entriesOf(records, subject);
  const note: StoredNote = {
    source: 'CUSTOMER',
    ...draft,
    id: uuidOf(subject.id, time, String(earlier.length), draft.note),
    author: by.changed_by,
    create_timestamp: time,
    last_update_timestamp: time,
    parent_id: parent ? (parent.parent_id ?? parent.id) : null,
    read_history: {},
  };
  const type = subject.kind === 'alert' ? 'ALERT_NOTE_ADDED' : 'THREAT_NOTE_ADDED';
  addToHistory(records, subject, [{ type, note }], time);
  if (!note.internal) flagNotes(records, subject, time);
  return note;
}

/** The text goes, with its replies. The history keeps who deleted it. */
export function deleteNote(records: Writer, subject: Subject, id: string, by: Attribution): void {
  requireNote(records, subject, id);
  const kept = entriesOf(records, subject).filter(
    (entry) => !('note' in entry && [entry.note.id, entry.note.parent_id].includes(id)),
  );
  const time = by.change_timestamp;
  replaceEntries(records, subject, [...kept, { type: 'NOTE_DELETED', change: by }], time);
  flagNotes(records, subject, time);
}

export function markNotesRead(
  records: Writer,
  subject: Subject,
  ids: string[],
  by: Attribution,
): void {
  for (const id of ids) requireNote(records, subject, id);
  const entries = entriesOf(records, subject).map((entry) => {
    if (!('note' in entry) || !ids.includes(entry.note.id)) return entry;
    const read_history = { [by.changed_by]: by.change_timestamp, ...entry.note.read_history };
    return { ...entry, note: { ...entry.note, read_history } };
  });
  replaceEntries(records, subject, entries, by.change_timestamp);
}

function flagNotes(records: Writer, subject: Subject, time: string): void {
  const hasNotes = visibleNotes(records, subject).length > 0;
  if (subject.kind === 'threat') return changeThreat(records, subject.id, { hasNotes }, time);
  const alert = records.get(alerts, subject.id);
  if (alert)
    records.put(alerts, { ...alert, alert_notes_present: hasNotes, user_update_timestamp: time });
}
