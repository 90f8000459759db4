import { facetAlerts, getAlert, searchAlerts } from '../../api/alerts/alerts';
import { searchAlertGroups } from '../../api/alerts/groups';
import { addAlertNote, getAlertHistory, listThreatNotes } from '../../api/alerts/notes';
import { summariseFirewallHits } from '../../api/alerts/firewall-hits';
import { getCorePreventionConfigs, getFirewallConfigs } from '../../api/policies/rule-configs';
import {
  addThreatTags,
  listAutocloseRules,
  listThreatTags,
  setAutoclose,
} from '../../api/alerts/threats';
import {
  alertDetailsMachine,
  corePreventionMachine,
  deviceAlertsMachine,
  firewallHitsMachine,
  firewallRulesMachine,
} from '../../machines/alerts/alert-details.machine';
import {
  historyMachine,
  noteFormMachine,
  notesMachine,
  type NoteValues,
} from '../../machines/alerts/notes.machine';
import {
  autocloseFormMachine,
  autocloseRulesMachine,
  groupDevicesMachine,
  tagFormMachine,
  threatAlertsMachine,
  threatTagsMachine,
  type AutocloseValues,
  type TagValues,
} from '../../machines/alerts/threat.machine';
import { formModel } from '../kit/charts/form';
import { resourceModel } from '../kit/charts/resource';

const ofAlert = { sends: { params: { alert_id: 'alert-1' } }, reloadsOn: 'alerts' } as const;
const ofThreat = { sends: { params: { threat_id: 'threat-1' } }, reloadsOn: 'alerts' } as const;
const ofPolicy = { sends: { params: { policy_id: 1 } }, reloadsOn: 'everything' } as const;
const criteria = { threat_id: ['threat-1'] };
const required = { kind: 'required' };

export const models = [
  resourceModel(alertDetailsMachine, { route: getAlert, ...ofAlert }),
  resourceModel(historyMachine, { route: getAlertHistory, ...ofAlert }),
  resourceModel(notesMachine, { route: listThreatNotes, ...ofThreat }),
  resourceModel(threatTagsMachine, { route: listThreatTags, ...ofThreat }),
  resourceModel(corePreventionMachine, { route: getCorePreventionConfigs, ...ofPolicy }),
  resourceModel(firewallRulesMachine, { route: getFirewallConfigs, ...ofPolicy }),
  resourceModel(firewallHitsMachine, {
    route: summariseFirewallHits,
    sends: { body: { rule_ids: ['rule-1'] } },
    reloadsOn: 'everything',
  }),
  resourceModel(deviceAlertsMachine, {
    route: searchAlertGroups,
    sends: { body: { criteria: { device_id: [4] }, time_range: { range: 'all' }, rows: 25 } },
    reloadsOn: 'alerts',
  }),
  resourceModel(threatAlertsMachine, {
    route: searchAlerts,
    sends: { body: { criteria, time_range: { range: '-6M' }, rows: 50 } },
    reloadsOn: 'alerts',
  }),
  resourceModel(groupDevicesMachine, {
    route: facetAlerts,
    sends: { body: { criteria, terms: { fields: ['device_id'], rows: 1000 } } },
    reloadsOn: 'everything',
  }),
  resourceModel(autocloseRulesMachine, {
    route: listAutocloseRules,
    sends: { query: { threat_id: 'threat-1' } },
    reloadsOn: 'alerts',
  }),

  formModel<NoteValues>(noteFormMachine, {
    route: addAlertNote,
    changes: ['alerts'],
    bodyFor: ({ note }) => ({ note, parent_id: 'note-1' }),
    problemsOf: ({ note }) => (note === ' ' ? { note: required } : undefined),
  }),
  formModel<TagValues>(tagFormMachine, {
    route: addThreatTags,
    changes: ['alerts'],
    bodyFor: () => ({ tags: ['phishing', 'case 12'] }),
    problemsOf: ({ tags }) => (tags === ' , ' ? { tags: required } : undefined),
  }),
  formModel<AutocloseValues>(autocloseFormMachine, {
    route: setAutoclose,
    changes: ['alerts'],
    bodyFor: ({ closureReason }) => ({
      ...criteria,
      state: 'DISMISSED',
      remediation_state:
        closureReason === 'DUPLICATE_CLEANUP' ? 'cleanup_or_duplicate' : 'known_good',
    }),
    problemsOf: ({ comment }) =>
      comment.length > 20_000 ? { comment: { kind: 'tooLong', max: 20_000 } } : undefined,
  }),
];
