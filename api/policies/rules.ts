// The rules that allow and block applications.
import { z } from 'zod';
import { anyCase, boolean, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { REPUTATIONS } from '../reputation/reputations';
import { policyAccess } from './access';

export const MAX_RULES = 500;
export const MAX_PATTERN_LENGTH = 1000;
const MAX_PATH_LENGTH = 260;

export const RULE_ACTIONS = [
  'ALLOW',
  'IGNORE',
  'DENY',
  'TERMINATE',
  'TERMINATE_PROCESS',
  'TERMINATE_THREAD',
] as const;
export type RuleAction = (typeof RULE_ACTIONS)[number];

export const OPERATIONS = [
  'RUN',
  'NETWORK',
  'INVOKE_CMD_INTERPRETER',
  'INVOKE_SCRIPT',
  'INVOKE_SYSAPP',
  'POL_INVOKE_NOT_TRUSTED',
  'MEMORY_SCRAPE',
  'CODE_INJECTION',
  'RUN_INMEMORY_CODE',
  'RANSOM',
  'ESCALATE',
  'PROCESS_ISOLATION',
  'BYPASS_ALL',
  'BYPASS_API',
] as const;
export type Operation = (typeof OPERATIONS)[number];

export const APPLICATION_TYPES = ['NAME_PATH', 'SIGNED_BY', 'REPUTATION'] as const;
export type ApplicationType = (typeof APPLICATION_TYPES)[number];

export const ruleTerms = z.object({
  application: z.object({ type: z.enum(APPLICATION_TYPES), value: z.string() }),
  operation: z.enum(OPERATIONS),
  action: z.enum(RULE_ACTIONS),
});

export type RuleTerms = z.output<typeof ruleTerms>;

export const rule = ruleTerms.extend({ id: z.int(), required: z.boolean() });

export type Rule = z.output<typeof rule>;

export function isBlocking(action: RuleAction): boolean {
  return action !== 'ALLOW' && action !== 'IGNORE';
}

export function isBypass(operation: Operation): boolean {
  return operation === 'BYPASS_ALL' || operation === 'BYPASS_API';
}

/** Two rules with the same subject are either the same, or in conflict. */
export function subjectOf({ application: { type, value }, operation }: RuleTerms): string {
  return [type, value.trim().toLowerCase(), operation].join('\n');
}

/** A list of paths is written with commas between them. */
export function pathsIn(list: string): string[] {
  return list.split(/[,\n]/).flatMap((path) => path.trim() || []);
}

export function isPathList(list: string): boolean {
  const paths = pathsIn(list);
  const fits = list.length <= MAX_PATTERN_LENGTH;
  return fits && paths.length > 0 && paths.every(({ length }) => length <= MAX_PATH_LENGTH);
}

export function isValidApplication({ type, value }: RuleTerms['application']): boolean {
  if (type === 'REPUTATION') return REPUTATIONS.some((known) => known === value);
  return type === 'NAME_PATH'
    ? isPathList(value)
    : value.trim() !== '' && value.length <= MAX_PATH_LENGTH;
}

export const pathList = z
  .string()
  .trim()
  .refine(isPathList, `Expected paths of up to ${MAX_PATH_LENGTH} characters, between commas`);

export const ruleTermsRequest = z
  .object({
    application: z
      .object({ type: anyCase(APPLICATION_TYPES), value: z.string().trim() })
      .refine(isValidApplication, {
        path: ['value'],
        message: `Expected a known reputation, or paths or a publisher of up to ${MAX_PATH_LENGTH} characters`,
      }),
    operation: anyCase(OPERATIONS),
    action: anyCase(RULE_ACTIONS),
  })
  .refine(({ operation, action }) => !(isBypass(operation) && isBlocking(action)), {
    path: ['action'],
    message: 'A bypass cannot be blocked',
  });

export const ruleRequest = ruleTermsRequest.safeExtend({
  id: optional(integer),
  required: optional(boolean),
});

export type RuleRequest = z.output<typeof ruleRequest>;

export const addRule = defineRoute({
  method: 'POST',
  path: '/policyservice/v1/orgs/{org}/policies/{policy_id}/rules',
  summary: 'Add a rule to a policy',
  access: policyAccess('UPDATE'),
  change: 'Added a policy rule',
  body: ruleRequest,
  response: rule,
});

export const replaceRule = defineRoute({
  method: 'PUT',
  path: '/policyservice/v1/orgs/{org}/policies/{policy_id}/rules/{rule_id}',
  summary: 'Replace a rule of a policy',
  access: policyAccess('UPDATE'),
  change: 'Changed a policy rule',
  body: ruleRequest,
  response: rule,
});

export const deleteRule = defineRoute({
  method: 'DELETE',
  path: '/policyservice/v1/orgs/{org}/policies/{policy_id}/rules/{rule_id}',
  summary: 'Remove a rule from a policy',
  access: policyAccess('UPDATE'),
  change: 'Removed a policy rule',
});

export const CONFLICT_MODES = ['ABORT', 'TAKE_NEW', 'TAKE_OLD'] as const;
export type ConflictMode = (typeof CONFLICT_MODES)[number];

const copyOutcome = z.object({
  /** False if a policy was not found, or if conflicts stopped the copy. */
  success: z.boolean(),
  /** The policies that were changed, or in a dry run would be. */
  num_applied: z.int(),
  num_conflicts: z.int(),
  failed_policy_ids: z.array(z.int()),
  conflicts: z.array(
    z.object({ policy_id: z.int(), policy_name: z.string(), old_rule: rule, new_rule: ruleTerms }),
  ),
});

export type CopyOutcome = z.output<typeof copyOutcome>;

export const copyRules = defineRoute({
  method: 'POST',
  path: '/policyservice/v1/orgs/{org}/policies/rules/changes',
  summary: 'Add, replace or remove rules in several policies, or only tell what would conflict',
  access: policyAccess('UPDATE'),
  change: 'Copied policy rules',
  query: z.object({ dryrun: boolean.optional() }),
  body: z.object({
    target_policy_ids: z.array(integer).min(1).max(1000),
    /** ABORT by default. */
    conflict_resolution_mode: optional(anyCase(CONFLICT_MODES)),
    changes: z
      .array(z.object({ old_rule: optional(ruleRequest), new_rule: optional(ruleRequest) }))
      .min(1)
      .max(MAX_RULES),
  }),
  response: copyOutcome,
});
