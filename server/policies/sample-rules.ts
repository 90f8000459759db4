// The rules that the sample company has added lately. None of them touches its routine work.
import { DAY } from '../../api/kit/time-range';
import type { GroupRuleRequest, RuleGroupRequest } from '../../api/policies/rule-groups';
import type { Operation, RuleAction, RuleTerms } from '../../api/policies/rules';
import type { SampleContext } from '../kit/sample';
import { policies, requirePolicy } from './policies';
import { associate, putGroupRule, putRuleGroup, requireRuleGroup } from './rule-groups';
import { numberRules } from './rules';
import { samplePolicyId, type SamplePolicy } from './sample';

function onPath(value: string, operation: Operation, action: RuleAction): RuleTerms {
  return { application: { type: 'NAME_PATH', value }, operation, action };
}

function onReputation(value: string, operation: Operation, action: RuleAction): RuleTerms {
  return { application: { type: 'REPUTATION', value }, operation, action };
}

const RULES: [SamplePolicy, RuleTerms[]][] = [
  [
    'Restricted',
    [
      onReputation('NOT_LISTED', 'RUN', 'DENY'),
      onReputation('SUSPECT_MALWARE', 'RUN', 'TERMINATE'),
      onPath('powershell.exe, pwsh.exe', 'NETWORK', 'DENY'),
    ],
  ],
  ['Servers', [onPath('c:\\program files\\backup\\**', 'BYPASS_ALL', 'IGNORE')]],
  ['Privileged access', [onReputation('NOT_LISTED', 'CODE_INJECTION', 'TERMINATE')]],
  [
    'Developers',
    [
      onPath('c:\\users\\*\\src\\**', 'RUN', 'ALLOW'),
      onPath('**\\nodejs\\node.exe', 'INVOKE_CMD_INTERPRETER', 'ALLOW'),
    ],
  ],
];

const GROUPS: (RuleGroupRequest & { rules: GroupRuleRequest[]; users: SamplePolicy[] })[] = [
  {
    name: 'Unwanted software',
    description: 'Adware and the like, on every device.',
    is_global: true,
    rules: [
      onReputation('ADWARE', 'RUN', 'DENY'),
      { ...onReputation('PUP', 'RUN', 'DENY'), reporting_action: 'REPORT' },
    ],
    users: [],
  },
  {
    name: 'Script hosts',
    description: 'Old script hosts have no business on the network.',
    rules: [
      { ...onPath('mshta.exe', 'NETWORK', 'TERMINATE'), apply_to_descendent_processes: true },
      onPath('cscript.exe, wscript.exe', 'NETWORK', 'DENY'),
    ],
    users: ['Restricted', 'Privileged access'],
  },
  {
    name: 'Debuggers',
    description: 'These read and change other processes for a living.',
    rule_config_category: 'permissions',
    rules: [onPath('windbg.exe, gdb, lldb', 'BYPASS_API', 'IGNORE')],
    users: ['Developers'],
  },
];

export async function addSampleRules({ org, now }: SampleContext): Promise<void> {
  const author = { name: 'SAMPLE_DATA', now: now - 10 * DAY };
  await org.transact((records) => {
    for (const [name, added] of RULES) {
      const policy = requirePolicy(records, samplePolicyId(records, name));
      const rules = numberRules(records, [...policy.rules, ...added], policy.rules);
      records.put(policies, { ...policy, rules });
    }
    for (const { rules, users, ...request } of GROUPS) {
      const group = putRuleGroup(records, request, author);
      for (const rule of rules)
        putGroupRule(records, requireRuleGroup(records, group.id), rule, author);
      for (const name of users)
        associate(
          records,
          requirePolicy(records, samplePolicyId(records, name)),
          [group],
          author.now,
        );
    }
  });
}
