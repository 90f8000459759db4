// A policy's core prevention and firewall settings, as far as alerts need to read them.
import {
  getCorePreventionConfigs,
  getFirewallConfigs,
  summariseFirewallHits,
  type CorePreventionConfig,
  type FirewallConfig,
  type FirewallHits,
} from '../../api/alerts/sensor-rules';
import { alertCatalogue } from '../../api/query/record-fields';
import { handle, type Handler } from '../kit/http/handler';
import { groupBy } from '../kit/lists';
import { requireField } from '../kit/search/request';
import { orgCollection, type Reader } from '../kit/store/collection';
import { requirePolicy } from '../policies/policies';
import { alerts, type StoredAlert } from './alerts';
import { alertSearch } from './search';

const ADDRESSES_LISTED = 5;

/** Clients know these by id, which is the same in every policy. */
export const CORE_PREVENTION = {
  scripting: {
    id: '1f8a5e4b-34f2-4d31-9f8f-87c56facaec8',
    name: 'Advanced Scripting Prevention',
    description: 'Scripts that hide what they do, or run straight from memory.',
  },
  credentials: {
    id: 'ac67fa14-f6be-4df9-93f2-6de0dbd96061',
    name: 'Credential Theft',
    description: 'Reading passwords and hashes out of other processes or the registry.',
  },
  intelligence: {
    id: 'c4ed61b3-d5aa-41a9-814f-0f277451532b',
    name: 'Carbon Black Threat Intel',
    description: 'The behaviour of known campaigns and tools.',
  },
  escalation: {
    id: '88b19232-7ebb-48ef-a198-2a75a282de5d',
    name: 'Privilege Escalation',
    description: 'Gaining rights that the user was not given.',
  },
  evasion: {
    id: '97a03cc2-5796-4864-b16d-790d06bea20d',
    name: 'Defense Evasion',
    description: 'Turning off or blinding the tools that would notice an intruder.',
  },
  persistence: {
    id: '8a16234c-9848-473a-a803-f0f0ffaf5f29',
    name: 'Persistence',
    description: 'Arranging to run again after a restart.',
  },
};

const FIREWALL = {
  id: 'df181779-f623-415d-879e-91c40246535d',
  name: 'Host Based Firewall',
  description: 'Rules for the connections that a device makes and accepts.',
};

/** Where a policy differs from the defaults. */
interface RuleSettings {
  policyId: number;
  /** By the id of a core prevention config. */
  corePrevention: Partial<Record<string, CorePreventionConfig['parameters']>>;
  firewall?: FirewallConfig['parameters'];
}

export const ruleSettings = orgCollection<RuleSettings>({
  name: 'rule-settings',
  idOf: ({ policyId }) => policyId,
});

function settingsOf(records: Reader, policyId: string): RuleSettings | undefined {
  return records.get(ruleSettings, requirePolicy(records, policyId).id);
}

function inheritance(own: object | undefined): { inherited_from: string } {
  return { inherited_from: own ? '' : 'psc:region' };
}

function summarise(rule_id: string, hits: StoredAlert[]): FirewallHits {
  const times = hits.map(({ backend_timestamp }) => backend_timestamp).toSorted();
  const addresses = alertSearch.countValues(
    hits,
    requireField(alertCatalogue, 'netconn_remote_ip'),
    ADDRESSES_LISTED,
  );
  return {
    rule_id,
    hit_count: hits.length,
    device_count: new Set(hits.map(({ device_id }) => device_id)).size,
    first_hit_timestamp: times[0] ?? '',
    last_hit_timestamp: times.at(-1) ?? '',
    remote_addresses: addresses.map(({ value, total }) => ({ address: value, hit_count: total })),
  };
}

export const sensorRuleHandlers: Handler[] = [
  handle(getCorePreventionConfigs, ({ records, params }) => {
    const settings = settingsOf(records, params.policy_id);
    const results = Object.values(CORE_PREVENTION).map((config): CorePreventionConfig => {
      const own = settings?.corePrevention[config.id];
      return {
        ...config,
        ...inheritance(own),
        category: 'core_prevention',
        parameters: own ?? { WindowsAssignmentMode: 'BLOCK' },
      };
    });
    return { results };
  }),

  handle(getFirewallConfigs, ({ records, params }) => {
    const own = settingsOf(records, params.policy_id)?.firewall;
    const parameters = own ?? {
      enable_host_based_firewall: false,
      default_rule: { action: 'ALLOW' as const },
      rule_groups: [],
    };
    return {
      results: [
        { ...FIREWALL, ...inheritance(own), category: 'host_based_firewall' as const, parameters },
      ],
    };
  }),

  handle(summariseFirewallHits, ({ records, body: { rule_ids = [], time_range }, now }) => {
    const criteria = { type: ['HOST_BASED_FIREWALL'], rule_id: rule_ids };
    const hits = alertSearch.filter(records.all(alerts), { criteria, time_range }, now);
    const byRule = groupBy(hits, ({ rule_id = '' }) => rule_id);
    return { results: Array.from(byRule, ([id, ofRule]) => summarise(id, ofRule)) };
  }),
];
