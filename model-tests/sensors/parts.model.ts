import { deepEqual, equal, ok } from 'node:assert/strict';
import { getBinarySightingOnDevice } from '../../api/binaries/binaries';
import { searchComputeResources } from '../../api/inventory/compute-resources';
import { listSensorLogs } from '../../api/sensors/diagnostics';
import { findHashHolders, getHashReputation, searchUploads } from '../../api/sensors/file-actions';
import { countInboxValues, searchInbox } from '../../api/sensors/inbox';
import { installSensors, inviteOwners, listKits } from '../../api/sensors/kits';
import { listOsVersions, updateSensorGroup } from '../../api/sensors/sensor-groups';
import * as settingRoutes from '../../api/sensors/settings';
import * as updateRoutes from '../../api/sensors/update-jobs';
import { updateStatusPage } from '../../machines/inventory/sections';
import type { ResultPage } from '../../machines/kit/search.machine';
import {
  inboxPage,
  inboxSearchMachine,
  uploadSearchMachine,
  uploadsPage,
} from '../../machines/sensors/inbox.machine';
import * as installation from '../../machines/sensors/installation.machine';
import * as files from '../../machines/sensors/sensor-files.machine';
import {
  osVersionsMachine,
  sensorGroupFormMachine,
} from '../../machines/sensors/sensor-group-form.machine';
import * as settings from '../../machines/sensors/settings.machine';
import * as updates from '../../machines/sensors/update-jobs.machine';
import { formModel } from '../kit/charts/form';
import { resourceModel } from '../kit/charts/resource';
import { searchModel } from '../kit/charts/search';
import type { Model } from '../kit/model';

const hash = 'ab'.repeat(32);
const once = { reloadsOn: 'everything' } as const;
const asSetting = { reloadsOn: 'sensor-settings' } as const;

const asEntries = (page: unknown): object => ({
  entries: [],
  numHits: (page as ResultPage).num_found,
});
const needsName = ({ name }: { name: string }): object | undefined =>
  name.trim() ? undefined : { name: { kind: 'required' } };

const install = formModel<installation.InstallValues>(installation.installMachine, {
  route: installSensors,
  changes: ['devices', 'sensor-requests'],
  problemsOf: ({ versions }) => (versions ? undefined : { versions: { kind: 'required' } }),
});

const installAsForm: Model = {
  ...install,
  wiring: {
    ...install.wiring,
    'submitting sends the values once'(step) {
      const sent = step.sent(installSensors);
      equal(sent.length, step.after.matches('submitting') ? 1 : 0);
      for (const { body } of sent) {
        ok(body instanceof FormData);
        deepEqual(Object.fromEntries(body), {
          action_type: 'INSTALL',
          install_request: JSON.stringify({
            compute_resources: [{ compute_resource_id: '3' }],
            sensor_types: [{ type: 'RHEL', version: '4.1.2' }],
          }),
        });
      }
    },
  },
};

export const models = [
  searchModel(inboxSearchMachine, {
    page: inboxPage,
    reloadsOn: 'devices',
    rows: {
      route: searchInbox,
      bodyFor: ({ query, fromRow }) => ({
        query,
        fromRow,
        maxRows: 50,
        searchWindow: '-2w',
        sortDefinition: { sortOrder: 'DESC' },
      }),
      answerFor: asEntries,
    },
    facets: {
      route: countInboxValues,
      bodyFor: ({ query }) => ({ query }),
      answerFor: () => ({ entries: [] }),
      requests: 4,
    },
  }),
  searchModel(uploadSearchMachine, {
    page: uploadsPage,
    reloadsOn: 'devices',
    rows: {
      route: searchUploads,
      bodyFor: ({ query, fromRow }) => ({ query, fromRow }),
      answerFor: asEntries,
    },
  }),

  resourceModel(files.hashReputationMachine, {
    route: getHashReputation,
    sends: { params: { hash } },
    ...once,
  }),
  resourceModel(files.hashHoldersMachine, {
    route: findHashHolders,
    sends: { params: { hash }, body: { deviceIds: [7] } },
    ...once,
  }),
  resourceModel(files.hashOnDeviceMachine, {
    route: getBinarySightingOnDevice,
    sends: { params: { hash, device_id: 7 } },
    ...once,
  }),
  resourceModel(files.sensorLogsMachine, {
    route: listSensorLogs,
    sends: { params: { device_id: 7 } },
    reloadsOn: 'devices',
  }),

  searchModel(updates.updateJobSearchMachine, {
    page: updateStatusPage('aws', []),
    reloadsOn: 'devices',
    rows: {
      route: updateRoutes.searchUpdateJobs,
      bodyFor: ({ query, fromRow }) => ({
        query,
        criteria: { deployment_type: ['AWS'] },
        start: fromRow - 1,
      }),
    },
  }),
  resourceModel(updates.updateJobMachine, {
    route: updateRoutes.getUpdateJob,
    sends: { params: { job_id: '1' } },
    reloadsOn: 'devices',
  }),
  searchModel(updates.updateSensorSearchMachine, {
    page: updates.updateSensorsPage('1'),
    reloadsOn: 'devices',
    rows: {
      route: updateRoutes.searchUpdateSensors,
      bodyFor: ({ query, fromRow }) => ({ query, start: fromRow - 1 }),
    },
  }),
  formModel(updates.renameUpdateMachine, {
    route: updateRoutes.renameUpdateJob,
    bodyFor: ({ name }: { name: string }) => ({ name }),
    changes: ['devices'],
    problemsOf: needsName,
  }),

  resourceModel(installation.kitListMachine, { route: listKits, ...once }),
  resourceModel(installation.installTargetsMachine, {
    route: searchComputeResources,
    sends: { body: { criteria: { id: ['3'] }, rows: 10_000 } },
    ...once,
  }),
  installAsForm,
  formModel<installation.InvitationValues>(installation.inviteMachine, {
    route: inviteOwners,
    bodyFor: () => ({ owners: [{ email: 'owner@example.com', os: 'MAC' }] }),
    changes: ['devices'],
    problemsOf: ({ email }) => (email.includes('@') ? undefined : { email: { kind: 'mismatch' } }),
  }),

  resourceModel(settings.companyCodesMachine, {
    route: settingRoutes.getCompanyCodes,
    ...asSetting,
  }),
  resourceModel(settings.autoDeleteMachine, { route: settingRoutes.getAutoDelete, ...asSetting }),
  resourceModel(settings.autoDeregisterMachine, {
    route: settingRoutes.getAutoDeregister,
    ...asSetting,
  }),
  resourceModel(settings.autoInstallMachine, { route: settingRoutes.getAutoInstall, ...asSetting }),
  formModel<settings.IntervalValues>(settings.intervalFormMachine, {
    route: settingRoutes.setAutoDeregister,
    bodyFor: ({ count }) => ({
      vdi: { enabled: true, inactiveInterval: Number(count) * 86_400_000 },
      workload: undefined,
    }),
    changes: ['sensor-settings'],
    problemsOf: ({ count }) =>
      Number(count) > 365 ? { count: { kind: 'outOfRange', min: 1, max: 365 } } : undefined,
  }),

  resourceModel(osVersionsMachine, { route: listOsVersions, ...once }),
  formModel(sensorGroupFormMachine, {
    route: updateSensorGroup,
    bodyFor: ({ name }: { name: string }) => ({ name, policyId: 1 }),
    changes: ['sensor-settings'],
    problemsOf: needsName,
  }),
];
