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
} from '../../api/alerts/notes';
import { notFound } from '../../api/kit/errors';
import { handle, type AuditNote, type Handler } from '../kit/http/handler';
import type { Reader } from '../kit/store/collection';
import { hasHistory, historyFor, presentNote, type Subject } from './history';
import { addNote, deleteNote, markNotesRead, threadsFor } from './notes';
import { requireThreat } from './threats';
import { attributionOf } from './workflow-change';

type SubjectParams = { alert_id: string } | { threat_id: string };

function subjectOf(records: Reader, params: SubjectParams): Subject {
  if ('threat_id' in params) return requireThreat(records, params.threat_id);
  const subject: Subject = { kind: 'alert', id: params.alert_id };
  if (!hasHistory(records, subject)) throw notFound(`Alert ${subject.id}`);
  return subject;
}

function naming(params: SubjectParams): () => AuditNote {
  return () => ({
    detail: 'threat_id' in params ? `threat ${params.threat_id}` : `alert ${params.alert_id}`,
  });
}

export const noteHandlers: Handler[] = [
  ...[getAlertHistory, getThreatHistory].map((route) =>
    handle(route, ({ records, params, caller }) => ({
      history: historyFor(records, subjectOf(records, params), caller.name),
    })),
  ),

  ...[listAlertNotes, listThreatNotes].map((route) =>
    handle(route, ({ records, params, caller }) => {
      const results = threadsFor(records, subjectOf(records, params), caller.name);
      return { results, num_found: results.length, num_available: results.length };
    }),
  ),

  ...[addAlertNote, addThreatNote].map((route) =>
    handle(route, ({ params, body, caller, now, commit }) =>
      commit((records) => {
        const note = addNote(
          records,
          subjectOf(records, params),
          body,
          attributionOf({ caller, now }),
        );
        return presentNote(note, caller.name);
      }, naming(params)),
    ),
  ),

  ...[deleteAlertNote, deleteThreatNote].map((route) =>
    handle(route, ({ params, caller, now, commit }) =>
      commit((records) => {
        deleteNote(
          records,
          subjectOf(records, params),
          params.note_id,
          attributionOf({ caller, now }),
        );
      }, naming(params)),
    ),
  ),

  ...[markAlertNotesRead, markThreatNotesRead].map((route) =>
    handle(route, ({ params, body, caller, now, commit }) =>
      commit((records) => {
        markNotesRead(
          records,
          subjectOf(records, params),
          body.note_ids,
          attributionOf({ caller, now }),
        );
      }, naming(params)),
    ),
  ),
];
