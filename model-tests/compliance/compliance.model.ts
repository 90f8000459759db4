import type { AnyStateMachine } from 'xstate';
import * as sets from '../../api/compliance/benchmark-sets';
import { compareBundleVersions, listBundleUpdates } from '../../api/compliance/bundles';
import * as results from '../../api/compliance/results';
import { getRule, listSections, searchRules } from '../../api/compliance/rules';
import { getComplianceSettings, updateComplianceSettings } from '../../api/compliance/settings';
import type { Route } from '../../api/kit/route';
import * as changes from '../../machines/compliance/changes.machine';
import * as details from '../../machines/compliance/details.machine';
import * as lists from '../../machines/compliance/lists.machine';
import { rulePage, setPage, setsPage } from '../../machines/compliance/pages';
import type { SearchPage } from '../../machines/kit/search-page';
import { includes } from '../kit/assertions';
import { request } from '../kit/causes';
import { formModel } from '../kit/charts/form';
import { resourceModel } from '../kit/charts/resource';
import { searchModel } from '../kit/charts/search';
import type { Model } from '../kit/model';

const reloadsOn = 'compliance';
const set_id = 'set-1';
const ofSet = { params: { set_id } };

function listModel(machine: AnyStateMachine, page: SearchPage, route: Route): Model {
  const model = searchModel(machine, {
    page,
    reloadsOn,
    rows: {
      route,
      bodyFor: ({ query, fromRow }) => ({
        query,
        criteria: { set_id: undefined },
        start: fromRow - 1,
        rows: 50,
      }),
    },
  });
  return {
    ...model,
    wiring: {
      ...model.wiring,
      "it asks about its page's own set"(step) {
        for (const sent of page.scope ? step.sent(route) : []) includes(sent, ofSet);
      },
    },
  };
}

const deviceAction = formModel<changes.DeviceActionValues>(changes.deviceActionMachine, {
  route: results.searchWorkloads,
  bodyFor: () => ({ criteria: { id: ['7'] } }),
  changes: [reloadsOn],
  problemsOf: ({ reason }) => (reason === 'Lab' ? undefined : { reason: { kind: 'tooLong' } }),
});

export const models: Model[] = [
  listModel(lists.setSearchMachine, setsPage, sets.searchBenchmarkSets),
  listModel(lists.ruleSearchMachine, setPage(set_id, 'rules'), searchRules),
  listModel(lists.ruleResultsMachine, setPage(set_id), results.searchRuleResults),
  listModel(lists.deviceResultsMachine, setPage(set_id, 'devices'), results.searchDeviceResults),
  listModel(lists.workloadsMachine, setPage(set_id, 'workloads'), results.searchWorkloads),
  listModel(lists.ruleVerdictsMachine, rulePage(set_id, 'firewall'), results.searchRuleVerdicts),

  resourceModel(details.setMachine, {
    route: sets.searchBenchmarkSets,
    sends: { body: { criteria: { id: [set_id] } } },
    reloadsOn,
  }),
  resourceModel(details.summaryMachine, {
    route: results.summariseCompliance,
    sends: ofSet,
    reloadsOn,
  }),
  resourceModel(details.sectionsMachine, {
    route: listSections,
    sends: ofSet,
    reloadsOn: 'everything',
  }),
  resourceModel(details.ruleMachine, {
    route: getRule,
    sends: { params: { set_id, rule_id: 'firewall' } },
    reloadsOn: 'everything',
  }),
  resourceModel(details.deviceVerdictsMachine, {
    route: results.searchDeviceVerdicts,
    sends: { params: { set_id, device_id: '7' } },
    reloadsOn,
  }),
  resourceModel(details.bundleUpdatesMachine, { route: listBundleUpdates, reloadsOn }),
  resourceModel(details.bundleDiffMachine, {
    route: compareBundleVersions,
    sends: { params: { bundle_id: 'macos' }, body: { old_version: '1.0.0', new_version: '1.1.0' } },
    reloadsOn: 'everything',
  }),
  resourceModel(details.settingsMachine, { route: getComplianceSettings, reloadsOn }),

  formModel<changes.SetValues>(changes.setFormMachine, {
    route: sets.cloneBenchmarkSet,
    bodyFor: ({ name }) => ({ name, deployment_type: ['AWS'] }),
    changes: [reloadsOn],
    problemsOf: ({ name }) => (name === ' ' ? { name: { kind: 'required' } } : undefined),
  }),
  formModel<changes.ScanValues>(changes.scheduleFormMachine, {
    route: updateComplianceSettings,
    bodyFor: () => ({
      scan_schedule: 'RRULE:FREQ=MONTHLY;BYMONTHDAY=28;BYHOUR=2;BYMINUTE=30;BYSECOND=0',
      scan_timezone: 'UTC',
    }),
    changes: [reloadsOn],
    problemsOf: ({ monthDay }) =>
      monthDay === '29' ? { monthDay: { kind: 'outOfRange' } } : undefined,
  }),
  {
    ...deviceAction,
    causes: {
      async submit(stage, event) {
        await stage.answer(results.searchWorkloads, { results: [{ id: 7 }] });
        includes(stage.pending(sets.actOnBenchmarkDevices), [
          { request: { ...ofSet, body: { action: 'EXCLUDE', device_ids: [7], reason: 'Lab' } } },
        ]);
        await request(sets.actOnBenchmarkDevices)(stage, event);
      },
    },
  },
];
