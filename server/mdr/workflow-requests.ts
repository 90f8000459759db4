// A request is stored with the provider, and carried out in its customers a batch at a time.
import type { Attribution } from '../../api/alerts/workflow';
import { ApiError, badRequest, notFound } from '../../api/kit/errors';
import { DAY, isEmptyRange, toIso } from '../../api/kit/time-range';
import {
  getWorkflowStatus,
  requestWorkflow,
  type Refusal,
  type RequestStatus,
  type WorkflowRequest,
} from '../../api/mdr/workflow';
import type { StoredAlert } from '../alerts/alerts';
import { withWindowFor } from '../alerts/search';
import { attributionOf } from '../alerts/workflow-change';
import { handle, type Handler } from '../kit/http/handler';
import { reachedUnder } from '../kit/jobs/job';
import { groupBy } from '../kit/lists';
import { scheduleTask, simulatedWait, type TaskMoment, type TaskType } from '../kit/schedule/task';
import { criteriaConditions } from '../kit/search/criteria';
import { orgCollection, type Writer } from '../kit/store/collection';
import { providersOf, type Customers } from './delegation';
import { queueOf } from './queue';
import { readWork, workOn, type Work } from './workflow';

export const QUEUED_MS = 300;
export const BATCH_SIZE = 1000;
const MAX_ALERTS = 10_000;
const KEPT_MS = DAY;

interface StoredRequest {
  id: number;
  createdAt: number;
  progress: RequestStatus;
}

interface Batches {
  requestId: number;
  work: Work;
  by: Attribution;
  /** The alerts that are still to be done. */
  targets: { orgKey: string; id: string }[];
}

const requests = orgCollection<StoredRequest>({
  name: 'managed-workflow-requests',
  idOf: ({ id }) => id,
});

/** Tasks of one type run in turn, so of two claims on one alert the earlier wins. */
export const workflowTask: TaskType<Batches> = {
  type: 'managed-workflow',
  run: (input) => (records, moment) => workBatch(records, input, moment),
};

function workBatch(
  records: Writer,
  input: Batches,
  { platform, orgKey: providerKey, now }: TaskMoment,
): void {
  const { requestId, work, targets } = input;
  const request = records.get(requests, requestId);
  if (!request) return;
  const by = { ...input.by, change_timestamp: toIso(now) };
  let { num_success, refusals } = request.progress;
  for (const { orgKey, id } of targets.slice(0, BATCH_SIZE)) {
    const obstacle = providersOf(platform, orgKey).includes(providerKey)
      ? workOn(platform.org(orgKey), id, work, by)
      : { reason: 'GONE' as const };
    if (obstacle) refusals = withRefusal(refusals, obstacle);
    else num_success += 1;
  }

  const rest = targets.slice(BATCH_SIZE);
  const status = rest.length > 0 ? 'IN_PROGRESS' : 'COMPLETED';
  records.put(requests, {
    ...request,
    progress: { ...request.progress, status, num_success, refusals },
  });
  if (rest.length > 0)
    scheduleTask(records, workflowTask, {
      key: requestId,
      dueAt: now,
      input: { ...input, targets: rest },
    });
}

function withRefusal(refusals: Refusal[], obstacle: Omit<Refusal, 'count'>): Refusal[] {
  const same = refusals.find(
    ({ reason, assigned_to }) => reason === obstacle.reason && assigned_to === obstacle.assigned_to,
  );
  return [
    ...refusals.filter((other) => other !== same),
    { ...obstacle, count: (same?.count ?? 0) + 1 },
  ];
}

function selectAlerts(customers: Customers, request: WorkflowRequest, now: number): StoredAlert[] {
  const { rows, search } = queueOf(customers);
  const hasCriteria = criteriaConditions(request.criteria, search.spec.catalogue, now).length > 0;
  if (!hasCriteria && !request.query?.trim() && isEmptyRange(request.time_range)) {
    throw badRequest('INVALID_REQUEST', 'Name the alerts by criteria, a query or a time range.', {
      field: 'criteria',
    });
  }
  const matches = search.filter(rows, withWindowFor(request), now);
  if (matches.length > MAX_ALERTS) {
    throw badRequest(
      'TOO_MANY_ALERTS',
      `One request can change at most ${MAX_ALERTS} alerts, and ${matches.length} match.`,
    );
  }
  if (matches.length !== (request.expected_count ?? matches.length)) {
    throw new ApiError(
      409,
      'COUNT_CHANGED',
      `${matches.length} alerts match now. Refresh the queue, and choose again.`,
    );
  }
  return matches;
}

export const workflowHandlers: Handler[] = [
  handle(requestWorkflow, async ({ customers, body, caller, now, commit }) => {
    const work = readWork(body, caller.name);
    const matches = selectAlerts(customers, body, now);
    const targets = matches.map(({ org_key, id }) => ({ orgKey: org_key, id }));
    const describe = ({ length }: unknown[]): string => `${length} (${work.type})`;
    const byOrg = [...groupBy(targets, ({ orgKey }) => orgKey)];

    const requestId = await commit(
      ({ own }) => {
        for (const { id, createdAt, progress } of own.all(requests)) {
          if (progress.status === 'COMPLETED' && createdAt < now - KEPT_MS)
            own.remove(requests, id);
        }
        const { id } = own.put(requests, {
          id: own.nextId(requests),
          createdAt: now,
          progress: { status: 'QUEUED', num_hits: targets.length, num_success: 0, refusals: [] },
        });
        const by = attributionOf({ caller, now });
        const input = { requestId: id, work, by, targets: reachedUnder(caller.jobFault, targets) };
        if (caller.jobFault !== 'JOB_HANGS')
          scheduleTask(own, workflowTask, { key: id, ...simulatedWait(now, QUEUED_MS), input });
        return id;
      },
      () => ({
        detail: describe(targets),
        detailByOrg: Object.fromEntries(byOrg.map(([orgKey, own]) => [orgKey, describe(own)])),
      }),
    );
    return { request_id: String(requestId) };
  }),

  handle(getWorkflowStatus, ({ records, params }) => {
    const request = records.get(requests, params.request_id);
    if (!request) throw notFound(`Request ${params.request_id}`);
    return request.progress;
  }),
];
