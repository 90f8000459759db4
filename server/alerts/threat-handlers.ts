import {
  addThreatTags,
  listAutocloseRules,
  listThreatTags,
  removeThreatTag,
  setAutoclose,
} from '../../api/alerts/threats';
import { handle, type Handler } from '../kit/http/handler';
import { jobs, newJob } from '../kit/jobs/job';
import { threatOf } from './threat-records';
import { addTags, autocloseRules, changeAutoclose, removeTag, requireThreat } from './threats';
import { attributionOf } from './workflow-change';

const AUTOCLOSE_JOB = { type: 'threat_workflow_update', waitsAs: 'CREATED' } as const;

export const threatHandlers: Handler[] = [
  handle(listThreatTags, ({ records, params }) => ({
    list: threatOf(records, requireThreat(records, params.threat_id).id).tags,
  })),

  handle(addThreatTags, ({ params: { threat_id }, body, commit, ...request }) =>
    commit(
      (records) => ({ tags: addTags(records, threat_id, body.tags, attributionOf(request)) }),
      () => ({ detail: `${body.tags.join(', ')} on ${threat_id}` }),
    ),
  ),

  handle(removeThreatTag, ({ params: { threat_id, tag }, commit, ...request }) =>
    commit(
      (records) => ({ tags: removeTag(records, threat_id, tag, attributionOf(request)) }),
      () => ({ detail: `${tag} from ${threat_id}` }),
    ),
  ),

  handle(listAutocloseRules, ({ records, query }) => ({
    results: autocloseRules(records, query.threat_id),
  })),

  // The rule holds from the answer on. Clients still expect a job, so it is stored complete.
  handle(setAutoclose, ({ body, commit, ...request }) =>
    commit(
      (records) => {
        const by = attributionOf(request);
        for (const id of body.threat_id) changeAutoclose(records, id, body, by);
        const total = body.threat_id.length;
        const parameters = { request: { status: body.state }, userWorkflowDto: by };
        const job = newJob(records, AUTOCLOSE_JOB, { ...request, parameters, total });
        const progress = { num_total: total, num_completed: total, message: 'FINISHED' } as const;
        records.put(jobs, {
          job: { ...job, status: 'COMPLETED', progress },
          owner: request.caller.principal,
        });
        return { request_id: String(job.id) };
      },
      () => ({ detail: `${body.state} for ${body.threat_id.join(', ')}` }),
    ),
  ),
];
