import type { FirewallRule } from '../../../api/policies/firewall';
import {
  readAddress,
  readAddresses,
  readPorts,
  type Range,
} from '../../../api/policies/network-ranges';
import { DEFAULT_RULE_ID, type Firewall } from '../firewall';
import { pathTest } from '../rule-queries';
import type { Connection } from './deeds';
import type { Verdict } from './verdicts';

export interface Attempt extends Connection {
  path: string;
  localAddress: string | null;
}

const BLOCKED_BY_DEFAULT: Verdict = {
  cause: { kind: 'firewall', id: DEFAULT_RULE_ID, groupId: DEFAULT_RULE_ID, name: 'Default rule' },
  action: 'DENY',
  isAlerted: false,
};

/** The first rule that matches decides. One in test mode alerts, and leaves the decision to the next. */
export function firewallFilter(firewall: Firewall): (attempt: Attempt) => Verdict[] {
  if (!firewall.isEnabled) return () => [];
  const rules = firewall.groups.flatMap(({ ruleset_id: groupId, rules: own }) =>
    own.filter(({ enabled }) => enabled).map((rule) => ({ rule, groupId, matches: testOf(rule) })),
  );
  return (attempt) => {
    const verdicts: Verdict[] = [];
    for (const { rule, groupId, matches } of rules) {
      if (!matches(attempt)) continue;
      const { rule_access_check_guid: id, name, action } = rule;
      const cause = { kind: 'firewall', id, groupId, name } as const;
      if (rule.test_mode) verdicts.push({ cause, action: 'ALLOW_AND_LOG', isAlerted: true });
      else if (action === 'ALLOW') return verdicts;
      else return [{ cause, action: 'DENY', isAlerted: action === 'BLOCK_ALERT' }];
    }
    return firewall.defaultAction === 'BLOCK' ? [BLOCKED_BY_DEFAULT] : verdicts;
  };
}

function testOf(rule: FirewallRule): (attempt: Attempt) => boolean {
  const isRemoteAddress = rangeTest(rule.remote_ip_address, readAddresses);
  const isRemotePort = rangeTest(rule.remote_port_ranges, readPorts);
  const isLocalAddress = rangeTest(rule.local_ip_address, readAddresses);
  const isLocalPort = rangeTest(rule.local_port_ranges, readPorts);
  const isApplication = pathTest(rule.application_path);
  return (attempt) =>
    rule.protocol === attempt.protocol &&
    (rule.direction === 'BOTH' || rule.direction === attempt.direction) &&
    isRemoteAddress(attempt.remoteAddress) &&
    isRemotePort(attempt.remotePort) &&
    isLocalPort(attempt.localPort) &&
    isLocalAddress(readAddress(attempt.localAddress ?? '')) &&
    isApplication(attempt.path);
}

function rangeTest(
  text: string,
  read: (text: string) => Range[] | undefined,
): (value: bigint | undefined) => boolean {
  if (text === '*') return () => true;
  const ranges = read(text) ?? [];
  return (value) =>
    value !== undefined && ranges.some(([first, last]) => first <= value && value <= last);
}
