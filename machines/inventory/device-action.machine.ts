import {
  actOnDevices,
  previewDeviceAction,
  type DeviceActionType,
} from '../../api/inventory/device-actions';
import type { Client } from '../../api/kit/client';
import { createUpdateJob, MAX_JOB_NAME_LENGTH } from '../../api/sensors/update-jobs';
import { checkText, createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';
import { REQUEST_TOPICS } from '../sensors/requests';
import { DEVICE_ACTIONS, toggleOf, type DeviceAction, type DeviceTarget } from './action-rules';

export interface ActionValues {
  action: DeviceAction;
  /** Exactly the devices that the user was shown the count of. */
  deviceIds: number[];
  /** `automatic` lets the devices' groups decide. */
  policy?: number | 'automatic';
  /** By kit type. */
  versions?: Record<string, string>;
  /** Of a sensor update. */
  name: string;
}

export const actionReachMachine = createResource({
  id: 'action-reach',
  description: 'Which devices an action would reach, and why it would skip the others.',
  load: ({ api }, body: DeviceTarget & { action_type: DeviceActionType }, signal) =>
    api.call(previewDeviceAction, { body, signal }),
});

export const deviceActionMachine = createForm<ActionValues, unknown>({
  id: 'device-action',
  description: 'Confirms an action on one device or many, and puts it in the inbox.',
  validate: ({ action, policy, versions, name }) => ({
    policy: action === 'changePolicy' && policy === undefined ? { kind: 'required' } : undefined,
    versions: action === 'updateSensor' && !versions ? { kind: 'required' } : undefined,
    name: checkText(name, MAX_JOB_NAME_LENGTH),
  }),
  submit: ({ api }, values) => request(api, values),
  topics: () => REQUEST_TOPICS,
});

function request(
  api: Client,
  { action, deviceIds: device_id, policy, versions, name }: ActionValues,
): Promise<unknown> {
  if (versions) {
    const body = {
      name: name.trim() || undefined,
      device_id,
      options: { sensor_version: versions },
    };
    return api.call(createUpdateJob, { body });
  }
  const policyOptions = policy === 'automatic' ? { auto_assign: true } : { policy_id: policy };
  const options = { toggle: toggleOf(action), ...policyOptions };
  return api.call(actOnDevices, {
    body: { action_type: DEVICE_ACTIONS[action].type, device_id, options },
  });
}
