import { z } from 'zod';
import { changeEntries, note, noteDraft } from '../alerts/notes';
import { boolean, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { changesManaged, readsManaged } from './access';

const NOTES = '/api/alerts/v7/private/mdr/orgs/{org}/alerts/{alert_id}/notes';

const managedNote = note.extend({ internal: z.boolean() });

const managedEntry = z.discriminatedUnion('type', [
  ...changeEntries,
  z.object({ type: z.enum(['ALERT_NOTE_ADDED', 'THREAT_NOTE_ADDED']), note: managedNote }),
]);

export type ManagedNote = z.output<typeof managedNote>;
export type ManagedEntry = z.output<typeof managedEntry>;

export const getManagedHistory = defineRoute({
  method: 'GET',
  path: '/api/alerts/v7/private/mdr/orgs/{org}/alerts/{alert_id}/history',
  summary: "List every change to a customer's alert, with the internal notes, oldest first",
  access: readsManaged,
  response: z.object({ history: z.array(managedEntry) }),
});

export const addManagedNote = defineRoute({
  method: 'POST',
  path: NOTES,
  summary: "Add a note to a customer's alert. It is internal unless you say otherwise",
  access: changesManaged,
  change: "Added a provider's note",
  body: noteDraft.extend({ internal: optional(boolean) }),
  response: managedNote,
});

export const changeManagedNote = defineRoute({
  method: 'PUT',
  path: `${NOTES}/{note_id}`,
  summary: 'Show or hide a note from the customer, or lock or unlock its thread',
  access: changesManaged,
  change: "Changed a provider's note",
  body: z.object({ internal: optional(boolean), thread_lock: optional(boolean) }),
  response: managedNote,
});

export const deleteManagedNote = defineRoute({
  method: 'DELETE',
  path: `${NOTES}/{note_id}`,
  summary: "Delete a provider's note, and its replies",
  access: changesManaged,
  change: "Deleted a provider's note",
});

export const markManagedNotesRead = defineRoute({
  method: 'PATCH',
  path: NOTES,
  summary: "Mark notes on a customer's alert as read by you",
  access: readsManaged,
  change: 'Marked notes read',
  body: z.object({ note_ids: z.array(z.string()).min(1) }),
});
