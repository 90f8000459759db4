// An update is a named batch of requests in the inbox, and its progress is read from them.
import { ApiError, badRequest, notFound } from '../../api/kit/errors';
import { MAX_EXPORT_ROWS } from '../../api/kit/export';
import { toIso } from '../../api/kit/time-range';
import { isOpen, type InboxEntry } from '../../api/sensors/inbox';
import {
  cancelUpdateJob,
  createUpdateJob,
  exportUpdateSensors,
  getUpdateJob,
  renameUpdateJob,
  searchUpdateJobs,
  searchUpdateSensors,
  updateJobCatalogue,
  type UpdateJob,
} from '../../api/sensors/update-jobs';
import type { SearchRequest } from '../../api/kit/search';
import { findKit } from '../fleet/kits';
import { devices, type StoredDevice } from '../inventory/devices';
import type { Columns } from '../kit/csv';
import { handle } from '../kit/http/handler';
import { storeExport } from '../kit/jobs/export';
import { groupBy } from '../kit/lists';
import { RecordSearch } from '../kit/search/record-search';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';
import { requestAction, requesterOf, type Requester } from './inbox';
import { inboxSearch } from './inbox-handlers';
import { inbox, toEntry, type SensorRequest } from './records';
import { selectTargets } from './targets';

type StoredJob = Pick<UpdateJob, 'id' | 'name' | 'sensor_version' | 'created_by' | 'create_time'>;

interface UpdateOrder {
  action: 'UPDATE_SENSOR';
  versions: Record<string, string>;
}

export const updateJobs = orgCollection<StoredJob>({
  name: 'sensor-updates',
  idOf: ({ id }) => id,
});

const jobSearch = new RecordSearch<UpdateJob>({
  catalogue: updateJobCatalogue,
  timeField: 'create_time',
  defaultSort: { field: 'create_time', order: 'DESC' },
  firstRow: 0,
  defaultRows: 50,
});

const columns: Columns<InboxEntry> = {
  device_id: ({ deviceId }) => deviceId,
  device_name: ({ deviceName }) => deviceName,
  version: ({ subject }) => subject,
  status: ({ status }) => status,
  message: ({ message }) => message,
  update_time: ({ updateTime }) => toIso(updateTime),
};

export function updateOrder(records: Reader, wanted: Record<string, string>): UpdateOrder {
  const entries = Object.entries(wanted).map(([type, version]): [string, string] => {
    const kit = findKit(records, type, version);
    if (kit) return [kit.type, kit.version];
    throw badRequest('SENSOR_KIT_NOT_FOUND', `No ${type} kit ${version} is published.`, {
      field: 'options.sensor_version',
    });
  });
  return { action: 'UPDATE_SENSOR', versions: Object.fromEntries(entries) };
}

export function startUpdate(
  records: Writer,
  targets: readonly StoredDevice[],
  order: UpdateOrder,
  requester: Requester,
  name?: string,
): StoredJob {
  const id = records.nextId(updateJobs);
  requestAction(records, targets, order, { ...requester, updateJobId: id });
  return records.put(updateJobs, {
    id,
    name: name === undefined ? `Sensor update ${id}` : freeName(records, name, id),
    sensor_version: order.versions,
    created_by: requester.name,
    create_time: toIso(requester.now),
  });
}

