import type {
  ApplicationType,
  Operation,
  RuleAction,
  RuleTerms,
} from '../../../api/policies/rules';
import { describeReputation } from '../../investigate/field-words';
import { formatCount, revealControls } from '../../kit/format';

const NAMES_LISTED = 3;
const lists = new Intl.ListFormat('en-GB');

/** Three names at most, and a count of the rest. */
export function listPolicies(names: readonly string[]): string {
  const rest = names.length - NAMES_LISTED;
  const others = rest > 0 ? [formatCount(rest, 'other policy', 'other policies')] : [];
  return lists.format([...names.slice(0, NAMES_LISTED), ...others]);
}

export const ruleMessages = {
  application: 'Application',
  namedBy: 'Named by',
  operation: 'Operation',
  action: 'Action',
  types: { NAME_PATH: 'Path', SIGNED_BY: 'Publisher', REPUTATION: 'Reputation' } satisfies Record<
    ApplicationType,
    string
  >,
  valueLabels: {
    NAME_PATH: 'Paths',
    SIGNED_BY: 'Signed by',
    REPUTATION: 'Has the reputation',
  } satisfies Record<ApplicationType, string>,
  pathHint: 'A name, or paths between commas. * stays within a name, and ** crosses folders.',
  operations: {
    RUN: 'Runs',
    NETWORK: 'Uses the network',
    INVOKE_CMD_INTERPRETER: 'Starts a command interpreter',
    INVOKE_SCRIPT: 'Runs a script',
    INVOKE_SYSAPP: 'Starts a system program',
    POL_INVOKE_NOT_TRUSTED: 'Starts an untrusted program',
    MEMORY_SCRAPE: 'Reads another process’s memory',
    CODE_INJECTION: 'Injects code',
    RUN_INMEMORY_CODE: 'Runs code from memory',
    RANSOM: 'Acts as ransomware does',
    ESCALATE: 'Raises its rights',
    PROCESS_ISOLATION: 'Reaches out at all (isolation)',
    BYPASS_ALL: 'Does anything (full bypass)',
    BYPASS_API: 'Touches other processes (API bypass)',
  } satisfies Record<Operation, string>,
  actions: {
    ALLOW: 'Allow',
    IGNORE: 'Ignore',
    DENY: 'Deny',
    TERMINATE: 'Terminate',
    TERMINATE_PROCESS: 'Terminate the process',
    TERMINATE_THREAD: 'Terminate the thread',
  } satisfies Record<RuleAction, string>,
  repeated: 'There is already a rule for this application and operation.',

  test: {
    button: 'Test',
    title: 'Test rule',
    scope: 'Devices',
    scopes: { policy: 'Those that had this policy', all: 'All' },
    running: 'Searching the last 30 days',
    found: (runs: number, devices: number) =>
      `In the last 30 days it would have matched ${formatCount(runs, 'process', 'processes')} on ${formatCount(devices, 'device')}.`,
    nothing: 'In the last 30 days it would have matched nothing.',
    caveat: 'Approvals and other rules are not taken into account.',
    timedOut: 'The test did not finish within 20 seconds.',
    columns: { path: 'Application', count: 'Matches', devices: 'Devices', last: 'Last seen' },
    investigate: 'Open in Investigate',
  },

  copy: {
    button: 'Copy',
    title: 'Copy rule to other policies',
    failed: (cause: string) => `The rule could not be copied. ${cause}`,
    noTargets: 'Choose at least one policy.',
    copied: (count: number) =>
      count === 0
        ? 'No policy needed changing.'
        : `Rule copied to ${formatCount(count, 'policy', 'policies')}.`,
    missing: (count: number) => `${formatCount(count, 'policy', 'policies')} no longer existed.`,
    conflictTitle: 'Some policies disagree',
    conflict: 'These already have a rule for the same application and operation.',
    existing: 'Its rule',
    incoming: 'The copy',
    resolution: 'In these policies',
    modes: { TAKE_NEW: 'Replace their rule', TAKE_OLD: 'Keep their rule' },
    confirm: 'Copy rule',
  },
};

export function describeApplication({ type, value }: RuleTerms['application']): string {
  if (type === 'NAME_PATH') return revealControls(value);
  return `${ruleMessages.types[type]}: ${type === 'REPUTATION' ? describeReputation(value) : revealControls(value)}`;
}

export function describeRule({ application, operation, action }: RuleTerms): string {
  return [
    describeApplication(application),
    ruleMessages.operations[operation],
    ruleMessages.actions[action],
  ].join(' · ');
}
