import { ApiError } from '../../api/kit/errors';
import type { CopyOutcome } from '../../api/policies/rules';
import {
  emptyPageOf,
  formSamples,
  pollSamples,
  resourceSamples,
  searchSamples,
} from '../kit/chart-samples';
import { toFailure } from '../kit/failure';
import {
  done,
  entriesFrom,
  failed,
  samplesFor,
  SERVER_ERROR,
  type CatalogueEntry,
  type Start,
} from '../kit/samples';
import { newFirewallGroup } from './draft';
import * as admin from './policy-admin.machine';
import { policyEditMachine, type PolicyNews } from './policy-edit.machine';
import { policyListMachine, wholePoliciesMachine } from './policy-list.machine';
import * as rapid from './rapid-configs.machine';
import { ruleCopyMachine } from './rule-copy.machine';
import * as groups from './rule-groups.machine';
import { ruleTestMachine, ruleTestPollMachine } from './rule-test.machine';
import { sampleFirewall, samplePolicy, sampleRule } from './samples';

const describe = ({ kind }: PolicyNews): { message: string; isError: boolean } => ({
  message: kind,
  isError: kind !== 'saved',
});

function opened(
  mayChangeFirewall: boolean,
): Start<{ policyId: string; mayChangeFirewall: boolean; describe: typeof describe }> {
  return {
    address: '/enforce/policies/2',
    input: () => ({ policyId: '2', mayChangeFirewall, describe }),
  };
}

const parameters = { ...sampleFirewall.parameters, enable_host_based_firewall: true };
const renamed = { name: 'Hosts', rule_configs: [{ ...sampleFirewall, parameters }] };

const editSamples = samplesFor<typeof policyEditMachine>({
  starts: { 'an administrator': opened(true), 'without the firewall permission': opened(false) },
  events: [
    done('load', samplePolicy),
    { type: 'section.unlocked', section: 'firewall' },
    { type: 'draft.edited', label: 'renamed', changes: renamed },
    { type: 'draft.edited', label: 'nameless', changes: { name: ' ' } },
    { type: 'draft.edited', label: 'as it was', changes: samplePolicy },
    { type: 'leave.attempted', destination: '/alerts' },
    done('save', { ...samplePolicy, ...renamed }),
    failed(
      'save',
      new ApiError(409, 'POLICY_NAME_CONFLICT', 'A policy named Hosts already exists.'),
    ),
    failed('save', SERVER_ERROR),
    done('readUploads', true),
    done('saveUploads', undefined),
  ],
  key: ({ copies, uploadsBinaries }) => [
    copies?.original.name,
    copies?.working.name,
    uploadsBinaries,
  ],
  // The two regions do not affect each other, and a saved policy starts the same paths again.
  allows({ value: { draft, uploads }, context: { copies, uploadsBinaries } }, { type, label }) {
    if (/uploads/i.test(type)) return draft === 'loading';
    if (uploads !== 'loading' || uploadsBinaries || copies?.original.name === renamed.name)
      return false;
    return draft !== 'saved' || label !== 'as it was';
  },
});

const copied: CopyOutcome = {
  success: true,
  num_applied: 2,
  num_conflicts: 0,
  failed_policy_ids: [],
  conflicts: [],
};
const conflict = {
  policy_id: 3,
  policy_name: 'Developers',
  old_rule: { ...sampleRule, id: 7, required: false, action: 'ALLOW' },
  new_rule: sampleRule,
};

const copySamples = samplesFor<typeof ruleCopyMachine>({
  starts: {
    opened: {
      input: () => ({
        rule: sampleRule,
        describe: ({ num_applied }) => ({ message: `Copied to ${num_applied}.`, isError: false }),
      }),
    },
  },
  events: [
    { type: 'targets.changed', label: 'two', targetIds: [3, 4] },
    { type: 'targets.changed', label: 'none', targetIds: [] },
    done('dryRun', copied, 'no conflict'),
    done('dryRun', { ...copied, num_conflicts: 1, conflicts: [conflict] }, 'a conflict'),
    { type: 'conflicts.resolved', label: 'replace', mode: 'TAKE_NEW' },
    { type: 'conflicts.resolved', label: 'keep', mode: 'TAKE_OLD' },
    done('apply', copied),
  ],
  key: ({ targetIds, mode }) => [targetIds.length, mode],
});

