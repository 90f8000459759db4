import { searchBenchmarkSets } from '../../api/compliance/benchmark-sets';
import * as results from '../../api/compliance/results';
import { searchRules } from '../../api/compliance/rules';
import type { ResponseOf } from '../../api/kit/route';
import type { ExportRequest } from '../kit/export.machine';
import { toSearchBodyFromZero, type SearchDefinition } from '../kit/search-definition';
import { inScope, type SearchPage } from '../kit/search-page';
import { createSearch } from '../kit/search.machine';
import { rulePage, setPage, setsPage, splitScope } from './pages';

const topic = 'compliance';

export type DevicePage = ResponseOf<typeof results.searchWorkloads>;

type ExportRoute =
  | typeof results.exportRuleResults
  | typeof results.exportDeviceResults
  | typeof results.exportWorkloads
  | typeof results.exportRuleVerdicts;

function requestOf(scoped: SearchDefinition): {
  params: ReturnType<typeof splitScope>['params'];
  body: ReturnType<typeof toSearchBodyFromZero>;
} {
  const { params, definition } = splitScope(scoped);
  return { params, body: toSearchBodyFromZero(definition) };
}

export const setSearchMachine = createSearch<ResponseOf<typeof searchBenchmarkSets>>({
  id: 'benchmark-set-search',
  description: 'The benchmark sets, each with its compliance.',
  page: setsPage,
  topic,
  loadRows: ({ api }, definition, signal) =>
    api.call(searchBenchmarkSets, { body: toSearchBodyFromZero(definition), signal }),
});

export const ruleSearchMachine = createSearch<ResponseOf<typeof searchRules>>({
  id: 'benchmark-rule-search',
  description: "A benchmark set's rules, enabled or not.",
  page: setPage('set-1', 'rules'),
  topic,
  loadRows: ({ api }, definition, signal) =>
    api.call(searchRules, { ...requestOf(definition), signal }),
});

export const ruleResultsMachine = createSearch<ResponseOf<typeof results.searchRuleResults>>({
  id: 'compliance-by-rule',
  description: 'How many devices pass and fail each enabled rule of a set.',
  page: setPage('set-1'),
  topic,
  loadRows: ({ api }, definition, signal) =>
    api.call(results.searchRuleResults, { ...requestOf(definition), signal }),
});

export const deviceResultsMachine = createSearch<DevicePage>({
  id: 'compliance-by-device',
  description: 'The devices that a set has assessed.',
  page: setPage('set-1', 'devices'),
  topic,
  loadRows: ({ api }, definition, signal) =>
    api.call(results.searchDeviceResults, { ...requestOf(definition), signal }),
});

export const workloadsMachine = createSearch<DevicePage>({
  id: 'compliance-workloads',
  description: 'Every device that a set covers, to reassess, exclude or include.',
  page: setPage('set-1', 'workloads'),
  topic,
  loadRows: ({ api }, definition, signal) =>
    api.call(results.searchWorkloads, { ...requestOf(definition), signal }),
});

export const ruleVerdictsMachine = createSearch<ResponseOf<typeof results.searchRuleVerdicts>>({
  id: 'compliance-of-rule',
  description: 'How each device met one rule.',
  page: rulePage('set-1', 'firewall'),
  topic,
  loadRows: ({ api }, definition, signal) =>
    api.call(results.searchRuleVerdicts, { ...requestOf(definition), signal }),
});

export function resultExport(
  route: ExportRoute,
  page: SearchPage,
  definition: SearchDefinition,
): ExportRequest['start'] {
  return async (api) => (await api.call(route, requestOf(inScope(page, definition)))).job_id;
}

export function deviceExport(params: {
  set_id: string;
  device_id: string;
}): ExportRequest['start'] {
  return async (api) => (await api.call(results.exportDeviceVerdicts, { params, body: {} })).job_id;
}
