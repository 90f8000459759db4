import * as routes from '../../api/compliance/results';
import { MAX_EXPORT_ROWS } from '../../api/kit/export';
import { fieldColumns } from '../kit/csv';
import { handle, type RequestFor } from '../kit/http/handler';
import { storeExport } from '../kit/jobs/export';
import type { RecordSearch } from '../kit/search/record-search';
import type { Reader } from '../kit/store/collection';
import * as results from './results';
import * as searches from './search';
import { requireRule, requireSet, type StoredSet } from './sets';

type Params = { params: { set_id: string } & Partial<Record<string, string>> };
type SearchCall = Omit<RequestFor<typeof routes.searchWorkloads>, 'params'> & Params;
type ExportCall = Omit<RequestFor<typeof routes.exportWorkloads>, 'params'> & Params;

/** One table of results, which is both searched and exported. */
interface Table<Row extends { id: string | number }> {
  name: string;
  search: RecordSearch<Row>;
  rows: (records: Reader, set: StoredSet, params: Params['params']) => Row[];
  columns: (keyof Row & string)[];
}

const RULE_COLUMNS = ['rule_id', 'rule_name', 'section_name', 'profile'] as const;
const DEVICE_COLUMNS = ['device_id', 'device_name', 'os_version'] as const;

const devices: Table<routes.DeviceResult> = {
  name: 'devices',
  search: searches.deviceResultSearch,
  rows: results.deviceResults,
  columns: [
    ...DEVICE_COLUMNS,
    'deployment_type',
    'status',
    'compliance_percentage',
    'last_assess_time',
  ],
};

const workloads: Table<routes.DeviceResult> = {
  ...devices,
  name: 'workloads',
  rows: results.workloads,
  columns: [...devices.columns, 'excluded_on', 'excluded_by', 'reason'],
};

const rules: Table<routes.RuleResult> = {
  name: 'rules',
  search: searches.ruleResultSearch,
  rows: results.ruleResults,
  columns: [...RULE_COLUMNS, 'compliant_assets', 'non_compliant_assets'],
};

const oneDevice: Table<routes.DeviceVerdict> = {
  name: 'device',
  search: searches.deviceVerdictSearch,
  rows: (records, set, { device_id = '' }) => results.deviceVerdicts(records, set, device_id),
  columns: [...RULE_COLUMNS, 'compliance_result', 'message'],
};

const oneRule: Table<routes.RuleVerdict> = {
  name: 'rule',
  search: searches.ruleVerdictSearch,
  rows: (records, set, { rule_id = '' }) =>
    results.ruleVerdicts(records, set, requireRule(set, rule_id)),
  columns: [...DEVICE_COLUMNS, 'compliance_result', 'message'],
};

function find<Row extends { id: string | number }>(
  { search, rows }: Table<Row>,
  { records, params, body, now }: SearchCall,
): ReturnType<RecordSearch<Row>['search']> {
  return search.search(rows(records, requireSet(records, params.set_id), params), body, now);
}

async function save<Row extends { id: string | number }>(
  table: Table<Row>,
  request: ExportCall,
): Promise<{ job_id: number }> {
  const page = find(table, {
    ...request,
    body: { ...request.body, start: 0, rows: MAX_EXPORT_ROWS },
  });
  const job = await storeExport(request, {
    type: 'compliance_export',
    name: `compliance-${table.name}`,
    format: request.body.format,
    columns: fieldColumns<Row>(table.columns),
    rows: page.results,
    found: page.num_found,
  });
  return { job_id: job.id };
}

export const resultHandlers = [
  handle(routes.summariseCompliance, ({ records, params }) =>
    results.summarise(records, requireSet(records, params.set_id)),
  ),
  handle(routes.searchDeviceResults, (request) => find(devices, request)),
  handle(routes.exportDeviceResults, (request) => save(devices, request)),
  handle(routes.searchWorkloads, (request) => find(workloads, request)),
  handle(routes.exportWorkloads, (request) => save(workloads, request)),
  handle(routes.searchRuleResults, (request) => find(rules, request)),
  handle(routes.exportRuleResults, (request) => save(rules, request)),
  handle(routes.searchDeviceVerdicts, (request) => find(oneDevice, request)),
  handle(routes.exportDeviceVerdicts, (request) => save(oneDevice, request)),
  handle(routes.searchRuleVerdicts, (request) => find(oneRule, request)),
  handle(routes.exportRuleVerdicts, (request) => save(oneRule, request)),
];
