import { randomUUID } from 'node:crypto';
import { notFound } from '../../api/kit/errors';
import {
  addHuntNote,
  cancelHunt,
  completeHunt,
  createHunt,
  deleteHuntNote,
  facetHunts,
  getCustomerHunt,
  getHunt,
  searchHunts,
  type Hunt,
} from '../../api/mdr/hunts';
import { attributionOf } from '../alerts/workflow-change';
import { handle, type AuditNote, type Handler, type RequestFor } from '../kit/http/handler';
import { reachedUnder } from '../kit/jobs/job';
import { scheduleTask } from '../kit/schedule/task';
import { RecordSearch } from '../kit/search/record-search';
import { managedAmong } from './delegation';
import { planHunt } from './hunt-plan';
import { HUNT_TASK, type HuntRun } from './hunt-run';
import {
  customerHunts,
  endHunt,
  failedExceptIn,
  hunts,
  newHunt,
  newNote,
  requireHunt,
  withNote,
  type Ending,
} from './hunts';
import { checkVerdict } from './workflow';

const huntSearch = new RecordSearch<Hunt>({
  catalogue: {
    fields: {
      id: { type: 'keyword', free: true },
      name: { type: 'text', free: true },
      description: { type: 'text', free: true },
      threat_hunt_status: { type: 'keyword' },
      org: { type: 'keyword', many: true },
      org_name: { type: 'text', many: true, free: true },
      created_by: { type: 'text', free: true },
      report_name: { type: 'text', free: true },
      ioc: { type: 'text', free: true },
      timeframe: { type: 'keyword' },
      alert_count: { type: 'integer' },
      created_timestamp: { type: 'time' },
    },
  },
  timeField: 'created_timestamp',
  defaultSort: { field: 'created_timestamp', order: 'DESC' },
  firstRow: 1,
  defaultRows: 50,
  derived: {
    org: ({ orgs }) => orgs.map(({ org_key }) => org_key),
    org_name: ({ orgs }) => orgs.map(({ org_name }) => org_name),
    alert_count: ({ orgs }) => orgs.reduce((sum, { alert_count }) => sum + alert_count, 0),
  },
});

const naming = ({ name }: Hunt): AuditNote => ({ detail: name });

function end(request: Omit<RequestFor<typeof cancelHunt>, 'body'>, ending: Ending): Promise<Hunt> {
  const { customers, params, commit } = request;
  return commit(({ own, org }) => {
    const { orgs } = requireHunt(own, params.hunt_id);
    const hunted = new Set(orgs.flatMap((row) => (row.status === 'FAILED' ? [] : [row.org_key])));
    const writers = managedAmong(customers)
      .filter(({ key }) => hunted.has(key))
      .map(({ key }) => [key, org(key)] as const);
    return endHunt(own, new Map(writers), params.hunt_id, ending, attributionOf(request));
  }, naming);
}

export const huntHandlers: Handler[] = [
  handle(searchHunts, ({ records, body, now }) => huntSearch.search(records.all(hunts), body, now)),

  handle(facetHunts, ({ records, body, now }) => ({
    results: huntSearch.facets(huntSearch.filter(records.all(hunts), body, now), body.terms),
  })),

  handle(getHunt, ({ records, params }) => requireHunt(records, params.hunt_id)),

  handle(getCustomerHunt, ({ records, params }) => {
    const hunt = records.get(customerHunts, params.hunt_id);
    if (!hunt) throw notFound(`Hunt ${params.hunt_id}`);
    return hunt;
  }),

  handle(createHunt, async ({ records, customers, body, caller, now, commit }) => {
    const plan = planHunt(records, customers, body, now);
    const { indicators, bounds, report, targets } = plan;
    const hunt = newHunt(randomUUID(), body, plan, attributionOf({ caller, now }));
    const input: HuntRun = {
      providerKey: caller.orgKey,
      huntId: hunt.id,
      indicators,
      bounds,
      tags: report?.tags ?? [],
    };
    const reached = new Set(reachedUnder(caller.jobFault, targets).map(({ key }) => key));
    await commit(({ own, org }) => {
      for (const key of reached)
        scheduleTask(org(key), HUNT_TASK, { key: hunt.id, dueAt: now, input });
      return own.put(hunts, caller.jobFault === 'JOB_HANGS' ? hunt : failedExceptIn(hunt, reached));
    }, naming);
    return { id: hunt.id };
  }),

  handle(completeHunt, (request) => {
    const { body } = request;
    const verdict = {
      determination: body.alerts_determination_on_complete,
      sub_determination: body.alerts_sub_determination_on_complete,
    };
    checkVerdict(verdict, 'alerts_sub_determination_on_complete');
    return end(request, {
      ...verdict,
      status: 'COMPLETED',
      customerNote: body.completion_customer_note,
      internalNote: body.internal_note?.note,
    });
  }),

  handle(cancelHunt, (request) =>
    end(request, {
      status: 'CANCELLED',
      determination: 'NOT_REVIEWED',
      internalNote: request.body.internal_note?.note,
    }),
  ),

  handle(addHuntNote, async (request) => {
    const { params, body, commit } = request;
    const by = attributionOf(request);
    const before = await commit(({ own }) => {
      const hunt = requireHunt(own, params.hunt_id);
      own.put(hunts, withNote(hunt, body.note, by));
      return hunt;
    }, naming);
    return newNote(before, body.note, by);
  }),

  handle(deleteHuntNote, async ({ params, commit }) => {
    await commit(({ own }) => {
      const hunt = requireHunt(own, params.hunt_id);
      const internal_notes = hunt.notes.internal_notes.filter(({ id }) => id !== params.note_id);
      if (internal_notes.length === hunt.notes.internal_notes.length)
        throw notFound(`Note ${params.note_id}`);
      return own.put(hunts, { ...hunt, notes: { ...hunt.notes, internal_notes } });
    }, naming);
  }),
];
