import {
  createSensorGroup,
  deleteSensorGroup,
  listOsVersions,
  MAX_SENSOR_GROUP_TEXT,
  updateSensorGroup,
  type SensorGroupSettings,
} from '../../api/sensors/sensor-groups';
import type { Change } from '../kit/confirm.machine';
import { checkText, createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';

/** Every field is present, even if undefined, so that the server's reasons find theirs. */
export interface SensorGroupValues extends SensorGroupSettings {
  id?: number;
}

export function sensorGroupValues(group?: SensorGroupValues): SensorGroupValues {
  const {
    id,
    name = '',
    policyId = 1,
    os,
    osVersion,
    nameStartsWith,
    orgUnit,
    subnet,
  } = group ?? {};
  return { id, name, policyId, os, osVersion, nameStartsWith, orgUnit, subnet };
}

export const osVersionsMachine = createResource({
  id: 'os-versions',
  description: 'The versions of operating systems that a sensor group can ask for.',
  load: ({ api }, _: undefined, signal) => api.call(listOsVersions, { signal }),
});

export const sensorGroupFormMachine = createForm<SensorGroupValues, unknown>({
  id: 'sensor-group-form',
  description: "Creates or changes a legacy sensor group. A refusal shows the server's reason.",
  validate: ({ name }) => ({ name: checkText(name, MAX_SENSOR_GROUP_TEXT, true) }),
  submit: ({ api }, { id, ...body }) =>
    id === undefined
      ? api.call(createSensorGroup, { body })
      : api.call(updateSensorGroup, { params: { group_id: id }, body }),
  topics: () => ['sensor-settings'],
});

export function sensorGroupDeletion(group_id: number): Change {
  return {
    perform: (api) => api.call(deleteSensorGroup, { params: { group_id } }),
    topics: ['sensor-settings'],
  };
}
