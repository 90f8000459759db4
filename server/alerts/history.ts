import type { HistoryEntry, Note } from '../../api/alerts/notes';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';

/**
 * What has a history, and so can have notes. The alert routes serve any id whose history has been
 * started, so another kind of record gets notes by starting one under its own id.
 */
export interface Subject {
  kind: 'alert' | 'threat';
  id: string;
}

export interface StoredNote extends Omit<Note, 'is_unread'> {
  /** For the provider's eyes. No route of this area shows, counts or changes such a note. */
  internal?: boolean;
}

export interface NoteEntry {
  type: 'ALERT_NOTE_ADDED' | 'THREAT_NOTE_ADDED';
  note: StoredNote;
}

export type StoredEntry = Exclude<HistoryEntry, { note: Note }> | NoteEntry;

interface History {
  subject: string;
  startedAt: string;
  entries: StoredEntry[];
}

const histories = orgCollection<History>({
  name: 'histories',
  idOf: ({ subject }) => subject,
  partitionOf: ({ startedAt }) => startedAt.slice(0, 10),
});

/** Threat ids are hexadecimal, and clients write them in either case. */
function keyOf({ kind, id }: Subject): string {
  return `${kind}:${kind === 'threat' ? id.toLowerCase() : id}`;
}

export function hasHistory(records: Reader, subject: Subject): boolean {
  return records.get(histories, keyOf(subject)) !== undefined;
}

/** Every entry, internal notes included. */
export function entriesOf(records: Reader, subject: Subject): StoredEntry[] {
  return records.get(histories, keyOf(subject))?.entries ?? [];
}

/** Starts the history if there is none. */
export function replaceEntries(
  records: Writer,
  subject: Subject,
  entries: StoredEntry[],
  time: string,
): void {
  const startedAt = records.get(histories, keyOf(subject))?.startedAt ?? time;
  records.put(histories, { subject: keyOf(subject), startedAt, entries });
}

export function addToHistory(
  records: Writer,
  subject: Subject,
  added: StoredEntry[],
  time: string,
): void {
  replaceEntries(records, subject, [...entriesOf(records, subject), ...added], time);
}

export function removeHistory(records: Writer, subject: Subject): void {
  records.remove(histories, keyOf(subject));
}

/** The history as the organisation's own users see it. */
export function historyFor(records: Reader, subject: Subject, reader: string): HistoryEntry[] {
  return entriesOf(records, subject).flatMap((entry): HistoryEntry[] => {
    if (!('note' in entry)) return [entry];
    return entry.note.internal ? [] : [{ ...entry, note: presentNote(entry.note, reader) }];
  });
}

export function presentNote({ internal: _internal, ...note }: StoredNote, reader: string): Note {
  return {
    ...note,
    is_unread: note.author !== reader && !Object.hasOwn(note.read_history, reader),
  };
}
