import { summariseFirewallHits, type FirewallHits } from '../../api/alerts/firewall-hits';
import { alertCatalogue } from '../../api/query/record-fields';
import { handle, type Handler } from '../kit/http/handler';
import { groupBy } from '../kit/lists';
import { requireField } from '../kit/search/request';
import { alerts, type StoredAlert } from './alerts';
import { alertSearch } from './search';

const ADDRESSES_LISTED = 5;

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

export const firewallHitHandlers: Handler[] = [
  handle(summariseFirewallHits, ({ records, body: { rule_ids = [], time_range }, now }) => {
    const criteria = { type: ['HOST_BASED_FIREWALL'], rule_id: rule_ids };
    const hits = alertSearch.filter(records.all(alerts), { criteria, time_range }, now);
    const byRule = groupBy(hits, ({ rule_id = '' }) => rule_id);
    return { results: Array.from(byRule, ([id, ofRule]) => summarise(id, ofRule)) };
  }),
];
