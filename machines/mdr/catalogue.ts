import { MAX_CUSTOMER_NOTE } from '../../api/mdr/customers';
import {
  emptyPageOf,
  formSamples,
  pollSamples,
  queryBarSamples,
  resourceSamples,
  searchSamples,
} from '../kit/chart-samples';
import { entriesFrom, type CatalogueEntry } from '../kit/samples';
import {
  containmentFormMachine,
  containmentPolicyMachine,
  type ContainmentValues,
} from './containment.machine';
import {
  closeCodesMachine,
  fileReputationMachine,
  neighboursMachine,
  sameThreat,
  sensorActionsMachine,
} from './context.machine';
import {
  customerChoicesMachine,
  customerNoteFormMachine,
  customerSearchMachine,
  namedCustomersMachine,
} from './customers.machine';
import { huntCreationMachine, huntFormMachine, newHuntPollMachine } from './hunt-creation.machine';
import { huntDetailMachine, huntDetailPollMachine } from './hunt-detail.machine';
import { huntPreviewMachine, previewPollMachine } from './hunt-preview.machine';
import type { HuntValues } from './hunt-values';
import {
  customerHuntMachine,
  huntEndingFormMachine,
  huntFeedMachine,
  huntNoteFormMachine,
  huntSearchMachine,
  type EndingValues,
} from './hunts.machine';
import {
  managedHistoryMachine,
  managedNoteFormMachine,
  type ManagedNoteValues,
} from './notes.machine';
import { customersPage, huntsPage, queuePage, rulesPage } from './pages';
import { managedAlertMachine, queueQueryMachine, queueSearchMachine } from './queue.machine';
import { ruleHitsMachine } from './rule-hits.machine';
import { NEW_RULE, type RuleValues } from './rule-values';
import { ruleFormMachine, ruleMachine, ruleSearchMachine } from './rules.machine';
import {
  availableHunt,
  creationSamples,
  detailSamples,
  determining,
  hitsSamples,
  hunting,
  previewSamples,
  previewThat,
  requestThat,
  workflowSamples,
} from './samples';
import type { WorkValues } from './workflow-rules';
import { managedWorkflowMachine, workFormMachine, workPollMachine } from './workflow.machine';

const none = { results: [] };
const place = { org: 'EXAMPLE2', alert_id: 'alert-1' };
const huntReadings = pollSamples({ available: availableHunt, 'not yet': {} });
const likely = { determination: 'LIKELY_THREAT', sub_determination: 'MALWARE' } as const;
const subDetermination = {
  breaking: { sub_determination: undefined },
  mending: { sub_determination: 'RANSOMWARE' },
} as const;

