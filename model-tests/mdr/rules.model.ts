import { deepEqual, equal } from 'node:assert/strict';
import {
  countRuleHits,
  createRule,
  facetRules,
  getRule,
  searchRules,
} from '../../api/mdr/suppressions';
import { rulesPage } from '../../machines/mdr/pages';
import { ruleHitsMachine } from '../../machines/mdr/rule-hits.machine';
import type { RuleValues } from '../../machines/mdr/rule-values';
import { ruleFormMachine, ruleMachine, ruleSearchMachine } from '../../machines/mdr/rules.machine';
import { includes } from '../kit/assertions';
import { request } from '../kit/causes';
import { formModel } from '../kit/charts/form';
import { resourceModel } from '../kit/charts/resource';
import { searchModel } from '../kit/charts/search';
import { defineModel } from '../kit/model';

export const models = [
  searchModel(ruleSearchMachine, {
    page: rulesPage,
    reloadsOn: 'suppressions',
    rows: {
      route: searchRules,
      bodyFor: ({ query, fromRow }) => ({ query, start: fromRow, rows: 50 }),
    },
    facets: { route: facetRules, bodyFor: ({ query }) => ({ query }) },
  }),

  resourceModel(ruleMachine, {
    route: getRule,
    sends: { params: { rule_id: 'rule-1' } },
    reloadsOn: 'suppressions',
  }),

  formModel<RuleValues>(ruleFormMachine, {
    route: createRule,
    changes: ['suppressions'],
    bodyFor: () => ({
      criteria: { process_name: ['a.exe', 'b.exe'], org_key: undefined },
      duration_category: '7_DAYS',
    }),
    problemsOf: ({ allOrgs }) => (allOrgs ? undefined : { orgs: { kind: 'required' } }),
  }),

  defineModel(ruleHitsMachine, {
    invariants: {
      'counts that could not be read again are not left on screen'({ after }) {
        if (after.matches('failed')) deepEqual(after.context.hits, []);
      },
    },
    effects: {
      keepRules: ({ after }) => deepEqual(after.context.ids, ['rule-1']),
      showHits: ({ after }) => equal(after.context.hits[0]?.totalHitCount, 9),
      clearHits: ({ after }) => deepEqual(after.context.hits, []),
    },
    causes: { count: request(countRuleHits) },
    wiring: {
      'only the count of the rules on screen is alive'({ after }, stage) {
        includes(
          stage.pending(countRuleHits).map((call) => call.request.body),
          after.matches('counting') ? [{ rule_ids: ['rule-1'] }] : [],
        );
      },
    },
  }),
];
