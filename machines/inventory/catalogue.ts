import {
  emptyPageOf,
  formSamples,
  queryBarSamples,
  resourceSamples,
  searchSamples,
} from '../kit/chart-samples';
import type { CatalogueEntry } from '../kit/samples';
import {
  actionReachMachine,
  deviceActionMachine,
  type ActionValues,
} from './device-action.machine';
import {
  deviceActivityMachine,
  deviceAlertsMachine,
  deviceMachine,
  devicePolicyMachine,
  deviceProfileMachine,
  deviceRequestsMachine,
} from './device-details.machine';
import {
  containerSearchMachine,
  deviceQueryMachine,
  deviceSearchMachine,
  notEnabledSearchMachine,
} from './device-search.machine';
import { allDevicesPage, containersPage, notEnabledPage } from './sections';

const lists = 'inventory/device-search.machine.ts';
const actions = 'inventory/device-action.machine.ts';

export const inventoryCatalogue: CatalogueEntry[] = [
  {
    machine: deviceSearchMachine,
    source: lists,
    samples: searchSamples(allDevicesPage, emptyPageOf),
  },
  { machine: deviceQueryMachine, source: lists, samples: queryBarSamples('sensor_version') },
  {
    machine: notEnabledSearchMachine,
    source: lists,
    samples: searchSamples(notEnabledPage('aws', []), emptyPageOf),
  },
  {
    machine: containerSearchMachine,
    source: lists,
    samples: searchSamples(containersPage, emptyPageOf, { hasFacets: false }),
  },
  ...[
    deviceMachine,
    devicePolicyMachine,
    deviceProfileMachine,
    deviceActivityMachine,
    deviceAlertsMachine,
    deviceRequestsMachine,
  ].map((machine) => ({
    machine,
    source: 'inventory/device-details.machine.ts',
    samples: resourceSamples({ device_id: 7 }, { id: 7 }),
  })),
  {
    machine: actionReachMachine,
    source: actions,
    samples: resourceSamples({ action_type: 'QUARANTINE', device_id: [7, 8] }, { device_ids: [7] }),
  },
  {
    machine: deviceActionMachine,
    source: actions,
    samples: formSamples<ActionValues>({
      valid: { action: 'changePolicy', deviceIds: [7, 8], policy: 2, name: '' },
      breaking: { policy: undefined },
      mending: { policy: 2 },
    }),
  },
];
