import type { Note, NoteDraft, NoteThread } from '../../api/alerts/notes';
import type { Attribution } from '../../api/alerts/workflow';
import { ApiError, notFound } from '../../api/kit/errors';
import { uuidOf } from '../kit/hashing';
import type { Reader, Writer } from '../kit/store/collection';
import { alerts } from './alerts';
import {
  addToHistory,
  entriesOf,
  presentNote,
  replaceEntries,
  type StoredEntry,
  type StoredNote,
  type Subject,
} from './history';
import { awaitProvider } from './managed';
import { changeThreat } from './threats';

/** Whose user is acting. Only the provider's see internal notes, and each deletes only its own. */
type Side = Note['source'];

function visibleNotes(records: Reader, subject: Subject, side: Side = 'CUSTOMER'): StoredNote[] {
  return entriesOf(records, subject).flatMap((entry) =>
    'note' in entry && (side === 'MDR' || !entry.note.internal) ? [entry.note] : [],
  );
}

function requireNote(records: Reader, subject: Subject, id: string, side: Side): StoredNote {
  const note = visibleNotes(records, subject, side).find((candidate) => candidate.id === id);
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
  {
    parent_id,
    source = 'CUSTOMER',
    ...draft
  }: NoteDraft & Partial<Pick<StoredNote, 'source' | 'internal'>>,
  by: Attribution,
): StoredNote {
  const time = by.change_timestamp;
  const thread = parent_id ? threadOf(records, subject, parent_id, source) : undefined;
  if (thread?.thread_lock)
    throw new ApiError(409, 'THREAD_LOCKED', 'This thread is locked, so it takes no more replies.');
  if (thread?.internal && !draft.internal) throw hiddenThread();
  const earlier = entriesOf(records, subject);
  const note: StoredNote = {
    source,
    ...draft,
    id: uuidOf(subject.id, time, String(earlier.length), draft.note),
    author: by.changed_by,
    create_timestamp: time,
    last_update_timestamp: time,
    parent_id: thread?.id ?? null,
    read_history: {},
  };
  const type = subject.kind === 'alert' ? 'ALERT_NOTE_ADDED' : 'THREAT_NOTE_ADDED';
  addToHistory(records, subject, [{ type, note }], time);
  if (!note.internal) flagNotes(records, subject, time);
  if (source === 'CUSTOMER' && thread && hasProviderSpoken(records, subject, thread))
    awaitProvider(records, subject.id, by);
  return note;
}

/** The note that starts the given one's thread. */
function threadOf(records: Reader, subject: Subject, id: string, side: Side): StoredNote {
  const note = requireNote(records, subject, id, side);
  return note.parent_id === null ? note : requireNote(records, subject, note.parent_id, side);
}

function hasProviderSpoken(records: Reader, subject: Subject, thread: StoredNote): boolean {
  return visibleNotes(records, subject).some(
    ({ id, parent_id, source }) => source === 'MDR' && (parent_id ?? id) === thread.id,
  );
}

function hiddenThread(): ApiError {
  return new ApiError(
    409,
    'HIDDEN_THREAD',
    'A reply that the customer can see cannot be in an internal thread.',
  );
}

/** For the provider: who sees one of its notes, and whether a note's thread is locked. */
export function changeNote(
  records: Writer,
  subject: Subject,
  id: string,
  change: Pick<StoredNote, 'internal' | 'thread_lock'>,
  time: string,
): StoredNote {
  if (change.internal !== undefined) requireOwnNote(records, subject, id, 'MDR');
  const thread = threadOf(records, subject, id, 'MDR');
  const edit = (note: StoredNote): StoredNote => ({
    ...note,
    ...(note.id === id &&
      change.internal !== undefined && { internal: change.internal, last_update_timestamp: time }),
    ...(note.id === thread.id &&
      change.thread_lock !== undefined && { thread_lock: change.thread_lock }),
  });
  const entries = entriesOf(records, subject).map((entry) =>
    'note' in entry ? { ...entry, note: edit(entry.note) } : entry,
  );
  replaceEntries(records, subject, entries, time);
  const hasVisibleReply = visibleNotes(records, subject).some(
    ({ parent_id }) => parent_id === thread.id,
  );
  if (edit(thread).internal && hasVisibleReply) throw hiddenThread();
  if (change.internal !== undefined) flagNotes(records, subject, time);
  return requireNote(records, subject, id, 'MDR');
}

function requireOwnNote(records: Reader, subject: Subject, id: string, side: Side): StoredNote {
  const note = requireNote(records, subject, id, side);
  if (note.source === side) return note;
  const writer = side === 'MDR' ? 'customer' : 'provider';
  throw new ApiError(403, 'FORBIDDEN', `Only the ${writer} can change a note that it wrote.`);
}

/** The text goes, with its own side's replies. The history keeps who deleted a visible note. */
export function deleteNote(
  records: Writer,
  subject: Subject,
  id: string,
  by: Attribution,
  side: Side = 'CUSTOMER',
): void {
  const { internal } = requireOwnNote(records, subject, id, side);
  const kept = entriesOf(records, subject).flatMap((entry): StoredEntry[] => {
    if (!('note' in entry) || ![entry.note.id, entry.note.parent_id].includes(id)) return [entry];
    return entry.note.source === side
      ? []
      : [{ ...entry, note: { ...entry.note, parent_id: null } }];
  });
  const time = by.change_timestamp;
  replaceEntries(records, subject, kept, time);
  if (internal) return;
  addToHistory(records, subject, [{ type: 'NOTE_DELETED', change: by }], time);
  flagNotes(records, subject, time);
}

export function markNotesRead(
  records: Writer,
  subject: Subject,
  ids: string[],
  by: Attribution,
  side: Side = 'CUSTOMER',
): void {
  for (const id of ids) requireNote(records, subject, id, side);
  const entries = entriesOf(records, subject).map((entry) => {
    if (!('note' in entry) || !ids.includes(entry.note.id)) return entry;
    const read_history = { [by.changed_by]: by.change_timestamp, ...entry.note.read_history };
    return { ...entry, note: { ...entry.note, read_history } };
  });
  replaceEntries(records, subject, entries, by.change_timestamp);
}

function flagNotes(records: Writer, subject: Subject, time: string): void {
  const notes = visibleNotes(records, subject);
  const hasNotes = notes.length > 0;
  if (subject.kind === 'threat') return changeThreat(records, subject.id, { hasNotes }, time);
  const alert = records.get(alerts, subject.id);
  if (!alert) return;
  records.put(alerts, {
    ...alert,
    alert_notes_present: hasNotes,
    mdr_alert_notes_present: notes.some(({ source }) => source === 'MDR'),
    user_update_timestamp: time,
  });
}
