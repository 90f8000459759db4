import {
  countRuleHits,
  createRule,
  deleteRule,
  facetRules,
  getRule,
  searchRules,
  setRuleStatus,
  updateRule,
  type SuppressionRule,
} from '../../api/mdr/suppressions';
import { handle, type AuditNote, type Handler } from '../kit/http/handler';
import { RecordSearch } from '../kit/search/record-search';
import type { Reader } from '../kit/store/collection';
import { requireManaged, type Customers } from './delegation';
import {
  addRule,
  editRule,
  requireRule,
  rules,
  statusOfRule,
  switchRule,
  type StoredRule,
} from './rules';
import { hitsOf, ruleHits } from './suppression';

function ruleSearch(records: Reader, customers: Customers, now: number): RecordSearch<StoredRule> {
  return new RecordSearch<StoredRule>({
    catalogue: {
      fields: {
        id: { type: 'keyword', free: true },
        name: { type: 'text', free: true },
        description: { type: 'text', free: true },
        values: { type: 'text', many: true, free: true },
        status: { type: 'keyword' },
        duration_category: { type: 'keyword' },
        org_key: { type: 'keyword', many: true },
        account_name: { type: 'text', many: true, free: true },
        created_by: { type: 'text', free: true },
        create_time: { type: 'time' },
        expire_time: { type: 'time' },
        last_hit_time: { type: 'time' },
      },
      aliases: { guid: ['id'] },
    },
    defaultSort: { field: 'create_time', order: 'DESC' },
    firstRow: 1,
    defaultRows: 50,
    derived: {
      values: ({ criteria }) => Object.values(criteria).flat(),
      status: (rule) => statusOfRule(rule, now),
      org_key: ({ criteria }) => criteria.org_key,
      account_name: ({ criteria }) => criteria.org_key?.map((key) => customers.get(key)?.name),
      last_hit_time: ({ id }) => hitsOf(records, id, now).last_hit_time,
    },
  });
}

function present(records: Reader, rule: StoredRule, now: number): SuppressionRule {
  const { id, isEnabled: _isEnabled, activeSince: _activeSince, ...shown } = rule;
  return {
    guid: id,
    ...shown,
    status: statusOfRule(rule, now),
    last_hit_time: hitsOf(records, id, now).last_hit_time,
  };
}

const naming = ({ name }: { name: string }): AuditNote => ({ detail: name });

export const ruleHandlers: Handler[] = [
  handle(searchRules, ({ records, customers, body, now }) => {
    const page = ruleSearch(records, customers, now).search(records.all(rules), body, now);
    return { ...page, results: page.results.map((rule) => present(records, rule, now)) };
  }),

  handle(facetRules, ({ records, customers, body, now }) => {
    const search = ruleSearch(records, customers, now);
    return { results: search.facets(search.filter(records.all(rules), body, now), body.terms) };
  }),

  handle(getRule, ({ records, params, now }) =>
    present(records, requireRule(records, params.rule_id), now),
  ),

  handle(countRuleHits, ({ records, body, now }) => ({
    results: body.rule_ids
      .filter((id) => records.get(rules, id))
      .map((id) => hitsOf(records, id, now)),
  })),

  handle(createRule, ({ customers, body, caller, now, commit }) => {
    for (const orgKey of body.criteria.org_key ?? []) requireManaged(customers, orgKey);
    return commit(
      ({ own }) => present(own, addRule(own, body, { name: caller.name, now }), now),
      naming,
    );
  }),

  handle(updateRule, ({ customers, params, body, caller, now, commit }) =>
    commit(({ own }) => {
      // A rule may go on naming a customer that has left.
      const named = requireRule(own, params.rule_id).criteria.org_key ?? [];
      for (const orgKey of body.criteria.org_key ?? [])
        if (!named.includes(orgKey)) requireManaged(customers, orgKey);
      return present(own, editRule(own, params.rule_id, body, { name: caller.name, now }), now);
    }, naming),
  ),

  handle(deleteRule, async ({ params, commit }) => {
    await commit(({ own }) => {
      const rule = requireRule(own, params.rule_id);
      own.remove(rules, rule.id);
      own.remove(ruleHits, rule.id);
      return rule;
    }, naming);
  }),

  handle(setRuleStatus, ({ body, caller, now, commit }) =>
    commit(
      ({ own }) => ({
        results: [...new Set(body.rule_ids)]
          .map((id) => switchRule(own, id, body.status === 'ACTIVE', { name: caller.name, now }))
          .map((rule) => present(own, rule, now)),
      }),
      ({ results }) => ({ detail: `${results.length} (${body.status})` }),
    ),
  ),
];
