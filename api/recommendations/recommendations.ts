import { z } from 'zod';
import { anyCase, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { searchAnswer, searchRequest } from '../kit/search';
import { ruleTerms } from '../policies/rules';
import { certificateSubject, hashSubject, toolSubject } from '../reputation/overrides';

export const MAX_COMMENT_LENGTH = 1000;

export const RECOMMENDATION_STATUSES = ['NEW', 'ACCEPTED', 'REJECTED'] as const;
export type RecommendationStatus = (typeof RECOMMENDATION_STATUSES)[number];

export const WORKFLOW_ACTIONS = ['ACCEPT', 'REJECT', 'RESET'] as const;
export type WorkflowAction = (typeof WORKFLOW_ACTIONS)[number];

const approved = { override_list: z.literal('WHITE_LIST') };

const common = z.object({
  recommendation_id: z.string(),
  /** 0 for an override. */
  policy_id: z.int(),
  /** Finds the processes behind it in process search. */
  query: z.string(),
  /** In the last month. */
  impact: z.object({
    org_adoption: z.enum(['LOW', 'MEDIUM', 'HIGH']),
    impacted_devices: z.int(),
    event_count: z.int(),
    /** The share of the devices that it touches, as a percentage. */
    impact_score: z.number(),
    update_time: z.string(),
  }),
  workflow: z.object({
    status: z.enum(RECOMMENDATION_STATUSES),
    changed_by: z.string(),
    create_time: z.string(),
    update_time: z.string(),
    comment: z.string(),
    /** While it is accepted: the override that it made, or the policies that took its rule. */
    ref_id: z.string().optional(),
    target_policy_ids: z.array(z.int()).optional(),
  }),
});

const recommendation = z.discriminatedUnion('rule_type', [
  common.extend({
    rule_type: z.literal('reputation_override'),
    new_rule: z.discriminatedUnion('override_type', [
      hashSubject.extend(approved),
      certificateSubject.extend(approved),
      toolSubject.extend(approved),
    ]),
  }),
  common.extend({
    rule_type: z.literal('sensor_policy'),
    policy_name: z.string(),
    new_rule: ruleTerms,
  }),
]);

export type Recommendation = z.output<typeof recommendation>;

export const searchRecommendations = defineRoute({
  method: 'POST',
  path: '/recommendation-service/v1/orgs/{org}/recommendation/_search',
  summary: 'Search recommendations by status, policy_type and hashes',
  access: { scope: 'org', permission: 'org.reputations:READ' },
  body: searchRequest,
  response: searchAnswer(recommendation),
});

export const decideRecommendation = defineRoute({
  method: 'PUT',
  path: '/recommendation-service/v1/orgs/{org}/recommendation/{recommendation_id}/workflow',
  summary: 'Accept, reject or reset. A policy rule also needs the right to update policies',
  access: { scope: 'org', permission: 'org.reputations:CREATE' },
  change: 'Decided a recommendation',
  body: z.object({
    action: anyCase(WORKFLOW_ACTIONS),
    comment: optional(z.string().trim().max(MAX_COMMENT_LENGTH)),
    /** For a policy rule. Its own policy by default. */
    targetPolicyIds: optional(z.array(integer).min(1).max(1000)),
  }),
  response: recommendation,
});
