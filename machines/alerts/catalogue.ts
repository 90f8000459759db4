import { MAX_NOTE_LENGTH } from '../../api/alerts/workflow';
import {
  formSamples,
  jobPollSamples,
  queryBarSamples,
  resourceSamples,
  searchSamples,
} from '../kit/chart-samples';
import { entriesFrom, type CatalogueEntry } from '../kit/samples';
import {
  alertDetailsMachine,
  corePreventionMachine,
  deviceAlertsMachine,
  firewallHitsMachine,
  firewallRulesMachine,
} from './alert-details.machine';
import { alertQueryMachine, alertSearchMachine, type AlertPage } from './alert-search.machine';
import {
  alertWorkflowMachine,
  workflowFormMachine,
  workflowPollMachine,
} from './alert-workflow.machine';
import { alertsPage } from './alerts-page';
import { drilldownMachine } from './drilldown.machine';
import { historyMachine, noteFormMachine, notesMachine, type NoteValues } from './notes.machine';
import { closing, drilldownSamples, workflowSamples } from './samples';
import {
  autocloseFormMachine,
  autocloseRulesMachine,
  groupDevicesMachine,
  tagFormMachine,
  threatAlertsMachine,
  threatTagsMachine,
  type AutocloseValues,
  type TagValues,
} from './threat.machine';

const ofAlert = { alert_id: 'alert-1' };
const ofThreat = { threat_id: 'threat-1' };
const ofPolicy = { policy_id: 1 };
const none = { results: [] };
const longest = 'x'.repeat(MAX_NOTE_LENGTH);

function pageOf(total: number): AlertPage {
  return {
    results: [],
    num_found: total,
    num_available: total,
    time_range: { end: '2030-01-15T12:00:00.000Z' },
  };
}

export const alertsCatalogue: CatalogueEntry[] = [
  ...entriesFrom('alerts/alert-search.machine.ts', [
    [alertSearchMachine, searchSamples(alertsPage, pageOf)],
    [alertQueryMachine, queryBarSamples('severity')],
  ]),
  ...entriesFrom('alerts/alert-workflow.machine.ts', [
    [alertWorkflowMachine, workflowSamples],
    [
      workflowFormMachine,
      formSamples({
        valid: closing,
        breaking: { note: `${longest}x` },
        mending: { note: longest },
      }),
    ],
    [workflowPollMachine, jobPollSamples],
  ]),
  ...entriesFrom('alerts/drilldown.machine.ts', [[drilldownMachine, drilldownSamples]]),
  ...entriesFrom('alerts/alert-details.machine.ts', [
    [alertDetailsMachine, resourceSamples(ofAlert, { id: 'alert-1', severity: 8 })],
    [deviceAlertsMachine, resourceSamples(4, none)],
    [corePreventionMachine, resourceSamples(ofPolicy, none)],
    [firewallRulesMachine, resourceSamples(ofPolicy, none)],
    [firewallHitsMachine, resourceSamples('rule-1', none)],
  ]),
  ...entriesFrom('alerts/notes.machine.ts', [
    [historyMachine, resourceSamples(ofAlert, { history: [] })],
    [notesMachine, resourceSamples(ofThreat, none)],
    [
      noteFormMachine,
      formSamples<NoteValues>({
        valid: { subject: ofAlert, parentId: 'note-1', note: 'Confirmed.' },
        breaking: { note: ' ' },
        mending: { note: 'Contained.' },
      }),
    ],
  ]),
  ...entriesFrom('alerts/threat.machine.ts', [
    [threatAlertsMachine, resourceSamples(ofThreat, none)],
    [groupDevicesMachine, resourceSamples({ criteria: { threat_id: ['threat-1'] } }, none)],
    [threatTagsMachine, resourceSamples(ofThreat, { list: ['phishing'] })],
    [
      tagFormMachine,
      formSamples<TagValues>({
        valid: { ...ofThreat, tags: 'phishing,case 12' },
        breaking: { tags: ' , ' },
        mending: { tags: ' phishing , , case 12 ' },
      }),
    ],
    [autocloseRulesMachine, resourceSamples(ofThreat, none)],
    [
      autocloseFormMachine,
      formSamples<AutocloseValues>({
        valid: { ...ofThreat, closureReason: 'RESOLVED_BENIGN_KNOWN_GOOD', comment: '' },
        breaking: { comment: `${longest}x` },
        mending: { comment: longest, closureReason: 'DUPLICATE_CLEANUP' },
      }),
    ],
  ]),
];
