// What a rule would have matched in the last month.
import { z } from 'zod';
import { integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { policyAccess } from './access';
import { ruleTermsRequest } from './rules';

export const TEST_WINDOW = '-1M';

const findings = z.object({
  /** Finds the same processes in process search. */
  query: z.string(),
  num_found: z.int(),
  num_devices: z.int(),
  /** The ten that matched most often. */
  applications: z.array(
    z.object({ path: z.string(), count: z.int(), num_devices: z.int(), last_seen: z.string() }),
  ),
});

export type RuleFindings = z.output<typeof findings>;

const testProgress = z.object({
  contacted: z.int(),
  completed: z.int(),
  /** Absent until the job is done. */
  results: findings.optional(),
});

export type RuleTestProgress = z.output<typeof testProgress>;

export const startRuleTest = defineRoute({
  method: 'POST',
  path: '/policyservice/v1/orgs/{org}/policies/rules/test_jobs',
  summary: "Start a search for what a rule matches, on one policy's devices or on all",
  access: { scope: 'org', permission: 'org.search.events:CREATE' },
  body: z.object({ rule: ruleTermsRequest, policy_id: optional(integer) }),
  response: z.object({ job_id: z.string() }),
});

export const getRuleTest = defineRoute({
  method: 'GET',
  path: '/policyservice/v1/orgs/{org}/policies/rules/test_jobs/{job_id}/results',
  summary: "Read a rule test's progress and findings",
  access: policyAccess('READ'),
  response: testProgress,
});

export const cancelRuleTest = defineRoute({
  method: 'DELETE',
  path: '/policyservice/v1/orgs/{org}/policies/rules/test_jobs/{job_id}',
  summary: 'Stop a rule test, and forget it',
  access: policyAccess('READ'),
});
