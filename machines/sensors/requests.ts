// The requests to sensors and appliances that need only the user's consent.
import type { ActionReach } from '../../api/inventory/device-actions';
import { downloadJobFile } from '../../api/jobs/jobs';
import {
  exportApplianceLogs,
  requestSensorLogs,
  resetSensor,
  setPerformanceMonitoring,
} from '../../api/sensors/diagnostics';
import { deleteHash, killProcess, uploadHash } from '../../api/sensors/file-actions';
import { cancelUpdateJob } from '../../api/sensors/update-jobs';
import type { Change } from '../kit/confirm.machine';
import type { Topic } from '../kit/services';

/** Lists show the request at once, and the traffic machine follows it to its end. */
export const REQUEST_TOPICS: Topic[] = ['devices', 'sensor-requests'];

function request(perform: Change['perform']): Change {
  return { perform, topics: REQUEST_TOPICS };
}

export type FileAction = 'delete' | 'upload';

export const FILE_ACTION_ROUTES = { delete: deleteHash, upload: uploadHash };

/** One copy is enough to upload, and the holders come with the online ones first. */
export function reachOf(action: FileAction, holders: ActionReach): ActionReach {
  if (action === 'delete') return holders;
  const { device_ids, names, num_offline } = holders;
  const isOffline = num_offline === device_ids.length;
  return {
    device_ids: device_ids.slice(0, 1),
    names: names.slice(0, 1),
    num_offline: Number(isOffline),
    skipped: [],
  };
}

export function fileRequest(action: FileAction, hash: string, deviceIds: number[]): Change {
  return request((api) =>
    api.call(FILE_ACTION_ROUTES[action], { params: { hash }, body: { deviceIds } }),
  );
}

export function killRequest(device_id: number, process: { guid?: string; pid?: number }): Change {
  const body = { device_id, process_guid: process.guid, process_pid: process.pid };
  return request((api) => api.call(killProcess, { body }));
}

export function logsRequest(device_id: number): Change {
  return request((api) => api.call(requestSensorLogs, { params: { device_id } }));
}

export function resetRequest(device_id: number): Change {
  return request((api) => api.call(resetSensor, { params: { device_id } }));
}

export function monitoringRequest(device_id: number, enabled: boolean): Change {
  return request((api) =>
    api.call(setPerformanceMonitoring, { params: { device_id }, body: { enabled } }),
  );
}

export function updateCancellation(job_id: number): Change {
  return request((api) => api.call(cancelUpdateJob, { params: { job_id } }));
}

export function applianceLogExport(appliance_id: string): Change {
  return {
    async perform(api, saveFile) {
      const body = { job_type: 'APPLIANCE_EXPORT_LOGS', service_name: 'ALL' } as const;
      const params = await api.call(exportApplianceLogs, { params: { appliance_id }, body });
      saveFile(await api.call(downloadJobFile, { params }));
    },
    topics: [],
  };
}
