import { toIso } from '../../api/kit/time-range';
import {
  addManagedNote,
  changeManagedNote,
  deleteManagedNote,
  getManagedHistory,
  markManagedNotesRead,
  type ManagedNote,
} from '../../api/mdr/notes';
import { requireAlert } from '../alerts/alerts';
import { entriesOf, presentNote, type StoredNote, type Subject } from '../alerts/history';
import { applyManagedChange } from '../alerts/managed';
import { addNote, changeNote, deleteNote, markNotesRead } from '../alerts/notes';
import { attributionOf } from '../alerts/workflow-change';
import { handle, type Handler, type RequestFor } from '../kit/http/handler';
import type { Writer } from '../kit/store/collection';
import { requireManaged } from './delegation';

type NoteRequest = RequestFor<typeof getManagedHistory> &
  Pick<RequestFor<typeof addManagedNote>, 'commit'>;

function present(note: StoredNote, reader: string): ManagedNote {
  return { ...presentNote(note, reader), internal: note.internal === true };
}

function onAlert<Result>(
  { customers, orgKey, params, commit }: NoteRequest,
  work: (records: Writer, subject: Subject) => Result,
): Promise<Result> {
  requireManaged(customers, orgKey);
  return commit(
    (writers) => {
      const records = writers.org(orgKey);
      return work(records, { kind: 'alert', id: requireAlert(records, params.alert_id).id });
    },
    () => ({ detail: `alert ${params.alert_id}` }),
  );
}

export const noteHandlers: Handler[] = [
  handle(getManagedHistory, ({ customers, orgKey, params, caller }) => {
    const { records } = requireManaged(customers, orgKey);
    const { id } = requireAlert(records, params.alert_id);
    return {
      history: entriesOf(records, { kind: 'alert', id }).map((entry) =>
        'note' in entry ? { ...entry, note: present(entry.note, caller.name) } : entry,
      ),
    };
  }),

  handle(addManagedNote, (request) =>
    onAlert(request, (records, subject) => {
      const { body, caller } = request;
      const by = attributionOf(request);
      const note = addNote(
        records,
        subject,
        { ...body, source: 'MDR', internal: body.internal ?? true },
        by,
      );
      const { status, assigned_to = caller.name } =
        requireAlert(records, subject.id).mdr_workflow ?? {};
      if (status === 'PENDING_RESPONSE' && !note.internal) {
        applyManagedChange(
          records,
          subject.id,
          { workflow: { status: 'IN_PROGRESS', assigned_to } },
          by,
        );
      }
      return present(note, caller.name);
    }),
  ),

  handle(changeManagedNote, (request) =>
    onAlert(request, (records, subject) => {
      const { params, body, caller, now } = request;
      return present(changeNote(records, subject, params.note_id, body, toIso(now)), caller.name);
    }),
  ),

  handle(deleteManagedNote, (request) =>
    onAlert(request, (records, subject) =>
      deleteNote(records, subject, request.params.note_id, attributionOf(request), 'MDR'),
    ),
  ),

  handle(markManagedNotesRead, (request) =>
    onAlert(request, (records, subject) =>
      markNotesRead(records, subject, request.body.note_ids, attributionOf(request), 'MDR'),
    ),
  ),
];