export const mdrCatalogue: CatalogueEntry[] = [
  ...entriesFrom('mdr/workflow.machine.ts', [
    [managedWorkflowMachine, workflowSamples],
    [
      workFormMachine,
      formSamples<WorkValues>({ valid: { ...determining, ...likely }, ...subDetermination }),
    ],
    [
      workPollMachine,
      pollSamples({
        queued: requestThat('QUEUED', 0),
        'in progress': requestThat('IN_PROGRESS', 1),
        completed: requestThat('COMPLETED', 2),
      }),
    ],
  ]),
  ...entriesFrom('mdr/hunt-preview.machine.ts', [
    [huntPreviewMachine, previewSamples],
    [
      previewPollMachine,
      pollSamples({
        new: previewThat('NEW'),
        'in progress': previewThat('IN_PROGRESS'),
        completed: previewThat('COMPLETED'),
        cancelled: previewThat('CANCELLED'),
      }),
    ],
  ]),
  ...entriesFrom('mdr/queue.machine.ts', [
    [queueSearchMachine, searchSamples(queuePage, emptyPageOf)],
    [queueQueryMachine, queryBarSamples('severity')],
    [managedAlertMachine, resourceSamples('alert-1', none)],
  ]),
  ...entriesFrom('mdr/context.machine.ts', [
    [
      neighboursMachine,
      resourceSamples(
        sameThreat({
          id: 'alert-1',
          threat_id: 'threat-1',
          report_name: 'PsExec used',
          process_name: 'c:\\psexec.exe',
        }),
        none,
      ),
    ],
    [closeCodesMachine, resourceSamples({ threat_id: ['threat-1'] }, none)],
    [fileReputationMachine, resourceSamples(['hash-1'], none)],
    [
      sensorActionsMachine,
      resourceSamples({ org_key: 'EXAMPLE2', device_id: 4, environment: 'local' }, { entries: [] }),
    ],
  ]),
  ...entriesFrom('mdr/containment.machine.ts', [
    [containmentPolicyMachine, resourceSamples({ policy_id: 1 }, { id: 1 })],
    [
      containmentFormMachine,
      formSamples<ContainmentValues>({
        valid: {
          action: 'policy_change',
          deviceId: 4,
          sha256: '',
          filename: '',
          description: '',
          policyId: 2,
        },
        breaking: { action: 'policy_change', policyId: undefined },
        mending: { policyId: 3 },
      }),
    ],
  ]),
  ...entriesFrom('mdr/notes.machine.ts', [
    [managedHistoryMachine, resourceSamples(place, { history: [] })],
    [
      managedNoteFormMachine,
      formSamples<ManagedNoteValues>({
        valid: { place, note: 'Seen elsewhere too.', internal: true },
        breaking: { note: ' ' },
        mending: { note: 'Please confirm.' },
      }),
    ],
  ]),
  ...entriesFrom('mdr/rules.machine.ts', [
    [ruleSearchMachine, searchSamples(rulesPage, emptyPageOf)],
    [ruleMachine, resourceSamples({ rule_id: 'rule-1' }, { guid: 'rule-1' })],
    [
      ruleFormMachine,
      formSamples<RuleValues>({
        valid: {
          ...NEW_RULE,
          name: 'Patching',
          conditions: [{ field: 'process_name', isExclusion: false, text: 'a.exe\n\n b.exe ' }],
        },
        breaking: { allOrgs: false },
        mending: { allOrgs: true },
      }),
    ],
  ]),
  ...entriesFrom('mdr/rule-hits.machine.ts', [[ruleHitsMachine, hitsSamples]]),
  ...entriesFrom('mdr/hunt-creation.machine.ts', [
    [huntCreationMachine, creationSamples],
    [
      huntFormMachine,
      formSamples<HuntValues>({
        valid: hunting,
        breaking: { ioc: ' ' },
        mending: { ioc: 'process_name:xmrig' },
      }),
    ],
    [newHuntPollMachine, huntReadings],
  ]),
  ...entriesFrom('mdr/hunt-detail.machine.ts', [
    [huntDetailMachine, detailSamples],
    [huntDetailPollMachine, huntReadings],
  ]),
  ...entriesFrom('mdr/hunts.machine.ts', [
    [huntSearchMachine, searchSamples(huntsPage, emptyPageOf)],
    [huntFeedMachine, resourceSamples({ feed_id: 'feed-1' }, { reports: [] })],
    [customerHuntMachine, resourceSamples({ hunt_id: 'hunt-1' }, availableHunt.hunt)],
    [
      huntEndingFormMachine,
      formSamples<EndingValues>({
        valid: {
          huntId: 'hunt-1',
          ending: 'complete',
          ...likely,
          customerNote: 'Contained.',
          internalNote: '',
        },
        ...subDetermination,
      }),
    ],
    [
      huntNoteFormMachine,
      formSamples({
        valid: { huntId: 'hunt-1', note: 'Widen it.' },
        breaking: { note: ' ' },
        mending: { note: 'Done.' },
      }),
    ],
  ]),
  ...entriesFrom('mdr/customers.machine.ts', [
    [customerSearchMachine, searchSamples(customersPage, emptyPageOf)],
    [customerChoicesMachine, resourceSamples('Clin (', none)],
    [namedCustomersMachine, resourceSamples(['EXAMPLE2'], none)],
    [
      customerNoteFormMachine,
      formSamples({
        valid: { org: 'EXAMPLE2', note: 'Call first.' },
        breaking: { note: 'x'.repeat(MAX_CUSTOMER_NOTE + 1) },
        mending: { note: 'x'.repeat(MAX_CUSTOMER_NOTE) },
      }),
    ],
  ]),
];
