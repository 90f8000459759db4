import type { BenchmarkSet } from '../../api/compliance/benchmark-sets';
import type {
  DeviceResult,
  DeviceVerdict,
  RuleResult,
  RuleVerdict,
} from '../../api/compliance/results';
import type { Rule } from '../../api/compliance/rules';
import type { Fields } from '../../api/query/fields';
import { RecordSearch } from '../kit/search/record-search';

const keyword = { type: 'keyword' } as const;
const words = { type: 'text', free: true } as const;
const [integer, boolean, time] = [
  { type: 'integer' },
  { type: 'boolean' },
  { type: 'time' },
] as const;

const RULE_FIELDS: Fields = {
  id: keyword,
  rule_name: words,
  section_id: keyword,
  section_name: words,
  enabled: boolean,
  profile: { ...keyword, many: true },
};
const DEVICE_FIELDS: Fields = {
  id: integer,
  device_id: integer,
  device_name: words,
  os_version: words,
};
const VERDICT_FIELDS: Fields = { compliance_result: boolean, message: words };

function searchOver<Row extends { id: string | number }>(
  sortField: string,
  fields: Fields,
): RecordSearch<Row> {
  return new RecordSearch({
    catalogue: { fields, aliases: 'rule_name' in fields ? { rule_id: ['id'] } : {} },
    defaultSort: { field: sortField, order: 'ASC' },
    firstRow: 0,
    defaultRows: 100,
  });
}

export const setSearch = searchOver<BenchmarkSet>('name', {
  id: keyword,
  name: words,
  version: keyword,
  bundle_name: words,
  os_family: keyword,
  enabled: boolean,
  type: keyword,
  deployment_type: { ...keyword, many: true },
  compliance_percentage: keyword,
  created_by: keyword,
  updated_by: keyword,
  create_time: time,
  update_time: time,
  release_time: time,
});

export const ruleSearch = searchOver<Rule>('section_name', RULE_FIELDS);
export const ruleResultSearch = searchOver<RuleResult>('section_name', {
  ...RULE_FIELDS,
  compliant_assets: integer,
  non_compliant_assets: integer,
});
export const deviceVerdictSearch = searchOver<DeviceVerdict>('section_name', {
  ...RULE_FIELDS,
  ...VERDICT_FIELDS,
});
export const ruleVerdictSearch = searchOver<RuleVerdict>('device_name', {
  ...DEVICE_FIELDS,
  ...VERDICT_FIELDS,
});

export const deviceResultSearch = searchOver<DeviceResult>('device_name', {
  ...DEVICE_FIELDS,
  deployment_type: keyword,
  status: keyword,
  compliance_percentage: keyword,
  last_assess_time: time,
  excluded_on: time,
  reason: words,
});
