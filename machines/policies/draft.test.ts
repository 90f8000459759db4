import { expect, test } from 'vitest';
import { newFirewallGroup, newFirewallRule, withConfig, withNewRule, withSetting } from './draft';
import { listChanges, toUpdate } from './draft-changes';
import { faultySections } from './draft-problems';
import { sampleFirewall, samplePolicy } from './samples';

const edited = (changes, policy = samplePolicy) => ({ ...policy, ...changes });
const group = {
  ...newFirewallGroup([]),
  name: 'Shells',
  rules: [{ ...newFirewallRule([]), name: 'SSH' }],
};

function withFirewall(enable_host_based_firewall, action, rule_groups = [group]) {
  const parameters = { enable_host_based_firewall, default_rule: { action }, rule_groups };
  return edited(withConfig(samplePolicy, { ...sampleFirewall, parameters }));
}

test('a setting that is only spelt another way is no change', () => {
  const changesTo = (value) =>
    listChanges(samplePolicy, edited(withSetting(samplePolicy, 'LOGGING_LEVEL', value)));
  expect(changesTo(false)).toEqual([]);
  expect(changesTo(true)).toMatchObject([{ section: 'sensor', before: false, after: true }]);
});

test('only what changed is sent', () => {
  const rules = [];
  expect(toUpdate(samplePolicy, edited({ rules }), true)).toEqual({
    rules,
    sensor_settings: [],
    rule_configs: [],
  });
});

test.each([
  [false, 'ALLOW', true],
  [false, 'BLOCK', false],
  [true, 'ALLOW', false],
])(
  'a firewall that is on: %s, with the default rule %s, is removed: %s',
  (isOn, action, isRemoved) => {
    const [original, working] = [withFirewall(true, 'BLOCK'), withFirewall(isOn, action)];
    expect(listChanges(original, working).some(({ kind }) => kind === 'firewallRemoved')).toBe(
      isRemoved,
    );
    expect(toUpdate(original, working, true).rule_configs[0].parameters.rule_groups).toEqual(
      isRemoved ? [] : [group],
    );
  },
);

test('blank and repeated rules, and bad addresses, are found in their sections', () => {
  expect(faultySections(withFirewall(true, 'ALLOW'))).toEqual([]);
  expect(faultySections(edited(withNewRule(samplePolicy, 'isolation')))).toEqual(['isolation']);
  const [rule] = samplePolicy.rules;
  expect(faultySections(edited({ rules: [rule, { ...rule, id: -1, action: 'ALLOW' }] }))).toEqual([
    'allow',
  ]);
  const rules = [{ ...group.rules[0], remote_ip_address: '10.0.0.0/33' }];
  expect(faultySections(withFirewall(true, 'ALLOW', [{ ...group, rules }]))).toEqual(['firewall']);
});
