import { actOnDevices } from '../../api/inventory/device-actions';
import { lookUpFiles, searchCustomerInbox } from '../../api/mdr/context';
import { addManagedNote, getManagedHistory } from '../../api/mdr/notes';
import { facetQueue, searchQueue, suggestQueueTerms } from '../../api/mdr/queue';
import { getPolicy } from '../../api/policies/policies';
import {
  containmentFormMachine,
  containmentPolicyMachine,
  type ContainmentValues,
} from '../../machines/mdr/containment.machine';
import {
  closeCodesMachine,
  fileReputationMachine,
  neighboursMachine,
  sensorActionsMachine,
} from '../../machines/mdr/context.machine';
import {
  managedHistoryMachine,
  managedNoteFormMachine,
  type ManagedNoteValues,
} from '../../machines/mdr/notes.machine';
import { queuePage } from '../../machines/mdr/pages';
import {
  managedAlertMachine,
  queueQueryMachine,
  queueSearchMachine,
} from '../../machines/mdr/queue.machine';
import { validatedSearchModel } from '../alerts/alert-search.model';
import { formModel } from '../kit/charts/form';
import { queryBarModel } from '../kit/charts/query-bar';
import { resourceModel } from '../kit/charts/resource';

const required = { kind: 'required' };

export const models = [
  validatedSearchModel(queueSearchMachine, {
    page: queuePage,
    rows: searchQueue,
    facets: facetQueue,
    criteria: { mdr_workflow_status: ['UNCLAIMED', 'IN_PROGRESS', 'PENDING_RESPONSE'] },
  }),
  queryBarModel(queueQueryMachine, suggestQueueTerms, 'severity'),
  resourceModel(managedAlertMachine, {
    route: searchQueue,
    sends: { body: { criteria: { id: ['alert-1'] } } },
    reloadsOn: 'alerts',
  }),

  resourceModel(neighboursMachine, {
    route: searchQueue,
    sends: {
      body: {
        criteria: { report_name: ['PsExec used'], process_name: ['psexec.exe'] },
        exclusions: { id: ['alert-1'] },
        time_range: { range: '-7d' },
        rows: 10,
      },
    },
    reloadsOn: 'alerts',
  }),
  resourceModel(closeCodesMachine, {
    route: facetQueue,
    sends: {
      body: {
        criteria: { threat_id: ['threat-1'], mdr_workflow_change_timestamp: { range: '-1d' } },
      },
    },
    reloadsOn: 'alerts',
  }),
  resourceModel(fileReputationMachine, {
    route: lookUpFiles,
    sends: { body: { ids: ['hash-1'] } },
    reloadsOn: 'everything',
  }),
  resourceModel(sensorActionsMachine, {
    route: searchCustomerInbox,
    sends: {
      org: 'EXAMPLE2',
      headers: { 'X-Environment': 'local' },
      body: { deviceId: 4, maxRows: 10 },
    },
    reloadsOn: 'devices',
  }),

  resourceModel(containmentPolicyMachine, {
    route: getPolicy,
    sends: { params: { policy_id: 1 } },
    reloadsOn: 'everything',
  }),
  formModel<ContainmentValues>(containmentFormMachine, {
    route: actOnDevices,
    changes: ['devices'],
    bodyFor: ({ policyId }) => ({
      action_type: 'UPDATE_POLICY',
      device_id: [4],
      options: { policy_id: policyId },
    }),
    problemsOf: ({ policyId }) => (policyId ? undefined : { policyId: required }),
  }),

  resourceModel(managedHistoryMachine, {
    route: getManagedHistory,
    sends: { org: 'EXAMPLE2', params: { alert_id: 'alert-1' } },
    reloadsOn: 'alerts',
  }),
  formModel<ManagedNoteValues>(managedNoteFormMachine, {
    route: addManagedNote,
    changes: ['alerts'],
    bodyFor: ({ note }) => ({ note, internal: true }),
    problemsOf: ({ note }) => (note.trim() ? undefined : { note: required }),
  }),
];
