import {
  actOnBenchmarkDevices,
  actOnBenchmarkSet,
  cloneBenchmarkSet,
  deleteBenchmarkSet,
  MAX_SET_NAME,
  updateBenchmarkSet,
} from '../../api/compliance/benchmark-sets';
import { acknowledgeBundleUpdate, type BundleUpdate } from '../../api/compliance/bundles';
import { searchWorkloads } from '../../api/compliance/results';
import { updateComplianceSettings } from '../../api/compliance/settings';
import type { DeploymentType } from '../../api/inventory/devices';
import type { ResponseOf } from '../../api/kit/route';
import { MAX_REACHABLE_ROWS, type SearchFilters } from '../../api/kit/search';
import type { Change } from '../kit/confirm.machine';
import { checkText, createForm } from '../kit/form.machine';
import { checkSchedule, toRule, type ScheduleValues } from '../kit/schedule-values';
import type { Topic } from '../kit/services';

const topics: Topic[] = ['compliance'];

export interface SetValues {
  purpose: 'edit' | 'duplicate';
  set_id: string;
  name: string;
  deployment_type: DeploymentType[];
}

export const setFormMachine = createForm<SetValues, unknown>({
  id: 'benchmark-set-form',
  description: 'Edits or duplicates a benchmark set.',
  validate: ({ name, deployment_type }) => ({
    name: checkText(name, MAX_SET_NAME, true),
    deployment_type: deployment_type.length > 0 ? undefined : { kind: 'required' },
  }),
  submit: ({ api }, { purpose, set_id, ...body }) =>
    api.call(purpose === 'edit' ? updateBenchmarkSet : cloneBenchmarkSet, {
      params: { set_id },
      body,
    }),
  topics: () => topics,
});

export interface ScanValues extends ScheduleValues {
  scan_timezone: string;
}

export const scheduleFormMachine = createForm<ScanValues, unknown>({
  id: 'compliance-schedule-form',
  description: 'Sets when enabled benchmark sets are assessed.',
  validate: checkSchedule,
  submit: ({ api }, values) =>
    api.call(updateComplianceSettings, {
      body: { scan_schedule: toRule(values) ?? '', scan_timezone: values.scan_timezone },
    }),
  topics: () => topics,
});

export interface DeviceActionValues {
  set_id: string;
  action: 'REASSESS' | 'EXCLUDE' | 'INCLUDE';
  /** The filters that find the ticked rows. */
  devices: SearchFilters;
  reason: string;
}

export const deviceActionMachine = createForm<
  DeviceActionValues,
  ResponseOf<typeof actOnBenchmarkDevices>
>({
  id: 'compliance-device-action',
  description: 'Reassesses, excludes or includes the ticked devices of a set.',
  validate: ({ reason }) => ({ reason: checkText(reason, MAX_SET_NAME) }),
  async submit({ api }, { set_id, devices, ...action }) {
    const params = { set_id };
    const { results } = await api.call(searchWorkloads, {
      params,
      body: { ...devices, rows: MAX_REACHABLE_ROWS },
    });
    return api.call(actOnBenchmarkDevices, {
      params,
      body: { ...action, device_ids: results.map(({ id }) => id) },
    });
  },
  topics: () => topics,
});

export type SetAction = 'ENABLE' | 'DISABLE' | 'REASSESS';

export function setAction(set_id: string, action: SetAction): Change {
  return {
    perform: (api) => api.call(actOnBenchmarkSet, { params: { set_id }, body: { action } }),
    topics,
  };
}

export function setDeletion(set_id: string): Change {
  return { perform: (api) => api.call(deleteBenchmarkSet, { params: { set_id } }), topics };
}

export function acknowledgement({ bundle_id, new_version: version }: BundleUpdate): Change {
  return {
    perform: (api) => api.call(acknowledgeBundleUpdate, { params: { bundle_id, version } }),
    topics,
  };
}