export const updateJobHandlers = [
  handle(searchUpdateJobs, ({ records, body, now }) => {
    const requests = groupBy(records.all(inbox), ({ updateJobId }) => updateJobId);
    const jobs = records
      .all(updateJobs)
      .map((job) => withProgress(job, requests.get(job.id) ?? []));
    return jobSearch.search(jobs, body, now);
  }),

  handle(getUpdateJob, ({ records, params }) =>
    viewJob(records, requireJob(records, params.job_id)),
  ),

  handle(createUpdateJob, ({ body, caller, now, commit }) =>
    commit(
      (records) => {
        const order = updateOrder(records, body.options.sensor_version);
        const targets = selectTargets(
          records,
          { ids: body.device_id, search: body.search_definition },
          order,
          now,
        );
        return viewJob(
          records,
          startUpdate(records, targets, order, requesterOf({ caller, now }), body.name),
        );
      },
      ({ name, num_total }) => ({ detail: `${name}, for ${num_total} devices` }),
    ),
  ),

  handle(renameUpdateJob, ({ params, body, commit }) =>
    commit(
      (records) => {
        const job = requireJob(records, params.job_id);
        return viewJob(
          records,
          records.put(updateJobs, { ...job, name: freeName(records, body.name, job.id) }),
        );
      },
      ({ name }) => ({ detail: name }),
    ),
  ),

  handle(cancelUpdateJob, async ({ params, now, commit }) => {
    await commit(
      (records) => cancel(records, requireJob(records, params.job_id), now),
      (detail) => ({ detail }),
    );
  }),

  handle(searchUpdateSensors, ({ records, params, body, now }) =>
    searchSensors(records, params.job_id, body, now),
  ),

  handle(exportUpdateSensors, async (request) => {
    const { records, params, body, now } = request;
    const page = searchSensors(
      records,
      params.job_id,
      { ...body, start: 0, rows: MAX_EXPORT_ROWS },
      now,
    );
    const file = { type: 'sensor_update_export', name: 'sensor-update', format: body.format };
    const job = await storeExport(request, {
      ...file,
      columns,
      rows: page.results,
      found: page.num_found,
    });
    return { job_id: job.id };
  }),
];

function cancel(records: Writer, job: StoredJob, now: number): string {
  const waiting = requestsOf(records, job).filter(({ status }) => status === 'TRIGGERED');
  if (waiting.length === 0) {
    throw new ApiError(409, 'NOTHING_TO_CANCEL', `Every device has already received ${job.name}.`);
  }
  for (const request of waiting)
    records.put(inbox, { ...request, status: 'CANCELLED', updateTime: now });
  const stillAwaited = new Set(
    records
      .all(inbox)
      .flatMap((other) => (other.updateJobId !== null && isOpen(other) ? [other.deviceId] : [])),
  );
  for (const { deviceId } of waiting) {
    const device = records.get(devices, deviceId);
    if (device)
      records.put(devices, { ...device, sensor_pending_update: stillAwaited.has(deviceId) });
  }
  return `${job.name}, on ${waiting.length} devices`;
}

function searchSensors(
  records: Reader,
  jobId: string,
  request: SearchRequest,
  now: number,
): { results: InboxEntry[]; num_found: number; num_available: number } {
  const requests = requestsOf(records, requireJob(records, jobId));
  // The inbox counts its rows from 1, and this route from 0.
  const page = inboxSearch.search(requests, { ...request, start: (request.start ?? 0) + 1 }, now);
  return { ...page, results: page.results.map(toEntry) };
}

function requireJob(records: Reader, id: string): StoredJob {
  const job = records.get(updateJobs, id);
  if (!job) throw notFound(`Sensor update ${id}`);
  return job;
}

function freeName(records: Reader, name: string, ownId: number): string {
  const isTaken = records
    .all(updateJobs)
    .some((job) => job.id !== ownId && job.name.toLowerCase() === name.toLowerCase());
  if (isTaken)
    throw new ApiError(409, 'DUPLICATE_NAME', `There is already an update named ${name}.`, {
      field: 'name',
    });
  return name;
}

function requestsOf(records: Reader, { id }: StoredJob): SensorRequest[] {
  return records.all(inbox).filter(({ updateJobId }) => updateJobId === id);
}

function viewJob(records: Reader, job: StoredJob): UpdateJob {
  return withProgress(job, requestsOf(records, job));
}

function withProgress(job: StoredJob, requests: SensorRequest[]): UpdateJob {
  const count = (wanted: SensorRequest['status']): number =>
    requests.filter(({ status }) => status === wanted).length;
  const num_waiting = requests.filter(isOpen).length;
  const ending = count('CANCELLED') > 0 ? 'CANCELLED' : 'COMPLETED';
  return {
    ...job,
    status: num_waiting > 0 ? 'IN_PROGRESS' : ending,
    deployment_type: [...new Set(requests.map(({ deploymentType }) => deploymentType))],
    num_total: requests.length,
    num_completed: count('SUCCESS'),
    num_failed: count('ERROR'),
    num_waiting,
  };
}
