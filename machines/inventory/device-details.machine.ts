// The parts of a device's page. Each loads and fails alone.
import { searchAlerts } from '../../api/alerts/alerts';
import { getDevice } from '../../api/inventory/devices';
import { getDeviceActivity, getDeviceProfile } from '../../api/inventory/profile';
import { explainDevicePolicy } from '../../api/policies/assignment';
import { searchInbox } from '../../api/sensors/inbox';
import { createResource } from '../kit/resource.machine';

const LATEST_ROWS = 10;

export type DeviceParams = { device_id: string | number };

export const deviceMachine = createResource({
  id: 'device',
  description: 'One device, for its page, its side panel or its menu of actions.',
  topic: 'devices',
  load: ({ api }, params: DeviceParams, signal) => api.call(getDevice, { params, signal }),
});

export const devicePolicyMachine = createResource({
  id: 'device-policy',
  description: 'Everything that would give a device a policy, the one in force first.',
  topic: 'devices',
  load: ({ api }, params: DeviceParams, signal) =>
    api.call(explainDevicePolicy, { params, signal }),
});

export const deviceProfileMachine = createResource({
  id: 'device-profile',
  description: 'What a simulated device runs and has installed.',
  topic: 'devices',
  load: ({ api }, params: DeviceParams, signal) => api.call(getDeviceProfile, { params, signal }),
});

export const deviceActivityMachine = createResource({
  id: 'device-activity',
  description: 'The latest processes that a device has reported.',
  topic: 'processes',
  load: ({ api }, params: DeviceParams, signal) => api.call(getDeviceActivity, { params, signal }),
});

export const deviceAlertsMachine = createResource({
  id: 'device-latest-alerts',
  description: "A device's latest alerts, however old.",
  topic: 'alerts',
  load: ({ api }, { device_id }: DeviceParams, signal) => {
    const body = {
      criteria: { device_id: [device_id] },
      time_range: { range: 'all' },
      rows: LATEST_ROWS,
    };
    return api.call(searchAlerts, { body, signal });
  },
});

export const deviceRequestsMachine = createResource({
  id: 'device-requests',
  description: "A device's latest entries in the inbox.",
  topic: 'devices',
  load: ({ api }, { device_id }: DeviceParams, signal) =>
    api.call(searchInbox, { body: { deviceId: device_id, maxRows: LATEST_ROWS }, signal }),
});
