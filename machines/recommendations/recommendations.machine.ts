import type { ResponseOf } from '../../api/kit/route';
import {
  decideRecommendation,
  MAX_COMMENT_LENGTH,
  searchRecommendations,
  type Recommendation,
} from '../../api/recommendations/recommendations';
import type { Change } from '../kit/confirm.machine';
import { checkText, createForm } from '../kit/form.machine';
import {
  toSearchBodyFromZero,
  untimedDefinition,
  type SearchDefinition,
} from '../kit/search-definition';
import type { SearchPage } from '../kit/search-page';
import { createSearch } from '../kit/search.machine';

export const RECOMMENDATIONS_PATH = '/enforce/recommendations';

/** The policy type that stands for no filter. */
export const ALL_TYPES = 'ALL';

const criteria = { status: ['NEW'] };

export const recommendationsPage: SearchPage = {
  path: RECOMMENDATIONS_PATH,
  pageSizeKey: 'recommendationsMaxRows',
  defaults: { ...untimedDefinition('impact_score', 'DESC'), criteria },
  // Only a first visit gets the default status. Afterwards none may be chosen on purpose.
  interpret: (view, params) =>
    params.size > 0 ? view : { ...view, definition: { ...view.definition, criteria } },
};

export function hasStatusFilter(definition: SearchDefinition): boolean {
  return definition.criteria.status !== undefined;
}

export function isNewOnly(definition: SearchDefinition): boolean {
  return definition.criteria.status?.join() === 'NEW';
}

export const recommendationSearchMachine = createSearch<ResponseOf<typeof searchRecommendations>>({
  id: 'recommendation-search',
  description:
    'The recommendations. With no status chosen the list is empty, and nothing is asked.',
  page: recommendationsPage,
  topic: 'recommendations',
  async loadRows({ api }, definition, signal) {
    if (!hasStatusFilter(definition)) return { results: [], num_found: 0, num_available: 0 };
    const { policy_type, ...others } = definition.criteria;
    const asked = policy_type?.includes(ALL_TYPES)
      ? { ...definition, criteria: others }
      : definition;
    return api.call(searchRecommendations, { body: toSearchBodyFromZero(asked), signal });
  },
});

export interface DecisionValues {
  id: string;
  action: 'ACCEPT' | 'REJECT';
  comment: string;
  /** Only where a policy rule is accepted. */
  targetPolicyIds?: number[];
}

export function decisionValues(
  recommendation: Recommendation,
  action: DecisionValues['action'],
): DecisionValues {
  const hasTargets = action === 'ACCEPT' && recommendation.rule_type === 'sensor_policy';
  const targetPolicyIds = hasTargets ? [recommendation.policy_id] : undefined;
  return { id: recommendation.recommendation_id, action, comment: '', targetPolicyIds };
}

export const decisionFormMachine = createForm<DecisionValues, Recommendation>({
  id: 'recommendation-decision',
  description:
    'Accepts or rejects a recommendation, with a comment and the policies that take its rule.',
  validate: ({ comment, targetPolicyIds }) => ({
    comment: checkText(comment, MAX_COMMENT_LENGTH),
    targetPolicyIds: targetPolicyIds?.length === 0 ? { kind: 'required' } : undefined,
  }),
  submit: ({ api }, { id, ...body }) =>
    api.call(decideRecommendation, { params: { recommendation_id: id }, body }),
});

export function resetOf({ recommendation_id }: Recommendation): Change {
  return {
    perform: (api) =>
      api.call(decideRecommendation, { params: { recommendation_id }, body: { action: 'RESET' } }),
    topics: ['recommendations'],
  };
}