const running = { contacted: 1, completed: 0 };
const results = { query: 'process_name:mshta.exe', num_found: 4, num_devices: 2, applications: [] };
const finished = { contacted: 1, completed: 1, results };
const failure = toFailure(SERVER_ERROR);

const testSamples = samplesFor<typeof ruleTestMachine>({
  starts: { opened: { input: () => ({ rule: sampleRule, policyId: 2 }) } },
  events: [
    { type: 'job.started', jobId: 'job-1' },
    { type: 'job.refused', failure },
    { type: 'scope.changed', policyId: undefined },
    done('poll', { ending: 'done', answer: finished }, 'done'),
    done('poll', { ending: 'timedOut', answer: running }, 'timed out'),
    done('poll', { ending: 'failed', failure }, 'failed'),
  ],
  key: ({ policyId }) => policyId,
});

const none = { results: [] };
const naming = { breaking: { name: ' ' }, mending: { name: 'Kiosks' } };
const choosing = { breaking: { ids: [] }, mending: { ids: [3, 2] } };

export const policiesCatalogue: CatalogueEntry[] = [
  ...entriesFrom('policies/policy-edit.machine.ts', [[policyEditMachine, editSamples]]),
  ...entriesFrom('policies/rule-copy.machine.ts', [[ruleCopyMachine, copySamples]]),
  ...entriesFrom('policies/rule-test.machine.ts', [
    [ruleTestMachine, testSamples],
    [
      ruleTestPollMachine,
      pollSamples({ 'not begun': { contacted: 0, completed: 0 }, running, finished }),
    ],
  ]),
  ...entriesFrom('policies/policy-list.machine.ts', [
    [policyListMachine, resourceSamples(undefined, { policies: [] })],
    [wholePoliciesMachine, resourceSamples(undefined, { policies: [samplePolicy] })],
  ]),
  ...entriesFrom('policies/policy-admin.machine.ts', [
    [
      admin.newPolicyMachine,
      formSamples<admin.NewPolicyValues>({
        valid: { name: 'Copy', description: '', priority_level: 'LOW', copy_of: 2 },
        ...naming,
      }),
    ],
    [admin.rankPreviewMachine, resourceSamples([3, 2], { preview: [] })],
    [
      admin.rankFormMachine,
      formSamples<{ ids: number[] }>({ valid: { ids: [3, 2] }, ...choosing }),
    ],
  ]),
  ...entriesFrom('policies/rapid-configs.machine.ts', [
    [rapid.configCatalogueMachine, resourceSamples(undefined, { configs: [] })],
    [rapid.policyConfigsMachine, resourceSamples(2, { configs: [] })],
    [rapid.configUsageMachine, resourceSamples('firewall', { policies: [] })],
    [
      rapid.firewallCopyMachine,
      formSamples<rapid.FirewallCopyValues>({
        valid: { groups: [{ ...newFirewallGroup([]), name: 'Shells' }], targetIds: [3] },
        breaking: { targetIds: [] },
        mending: { targetIds: [3] },
      }),
    ],
  ]),
  ...entriesFrom('policies/rule-groups.machine.ts', [
    [
      groups.ruleGroupSearchMachine,
      searchSamples(groups.ruleGroupsPage, emptyPageOf, { hasFacets: false }),
    ],
    [groups.ruleGroupListMachine, resourceSamples(undefined, none)],
    [groups.ruleGroupMachine, resourceSamples('5', {})],
    [groups.groupUsageMachine, resourceSamples(5, none)],
    [groups.policyGroupsMachine, resourceSamples(2, none)],
    [
      groups.ruleGroupFormMachine,
      formSamples<groups.RuleGroupValues>({
        valid: {
          id: 5,
          name: 'Scripts',
          description: '',
          rule_config_category: 'blocking',
          is_global: false,
        },
        ...naming,
      }),
    ],
    [
      groups.groupRuleFormMachine,
      formSamples<groups.GroupRuleValues>({
        valid: { ...sampleRule, groupId: 5, apply_to_descendent_processes: true },
        breaking: { application: { type: 'NAME_PATH', value: '' } },
        mending: { application: sampleRule.application },
      }),
    ],
    [
      groups.importFormMachine,
      formSamples<groups.ImportValues>({
        valid: { from: { policyId: 2 }, ids: [3, 2] },
        ...choosing,
      }),
    ],
  ]),
];
