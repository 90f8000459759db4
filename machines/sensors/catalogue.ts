import type { SensorGroup } from '../../api/sensors/sensor-groups';
import { updateStatusPage } from '../inventory/sections';
import {
  emptyPageOf,
  formSamples,
  pollSamples,
  resourceSamples,
  searchSamples,
} from '../kit/chart-samples';
import { done, entriesFrom, samplesFor, type CatalogueEntry } from '../kit/samples';
import { inboxPage, inboxSearchMachine, uploadSearchMachine, uploadsPage } from './inbox.machine';
import {
  installMachine,
  installTargetsMachine,
  inviteMachine,
  kitListMachine,
  type InstallValues,
} from './installation.machine';
import {
  hashHoldersMachine,
  hashOnDeviceMachine,
  hashReputationMachine,
  sensorLogsMachine,
} from './sensor-files.machine';
import {
  osVersionsMachine,
  sensorGroupFormMachine,
  sensorGroupValues,
} from './sensor-group-form.machine';
import { sensorGroupsMachine } from './sensor-groups.machine';
import {
  autoDeleteMachine,
  autoDeregisterMachine,
  autoInstallMachine,
  companyCodesMachine,
  intervalFormMachine,
  type IntervalValues,
} from './settings.machine';
import { trafficMachine, trafficPollMachine } from './traffic.machine';
import {
  renameUpdateMachine,
  updateJobMachine,
  updateJobSearchMachine,
  updateSensorSearchMachine,
  updateSensorsPage,
} from './update-jobs.machine';

const withoutFacets = { hasFacets: false };
const hash = 'ab'.repeat(32);

const groups = ['Finance', 'Servers', 'Everyone'].map((name, index): SensorGroup => ({
  id: index + 1,
  name,
  position: index + 1,
  policyId: 1,
  policyName: 'Standard',
  numDevices: 4,
}));

export const sensorsCatalogue: CatalogueEntry[] = [
  ...entriesFrom('sensors/inbox.machine.ts', [
    [inboxSearchMachine, searchSamples(inboxPage, emptyPageOf)],
    [uploadSearchMachine, searchSamples(uploadsPage, emptyPageOf, withoutFacets)],
  ]),

  ...entriesFrom('sensors/traffic.machine.ts', [
    [
      trafficMachine,
      samplesFor<typeof trafficMachine>({
        starts: { opened: {} },
        events: [
          { type: 'traffic.counted', label: 'first', count: 2, isFirst: true },
          { type: 'traffic.counted', label: 'later', count: 1, isFirst: false },
          done('poll', { ending: 'done', answer: { num_under_way: 0 } }, 'done'),
          done('poll', { ending: 'timedOut', answer: { num_under_way: 1 } }, 'timed out'),
          done('poll', { ending: 'failed' }, 'failed'),
        ],
        key: ({ count }) => count,
        // A poll's first count comes before its others.
        allows: ({ context: { count } }, { type, label }) =>
          type === 'traffic.counted' ? count === (label === 'first' ? 0 : 2) : count === 0,
      }),
    ],
    [trafficPollMachine, pollSamples({ busy: { num_under_way: 1 }, quiet: { num_under_way: 0 } })],
  ]),

  ...entriesFrom('sensors/sensor-files.machine.ts', [
    [hashReputationMachine, resourceSamples({ hash }, { reputation: 'NOT_LISTED' })],
    [hashHoldersMachine, resourceSamples({ hash, deviceIds: [7] }, { device_ids: [7] })],
    [hashOnDeviceMachine, resourceSamples({ hash, device_id: 7 }, { num_devices: 1 })],
    [sensorLogsMachine, resourceSamples({ device_id: 7 }, { files: [] })],
  ]),

  ...entriesFrom('sensors/update-jobs.machine.ts', [
    [
      updateJobSearchMachine,
      searchSamples(updateStatusPage('aws', []), emptyPageOf, withoutFacets),
    ],
    [updateJobMachine, resourceSamples({ job_id: '1' }, { id: 1 })],
    [updateSensorSearchMachine, searchSamples(updateSensorsPage('1'), emptyPageOf, withoutFacets)],
    [
      renameUpdateMachine,
      formSamples({
        valid: { id: 1, name: 'Servers' },
        breaking: { name: ' ' },
        mending: { name: 'Pilot' },
      }),
    ],
  ]),

  ...entriesFrom('sensors/installation.machine.ts', [
    [kitListMachine, resourceSamples(undefined, { publishedKits: {} })],
    [installTargetsMachine, resourceSamples({ criteria: { id: ['3'] } }, { results: [] })],
    [
      installMachine,
      formSamples<InstallValues>({
        valid: { resourceIds: ['3'], versions: { RHEL: '4.1.2' } },
        breaking: { versions: undefined },
        mending: { versions: { RHEL: '4.1.2' } },
      }),
    ],
    [
      inviteMachine,
      formSamples({
        valid: { email: 'owner@example.com', firstName: '', lastName: '', os: 'MAC' },
        breaking: { email: 'owner' },
        mending: { email: ' owner@example.com ' },
      }),
    ],
  ]),

  ...entriesFrom('sensors/settings.machine.ts', [
    [companyCodesMachine, resourceSamples(undefined, {})],
    [autoDeleteMachine, resourceSamples(undefined, {})],
    [autoDeregisterMachine, resourceSamples(undefined, {})],
    [autoInstallMachine, resourceSamples(undefined, {})],
    [
      intervalFormMachine,
      formSamples<IntervalValues>({
        valid: { setting: 'vdi', enabled: true, count: '7', unit: 'days' },
        breaking: { count: '366' },
        mending: { count: '365' },
      }),
    ],
  ]),

  ...entriesFrom('sensors/sensor-group-form.machine.ts', [
    [osVersionsMachine, resourceSamples(undefined, { osVersions: [] })],
    [
      sensorGroupFormMachine,
      formSamples({
        valid: sensorGroupValues(groups[0]),
        breaking: { name: '' },
        mending: { name: 'Accounts' },
      }),
    ],
  ]),

  ...entriesFrom('sensors/sensor-groups.machine.ts', [
    [
      sensorGroupsMachine,
      samplesFor<typeof sensorGroupsMachine>({
        starts: { opened: {} },
        events: [
          done('load', { groups, isPending: false }, 'processed'),
          done('load', { groups, isPending: true }, 'pending'),
          { type: 'group.moved', index: 1, step: -1 },
          done('reorder', undefined),
          done('process', undefined),
        ],
        key: ({ waitedMs }) => waitedMs,
        // Deep into the wait, only the poll itself goes on.
        allows: ({ context }, { type }) =>
          context.waitedMs <= 10_000 || /^xstate\.(?:after|done)/.test(type),
      }),
    ],
  ]),
];
