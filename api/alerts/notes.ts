// Notes and history, which an alert and a threat both have.
import { z } from 'zod';
import { optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { searchAnswer } from '../kit/search';
import { managedDetermination, managedWorkflow } from './alert-fields';
import { attribution, determination, MAX_NOTE_LENGTH, workflow } from './workflow';

export const note = z.object({
  id: z.string(),
  author: z.string(),
  note: z.string(),
  /** A client's own rich form of the text, kept as it was sent. */
  note_json_format: z.string().optional(),
  source: z.enum(['CUSTOMER', 'MDR']),
  create_timestamp: z.string(),
  last_update_timestamp: z.string(),
  /** The note that it replies to. */
  parent_id: z.string().nullable(),
  /** A provider has closed its thread to replies. */
  thread_lock: z.boolean().optional(),
  /** When each reader marked it read. */
  read_history: z.record(z.string(), z.string()),
  /** For the caller: somebody else wrote it, and they have not marked it read. */
  is_unread: z.boolean(),
});

const noteThread = note.extend({ thread: z.array(note) });

/** The entries of a history that are not notes. */
export const changeEntries = [
  z.object({ type: z.literal('USER_WORKFLOW_UPDATE'), workflow }),
  z.object({ type: z.literal('USER_DETERMINATION_UPDATE'), determination }),
  z.object({ type: z.literal('MDR_WORKFLOW_UPDATE'), mdr_workflow: managedWorkflow }),
  z.object({
    type: z.literal('MDR_DETERMINATION_UPDATE'),
    mdr_determination: managedDetermination,
  }),
  z.object({
    type: z.enum(['NOTE_DELETED', 'AUTOCLOSE_ADDED', 'AUTOCLOSE_REMOVED']),
    change: attribution,
  }),
  z.object({
    type: z.enum(['TAGS_ADDED', 'TAGS_REMOVED']),
    change: attribution.extend({ tags: z.array(z.string()) }),
  }),
] as const;

const historyEntry = z.discriminatedUnion('type', [
  ...changeEntries,
  z.object({ type: z.enum(['ALERT_NOTE_ADDED', 'THREAT_NOTE_ADDED']), note }),
]);

export const noteDraft = z.object({
  note: z.string().trim().min(1).max(MAX_NOTE_LENGTH),
  note_json_format: optional(z.string().max(5 * MAX_NOTE_LENGTH)),
  parent_id: optional(z.string()),
});

export type Note = z.output<typeof note>;
export type NoteThread = z.output<typeof noteThread>;
export type NoteDraft = z.output<typeof noteDraft>;
export type HistoryEntry = z.output<typeof historyEntry>;

const readingHistory = {
  method: 'GET',
  access: { scope: 'org', permission: 'org.alerts:READ' },
  response: z.object({ history: z.array(historyEntry) }),
} as const;

const listing = {
  method: 'GET',
  access: { scope: 'org', permission: 'org.alerts.notes:READ' },
  response: searchAnswer(noteThread),
} as const;

const adding = {
  method: 'POST',
  access: { scope: 'org', permission: 'org.alerts.notes:CREATE' },
  change: 'Added a note',
  body: noteDraft,
  response: note,
} as const;

const deleting = {
  method: 'DELETE',
  access: { scope: 'org', permission: 'org.alerts.notes:DELETE' },
  change: 'Deleted a note',
} as const;

const marking = {
  method: 'PATCH',
  access: listing.access,
  change: 'Marked notes read',
  body: z.object({ note_ids: z.array(z.string()).min(1) }),
} as const;

export const getAlertHistory = defineRoute({
  ...readingHistory,
  path: '/api/alerts/v7/orgs/{org}/alerts/{alert_id}/history',
  summary: 'List every change to an alert, oldest first',
});

export const listAlertNotes = defineRoute({
  ...listing,
  path: '/api/alerts/v7/orgs/{org}/alerts/{alert_id}/notes',
  summary: "List an alert's notes, each with its replies",
});

export const addAlertNote = defineRoute({
  ...adding,
  path: '/api/alerts/v7/orgs/{org}/alerts/{alert_id}/notes',
  summary: 'Add a note to an alert, or reply to one',
});

export const deleteAlertNote = defineRoute({
  ...deleting,
  path: '/api/alerts/v7/orgs/{org}/alerts/{alert_id}/notes/{note_id}',
  summary: "Delete an alert's note, and its replies",
});

export const markAlertNotesRead = defineRoute({
  ...marking,
  path: '/api/alerts/v7/orgs/{org}/alerts/{alert_id}/notes',
  summary: "Mark an alert's notes as read by you",
});

export const getThreatHistory = defineRoute({
  ...readingHistory,
  path: '/api/alerts/v7/orgs/{org}/threats/{threat_id}/history',
  summary: 'List every change to a threat, oldest first',
});

export const listThreatNotes = defineRoute({
  ...listing,
  path: '/api/alerts/v7/orgs/{org}/threats/{threat_id}/notes',
  summary: "List a threat's notes, each with its replies",
});

export const addThreatNote = defineRoute({
  ...adding,
  path: '/api/alerts/v7/orgs/{org}/threats/{threat_id}/notes',
  summary: 'Add a note to a threat, or reply to one',
});

export const deleteThreatNote = defineRoute({
  ...deleting,
  path: '/api/alerts/v7/orgs/{org}/threats/{threat_id}/notes/{note_id}',
  summary: "Delete a threat's note, and its replies",
});

export const markThreatNotesRead = defineRoute({
  ...marking,
  path: '/api/alerts/v7/orgs/{org}/threats/{threat_id}/notes',
  summary: "Mark a threat's notes as read by you",
});
