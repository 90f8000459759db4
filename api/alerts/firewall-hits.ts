// How often a firewall rule has been hit.
import { z } from 'zod';
import { optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { timeRange } from '../kit/time-range';

const firewallHits = z.object({
  rule_id: z.string(),
  hit_count: z.int(),
  device_count: z.int(),
  first_hit_timestamp: z.string(),
  last_hit_timestamp: z.string(),
  /** The five most common. */
  remote_addresses: z.array(z.object({ address: z.string(), hit_count: z.int() })),
});

export type FirewallHits = z.output<typeof firewallHits>;

export const summariseFirewallHits = defineRoute({
  method: 'POST',
  path: '/hbfw-api/v1/orgs/{org}/hits/summary',
  summary: 'Count the alerts of firewall rules, in the last two weeks by default',
  access: { scope: 'org', permission: 'org.alerts:READ', entitlement: 'endpoint-defense' },
  body: z.object({
    rule_ids: optional(z.array(z.string()).max(1000)),
    time_range: optional(timeRange),
  }),
  response: z.object({ results: z.array(firewallHits) }),
});
