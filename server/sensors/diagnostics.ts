import type { ComputeResource } from '../../api/inventory/compute-resources';
import { ApiError, notFound } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import {
  downloadSensorLog,
  exportApplianceLogs,
  listSensorLogs,
  requestSensorLogs,
  resetSensor,
  setPerformanceMonitoring,
} from '../../api/sensors/diagnostics';
import { isOpen } from '../../api/sensors/inbox';
import { appliances, requireAppliance } from '../inventory/appliances';
import { computeResources } from '../inventory/compute-resources';
import { devices, isOnline, requireDevice } from '../inventory/devices';
import { fieldColumns } from '../kit/csv';
import { handle, type RequestFor } from '../kit/http/handler';
import { storeExport } from '../kit/jobs/export';
import type { Reader } from '../kit/store/collection';
import { madeAnswer } from './file-actions';
import { requestAction, requesterOf } from './inbox';
import type { Order } from './orders';
import { inbox, sensorLogs } from './records';

interface LogLine {
  time: string;
  service: 'DISCOVERY' | 'INSTALLER';
  message: string;
}

export const diagnosticHandlers = [
  handle(requestSensorLogs, (request) => ask(request, { action: 'COLLECT_LOGS' })),

  handle(resetSensor, (request) => ask(request, { action: 'RESET_SENSOR' })),

  handle(setPerformanceMonitoring, (request) =>
    ask(request, { action: request.body.enabled ? 'START_MONITORING' : 'STOP_MONITORING' }),
  ),

  handle(listSensorLogs, ({ records, params, orgKey }) => {
    const { id } = requireDevice(records, params.device_id);
    const folder = listSensorLogs.path.replace('{org}', orgKey).replace('{device_id}', String(id));
    const files = (records.get(sensorLogs, id)?.logs ?? []).map(({ name, create_time }) => ({
      name,
      path: `${folder}/${name}`,
      create_time,
    }));
    return { success: true as const, files };
  }),

  handle(downloadSensorLog, ({ records, params }) => {
    const log = records
      .get(sensorLogs, params.device_id)
      ?.logs.find(({ name }) => name === params.file_name);
    if (!log) throw notFound(`The log ${params.file_name}`);
    return new File([log.text], log.name, { type: 'text/plain; charset=utf-8' });
  }),

  handle(exportApplianceLogs, async (request) => {
    const { records, params, body, now, http } = request;
    const { appliance_uuid, name, status } = requireAppliance(records, params.appliance_id);
    if (status === 'OFFLINE') {
      throw new ApiError(
        409,
        'APPLIANCE_OFFLINE',
        `${name} is offline, so its logs cannot be fetched.`,
      );
    }
    const { service_name = 'ALL' } = body;
    const job = await storeExport(request, {
      type: body.job_type,
      name: `${name}-logs`,
      format: 'CSV',
      columns: fieldColumns<LogLine>(['time', 'service', 'message']),
      rows: applianceLog(records, appliance_uuid).filter(({ service }) =>
        [service, 'ALL'].includes(service_name),
      ),
      alsoStore(writer, { id: job_id }) {
        const log_export_details = { job_id, service_name, create_time: toIso(now) };
        writer.put(appliances, { ...requireAppliance(writer, appliance_uuid), log_export_details });
      },
    });
    return http.json({ job_id: job.id }, 201);
  }),
];

async function ask(
  { params, caller, now, commit }: RequestFor<typeof resetSensor>,
  order: Order,
): Promise<ReturnType<typeof madeAnswer> & { message: string }> {
  const { device, requests } = await commit(
    (records) => {
      const target = requireDevice(records, params.device_id);
      const isRepeat = records
        .all(inbox)
        .some(
          (other) =>
            other.deviceId === target.id && other.order.action === order.action && isOpen(other),
        );
      if (isRepeat) {
        throw new ApiError(
          409,
          'ALREADY_REQUESTED',
          `The same request is still waiting for ${target.name}.`,
        );
      }
      return {
        device: target,
        requests: requestAction(records, [target], order, requesterOf({ caller, now })),
      };
    },
    (made) => ({ detail: made.device.name }),
  );
  const message = isOnline(device)
    ? 'The request is on its way.'
    : 'The request waits for the device to check in.';
  return { ...madeAnswer(requests), message };
}

/** What the appliance has discovered and installed, oldest first. */
function applianceLog(records: Reader, uuid: string): LogLine[] {
  const resources = records
    .all(computeResources)
    .filter(({ appliance_uuid }) => appliance_uuid === uuid);
  const protectedMachines = records
    .all(devices)
    .filter(({ appliance_uuid }) => appliance_uuid === uuid);
  return [
    ...resources.map((resource): LogLine => ({
      time: resource.created_at,
      service: 'DISCOVERY',
      message: describeFind(resource),
    })),
    ...protectedMachines.map(({ registered_time: time, name }): LogLine => ({
      time,
      service: 'INSTALLER',
      message: `Installed a sensor on ${name}`,
    })),
  ].toSorted((a, b) => a.time.localeCompare(b.time));
}

function describeFind({ name, esx_host_name, eligibility }: ComputeResource): string {
  return `Discovered ${name} on ${esx_host_name}: ${eligibility}`;
}
