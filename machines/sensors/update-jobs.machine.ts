import type { ResponseOf } from '../../api/kit/route';
import {
  getUpdateJob,
  MAX_JOB_NAME_LENGTH,
  renameUpdateJob,
  searchUpdateJobs,
  searchUpdateSensors,
  type UpdateJob,
} from '../../api/sensors/update-jobs';
import { updateJobLink } from '../inventory/links';
import { updateStatusPage } from '../inventory/sections';
import { checkText, createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';
import { toSearchBodyFromZero, untimedDefinition } from '../kit/search-definition';
import type { SearchPage } from '../kit/search-page';
import { createSearch } from '../kit/search.machine';

export function updateSensorsPage(jobId: string): SearchPage {
  return {
    path: updateJobLink(jobId),
    pageSizeKey: 'sensorUpdatesMaxRows',
    defaults: untimedDefinition('status'),
    scope: { job_id: [jobId] },
  };
}

export const updateJobSearchMachine = createSearch<ResponseOf<typeof searchUpdateJobs>>({
  id: 'sensor-update-search',
  description: 'The sensor updates that touch one section of the inventory.',
  page: updateStatusPage('aws', []),
  topic: 'devices',
  loadRows: ({ api }, definition, signal) =>
    api.call(searchUpdateJobs, { body: toSearchBodyFromZero(definition), signal }),
});

export const updateJobMachine = createResource({
  id: 'sensor-update',
  description: 'One sensor update, with its counts.',
  topic: 'devices',
  load: ({ api }, params: { job_id: string }, signal) => api.call(getUpdateJob, { params, signal }),
});

export const updateSensorSearchMachine = createSearch<ResponseOf<typeof searchUpdateSensors>>({
  id: 'sensor-update-sensors',
  description: 'How one update stands on each of its sensors.',
  page: updateSensorsPage('1'),
  topic: 'devices',
  loadRows({ api }, definition, signal) {
    const { job_id: [job_id = ''] = [], ...criteria } = definition.criteria;
    const body = toSearchBodyFromZero({ ...definition, criteria });
    return api.call(searchUpdateSensors, { params: { job_id }, body, signal });
  },
});

export const renameUpdateMachine = createForm<{ id: number; name: string }, UpdateJob>({
  id: 'sensor-update-rename',
  description: 'Renames a sensor update.',
  validate: ({ name }) => ({ name: checkText(name, MAX_JOB_NAME_LENGTH, true) }),
  submit: ({ api }, { id, name }) =>
    api.call(renameUpdateJob, { params: { job_id: id }, body: { name } }),
  topics: () => ['devices'],
});
