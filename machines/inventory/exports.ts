// Each starts the export of a list as it is filtered and sorted now.
import { exportGroups } from '../../api/asset-groups/groups';
import { exportComputeResources } from '../../api/inventory/compute-resources';
import { exportDevices } from '../../api/inventory/devices';
import { exportUpdateSensors } from '../../api/sensors/update-jobs';
import type { ExportRequest } from '../kit/export.machine';
import { toSearchBody, type SearchDefinition } from '../kit/search-definition';
import { inScope, type SearchPage } from '../kit/search-page';

type Start = ExportRequest['start'];

function bodyOf(definition: SearchDefinition): ReturnType<typeof toSearchBody> & { format: 'CSV' } {
  return { ...toSearchBody(definition), format: 'CSV' };
}

export function deviceExport(page: SearchPage, definition: SearchDefinition): Start {
  return async (api) =>
    (await api.call(exportDevices, { body: bodyOf(inScope(page, definition)) })).id;
}

export function machineExport(page: SearchPage, definition: SearchDefinition): Start {
  return async (api) =>
    (await api.call(exportComputeResources, { body: bodyOf(inScope(page, definition)) })).jobId;
}

export function groupExport(definition: SearchDefinition): Start {
  return async (api) => (await api.call(exportGroups, { body: bodyOf(definition) })).job_id;
}

export function updateExport(job_id: string, definition: SearchDefinition): Start {
  return async (api) =>
    (await api.call(exportUpdateSensors, { params: { job_id }, body: bodyOf(definition) })).job_id;
}
