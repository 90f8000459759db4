// Each part of the side panel loads and fails alone.
import { getAlert } from '../../api/alerts/alerts';
import { searchAlertGroups } from '../../api/alerts/groups';
import { summariseFirewallHits } from '../../api/alerts/firewall-hits';
import { getCorePreventionConfigs, getFirewallConfigs } from '../../api/policies/rule-configs';
import { createResource } from '../kit/resource.machine';
import { BY_THREAT } from './alert-search.machine';

const DEVICE_THREAT_ROWS = 25;

export const alertDetailsMachine = createResource({
  id: 'alert-details',
  description: 'The alert in the side panel, which stays open when it leaves the list.',
  topic: 'alerts',
  load: ({ api }, params: { alert_id: string }, signal) => api.call(getAlert, { params, signal }),
});

export const deviceAlertsMachine = createResource({
  id: 'device-alerts',
  description: "All the alerts of the open alert's device, grouped by threat.",
  topic: 'alerts',
  load: ({ api }, deviceId: number, signal) => {
    const body = {
      ...BY_THREAT,
      criteria: { device_id: [deviceId] },
      time_range: { range: 'all' },
      sort: [{ field: 'last_alert_timestamp', order: 'DESC' }],
      rows: DEVICE_THREAT_ROWS,
    };
    return api.call(searchAlertGroups, { body, signal });
  },
});

export const corePreventionMachine = createResource({
  id: 'core-prevention-lookup',
  description:
    "The core prevention settings of an alert's policy, which may since have been deleted.",
  load: ({ api }, params: { policy_id: number }, signal) =>
    api.call(getCorePreventionConfigs, { params, signal }),
});

export const firewallRulesMachine = createResource({
  id: 'firewall-rule-lookup',
  description: "The firewall rules of an alert's policy, which may since have been deleted.",
  load: ({ api }, params: { policy_id: number }, signal) =>
    api.call(getFirewallConfigs, { params, signal }),
});

export const firewallHitsMachine = createResource({
  id: 'firewall-hits',
  description: "How often, and where, an alert's firewall rule has been hit.",
  load: ({ api }, ruleId: string, signal) =>
    api.call(summariseFirewallHits, { body: { rule_ids: [ruleId] }, signal }),
});
