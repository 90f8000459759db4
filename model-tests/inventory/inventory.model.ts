import { searchAlerts } from '../../api/alerts/alerts';
import {
  facetComputeResources,
  searchComputeResources,
} from '../../api/inventory/compute-resources';
import { searchContainers } from '../../api/inventory/containers';
import { actOnDevices, previewDeviceAction } from '../../api/inventory/device-actions';
import {
  facetDevices,
  getDevice,
  searchDevices,
  suggestDeviceTerms,
} from '../../api/inventory/devices';
import { getDeviceActivity, getDeviceProfile } from '../../api/inventory/profile';
import { explainDevicePolicy } from '../../api/policies/assignment';
import { searchInbox } from '../../api/sensors/inbox';
import {
  actionReachMachine,
  deviceActionMachine,
  type ActionValues,
} from '../../machines/inventory/device-action.machine';
import * as details from '../../machines/inventory/device-details.machine';
import * as lists from '../../machines/inventory/device-search.machine';
import { allDevicesPage, containersPage, notEnabledPage } from '../../machines/inventory/sections';
import { formModel } from '../kit/charts/form';
import { queryBarModel } from '../kit/charts/query-bar';
import { resourceModel } from '../kit/charts/resource';
import { searchModel } from '../kit/charts/search';

const ofDevice = { sends: { params: { device_id: 7 } }, reloadsOn: 'devices' } as const;
const withoutSensor = {
  deployment_type: ['AWS'],
  installation_status: ['NOT_INSTALLED', 'PENDING', 'ERROR'],
};

export const models = [
  searchModel(lists.deviceSearchMachine, {
    page: allDevicesPage,
    reloadsOn: 'devices',
    rows: {
      route: searchDevices,
      bodyFor: ({ query, fromRow }) => ({ query, start: fromRow, rows: 50, time_range: undefined }),
    },
    facets: { route: facetDevices, bodyFor: ({ query }) => ({ query, terms: { rows: 50 } }) },
  }),
  queryBarModel(lists.deviceQueryMachine, suggestDeviceTerms, 'sensor_version'),
  searchModel(lists.notEnabledSearchMachine, {
    page: notEnabledPage('aws', []),
    reloadsOn: 'devices',
    rows: {
      route: searchComputeResources,
      bodyFor: ({ query, fromRow }) => ({ query, criteria: withoutSensor, start: fromRow - 1 }),
    },
    facets: {
      route: facetComputeResources,
      bodyFor: ({ query }) => ({ query, criteria: withoutSensor }),
      answerFor: (terms) => ({ terms }),
    },
  }),
  searchModel(lists.containerSearchMachine, {
    page: containersPage,
    reloadsOn: 'devices',
    rows: {
      route: searchContainers,
      bodyFor: ({ query, fromRow }) => ({ query, start: fromRow - 1 }),
    },
  }),

  resourceModel(details.deviceMachine, { route: getDevice, ...ofDevice }),
  resourceModel(details.devicePolicyMachine, { route: explainDevicePolicy, ...ofDevice }),
  resourceModel(details.deviceProfileMachine, { route: getDeviceProfile, ...ofDevice }),
  resourceModel(details.deviceActivityMachine, {
    route: getDeviceActivity,
    ...ofDevice,
    reloadsOn: 'processes',
  }),
  resourceModel(details.deviceAlertsMachine, {
    route: searchAlerts,
    sends: { body: { criteria: { device_id: [7] }, time_range: { range: 'all' } } },
    reloadsOn: 'alerts',
  }),
  resourceModel(details.deviceRequestsMachine, {
    route: searchInbox,
    sends: { body: { deviceId: 7 } },
    reloadsOn: 'devices',
  }),

  resourceModel(actionReachMachine, {
    route: previewDeviceAction,
    sends: { body: { action_type: 'QUARANTINE', device_id: [7, 8] } },
    reloadsOn: 'everything',
  }),
  formModel<ActionValues>(deviceActionMachine, {
    route: actOnDevices,
    bodyFor: () => ({ action_type: 'UPDATE_POLICY', device_id: [7, 8], options: { policy_id: 2 } }),
    changes: ['devices', 'sensor-requests'],
    problemsOf: ({ policy }) => (policy ? undefined : { policy: { kind: 'required' } }),
  }),
];
