import type { ResponseOf } from '../../api/kit/route';
import { MAX_REACHABLE_ROWS, type SearchFilters } from '../../api/kit/search';
import {
  createRule,
  deleteRule,
  facetRules,
  getRule,
  MAX_RULE_DESCRIPTION,
  MAX_RULE_NAME,
  searchRules,
  setRuleStatus,
  updateRule,
  type SuppressionRule,
} from '../../api/mdr/suppressions';
import type { Change } from '../kit/confirm.machine';
import { countFacets } from '../kit/facet-requests';
import { checkText, createForm } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';
import { toFilters, toSearchBody } from '../kit/search-definition';
import { createSearch } from '../kit/search.machine';
import { rulesPage } from './pages';
import { draftOfRule, linesOf, type RuleValues } from './rule-values';

const FACETS = ['status', 'duration_category', 'account_name', 'created_by'];

export type RulePage = ResponseOf<typeof searchRules>;

export const ruleSearchMachine = createSearch<RulePage>({
  id: 'suppression-rules',
  description: "The provider's suppression rules.",
  page: rulesPage,
  topic: 'suppressions',
  loadRows: ({ api }, definition, signal) =>
    api.call(searchRules, { body: toSearchBody(definition), signal }),
  loadFacets: ({ api }, wholeDefinition, signal) =>
    countFacets(wholeDefinition, FACETS, async (definition, fields) => {
      const body = { ...toFilters(definition), terms: { fields } };
      return (await api.call(facetRules, { body, signal })).results;
    }),
});

export const ruleMachine = createResource({
  id: 'suppression-rule',
  description: 'The suppression rule in the side panel.',
  topic: 'suppressions',
  load: ({ api }, params: { rule_id: string }, signal) => api.call(getRule, { params, signal }),
});

export const ruleFormMachine = createForm<RuleValues, SuppressionRule>({
  id: 'suppression-rule-form',
  description: 'Creates or edits a suppression rule, which must test more than the customer.',
  validate({ name, description, allOrgs, orgs, conditions }) {
    const isComplete =
      conditions.some(({ isExclusion }) => !isExclusion) &&
      conditions.every((condition) => linesOf(condition).length > 0);
    return {
      name: checkText(name, MAX_RULE_NAME, true),
      description: checkText(description, MAX_RULE_DESCRIPTION),
      orgs: allOrgs || orgs.length > 0 ? undefined : { kind: 'required' },
      conditions: isComplete ? undefined : { kind: 'required' },
    };
  },
  topics: () => ['suppressions'],
  submit: ({ api }, values) =>
    values.id === undefined
      ? api.call(createRule, { body: draftOfRule(values) })
      : api.call(updateRule, { params: { rule_id: values.id }, body: draftOfRule(values) }),
});

export function deletingRule(rule_id: string): Change {
  return {
    topics: ['suppressions'],
    perform: (api) => api.call(deleteRule, { params: { rule_id } }),
  };
}

export function switchingRules(filters: SearchFilters, status: 'ACTIVE' | 'DISABLED'): Change {
  return {
    topics: ['suppressions'],
    async perform(api) {
      const { results } = await api.call(searchRules, {
        body: { ...filters, rows: MAX_REACHABLE_ROWS },
      });
      return api.call(setRuleStatus, {
        body: { rule_ids: results.map(({ guid }) => guid), status },
      });
    },
  };
}
