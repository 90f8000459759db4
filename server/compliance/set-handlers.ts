import * as routes from '../../api/compliance/benchmark-sets';
import { getRule, listSections, searchRules, switchRules } from '../../api/compliance/rules';
import { handle, type AuditNote } from '../kit/http/handler';
import { assess, exclude, forgetOrphans, include, requireCovered } from './assessments';
import { presentSet } from './results';
import { SECTIONS } from './rule-book';
import { bookNextScan } from './schedule';
import { ruleSearch, setSearch } from './search';
import {
  allRules,
  benchmarkSets,
  changeSet,
  cloneSet,
  detailRule,
  editSet,
  presentRule,
  requireCustomSet,
  requireEnabledSet,
  requireRule,
  requireSet,
} from './sets';

const named = ({ name }: { name: string }): AuditNote => ({ detail: name });
const asDetail = (detail: string): AuditNote => ({ detail });

export const setHandlers = [
  handle(routes.searchBenchmarkSets, ({ records, body, now }) =>
    setSearch.search(
      records.all(benchmarkSets).map((set) => presentSet(records, set)),
      body,
      now,
    ),
  ),

  handle(routes.updateBenchmarkSet, ({ params, body, caller, now, commit }) =>
    commit(
      (records) =>
        presentSet(
          records,
          editSet(records, requireCustomSet(records, params.set_id), body, {
            name: caller.name,
            now,
          }),
        ),
      named,
    ),
  ),

  handle(routes.cloneBenchmarkSet, ({ params, body, caller, now, commit }) =>
    commit(
      (records) =>
        presentSet(
          records,
          cloneSet(records, requireSet(records, params.set_id), body, { name: caller.name, now }),
        ),
      named,
    ),
  ),

  handle(routes.deleteBenchmarkSet, async ({ params, now, commit }) => {
    await commit((records) => {
      const set = requireCustomSet(records, params.set_id);
      records.remove(benchmarkSets, set.id);
      forgetOrphans(records);
      bookNextScan(records, now);
      return set;
    }, named);
  }),

  handle(routes.actOnBenchmarkSet, async ({ params, body: { action }, caller, now, commit }) => {
    const message = await commit((records) => {
      if (action === 'REASSESS') {
        const set = requireEnabledSet(records, params.set_id);
        return `${set.name}, online devices assessed: ${assess(records, set, now)}`;
      }
      const enabled = action === 'ENABLE';
      const set = changeSet(
        records,
        requireSet(records, params.set_id),
        { enabled },
        { name: caller.name, now },
      );
      if (enabled) assess(records, set, now);
      bookNextScan(records, now);
      return `${set.name} is ${enabled ? 'enabled' : 'disabled'}`;
    }, asDetail);
    return { status_code: 'SUCCESS', message } as const;
  }),

  handle(routes.actOnBenchmarkDevices, async ({ params, body, caller, now, commit }) => {
    const message = await commit((records) => {
      const set = requireEnabledSet(records, params.set_id);
      const chosen = requireCovered(records, set, body.device_ids);
      switch (body.action) {
        case 'REASSESS':
          return `${set.name}, online devices assessed: ${assess(records, set, now, chosen)}`;
        case 'INCLUDE':
        case 'ENABLE':
          return `${set.name}, devices included: ${include(records, set, chosen, now)}`;
        case 'EXCLUDE':
        case 'DISABLE':
          exclude(records, set, chosen, body.reason, { name: caller.name, now });
          return `${set.name}, devices excluded: ${chosen.length}`;
      }
    }, asDetail);
    return { status_code: 'SUCCESS', message } as const;
  }),

  handle(listSections, ({ records, params }) => {
    const used = new Set(
      allRules(requireSet(records, params.set_id)).map(({ section }) => section),
    );
    return [...used]
      .toSorted()
      .map((id) => ({ section_id: id, section_name: SECTIONS[id], parent_id: null }));
  }),

  handle(searchRules, ({ records, params, body, now }) => {
    const set = requireSet(records, params.set_id);
    return ruleSearch.search(
      allRules(set).map((rule) => presentRule(set, rule)),
      body,
      now,
    );
  }),

  handle(getRule, ({ records, params }) => {
    const set = requireSet(records, params.set_id);
    return detailRule(set, requireRule(set, params.rule_id));
  }),

  handle(switchRules, async ({ params, body, caller, now, commit }) => {
    const switches = body.map(({ rule_id, enabled }) => `${rule_id} ${enabled ? 'on' : 'off'}`);
    const changed = await commit(
      (records) => {
        const set = requireSet(records, params.set_id);
        const disabled = new Set(set.disabledRules);
        for (const { rule_id, enabled } of body)
          disabled[enabled ? 'delete' : 'add'](requireRule(set, rule_id).id);
        return changeSet(
          records,
          set,
          { disabledRules: [...disabled] },
          { name: caller.name, now },
        );
      },
      ({ name }) => ({ detail: `${name}, ${[...new Set(switches)].join(', ')}` }),
    );
    return body.map(({ rule_id }) => presentRule(changed, requireRule(changed, rule_id)));
  }),
];
