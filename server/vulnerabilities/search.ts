// Findings are filtered first and grouped afterwards, so that every list agrees with the summary.
import type { Asset } from '../../api/vulnerabilities/assets';
import type { FindingsRequest } from '../../api/vulnerabilities/search';
import type { Vulnerability } from '../../api/vulnerabilities/vulnerabilities';
import { groupBy } from '../kit/lists';
import { RecordSearch } from '../kit/search/record-search';
import { namesAny, testOf, type Filters, type Readers } from './comparisons';
import { severityOf } from './cves';
import type { Assessed, Finding } from './findings';

export interface Page<Row> {
  results: Row[];
  num_found: number;
  num_available: number;
}

const DEVICE_FIELDS: Readers<Assessed> = {
  device_id: ({ device }) => device.id,
  name: ({ device }) => device.name,
  deployment_type: ({ device }) => device.deployment_type,
  device_type: typeOf,
  vm_id: ({ device }) => device.vm_uuid,
  vcenter_uuid: ({ device }) => device.vcenter_uuid,
  os_type: ({ device, os }) => [device.os, os.os_type],
  os_name: ({ os }) => os.os_name,
  os_version: ({ os }) => os.os_version,
  os_arch: ({ os }) => os.os_arch,
  sync_type: ({ assessment }) => assessment.sync_type,
  sync_status: ({ assessment }) => assessment.sync_status,
  last_sync_ts: ({ assessment }) => assessment.last_sync_ts,
};

const FINDING_FIELDS: Readers<Finding> = {
  cve_id: ({ info }) => info.cve_id,
  severity: ({ info }) => info.severity,
  risk_meter_score: ({ info }) => info.risk_meter_score,
  os_product_id: ({ os_product_id }) => os_product_id,
  category: ({ product }) => product.category,
  product: ({ product }) => product.product,
  vendor: ({ product }) => product.vendor,
};

const keyword = { type: 'keyword' } as const;
const words = { type: 'text', free: true } as const;
const paging = { firstRow: 0, defaultRows: 100 } as const;

const vulnerabilitySearch = new RecordSearch<Vulnerability>({
  ...paging,
  catalogue: {
    fields: {
      cve_id: words,
      cve_description: words,
      product: words,
      vendor: words,
      version: keyword,
      os_name: words,
      os_type: keyword,
      os_product_id: keyword,
      category: keyword,
      severity: keyword,
      risk_meter_score: keyword,
      fixed_by: { ...keyword, free: true },
      device_count: { type: 'integer' },
      dismiss_reason: keyword,
      dismissed_on: { type: 'time' },
    },
    aliases: { highest_risk_score: ['risk_meter_score'], name: ['cve_id'] },
  },
  derived: {
    cve_id: ({ vuln_info }) => vuln_info.cve_id,
    cve_description: ({ vuln_info }) => vuln_info.cve_description,
    severity: ({ vuln_info }) => vuln_info.severity,
    risk_meter_score: ({ vuln_info }) => vuln_info.risk_meter_score,
    fixed_by: ({ vuln_info }) => vuln_info.fixed_by,
    product: ({ product_info }) => product_info.product,
    vendor: ({ product_info }) => product_info.vendor,
    version: ({ product_info }) => product_info.version,
    os_name: ({ os_info }) => os_info.os_name,
    os_type: ({ os_info }) => os_info.os_type,
  },
  defaultSort: { field: 'risk_meter_score', order: 'DESC' },
});

const assetSearch = new RecordSearch<Asset>({
  ...paging,
  catalogue: {
    fields: {
      device_id: { type: 'integer' },
      name: words,
      os_name: words,
      os_type: keyword,
      type: keyword,
      deployment_type: keyword,
      vm_id: keyword,
      cloud_provider_account_id: { ...keyword, free: true },
      cve_ids: { ...keyword, many: true, free: true },
      severity: keyword,
      highest_risk_score: keyword,
      vuln_count: { type: 'integer' },
      sync_type: keyword,
      sync_status: keyword,
      last_sync_ts: { type: 'time' },
    },
    aliases: {
      cve_id: ['cve_ids'],
      device_type: ['type'],
      risk_meter_score: ['highest_risk_score'],
    },
  },
  derived: { os_name: ({ os_info }) => os_info.os_name, os_type: ({ os_info }) => os_info.os_type },
  defaultSort: { field: 'highest_risk_score', order: 'DESC' },
});

export function narrow(all: readonly Assessed[], filters: Filters): Assessed[] {
  const isWanted = testOf(filters, FINDING_FIELDS);
  return all
    .filter(testOf(filters, DEVICE_FIELDS))
    .map((one) => ({ ...one, findings: one.findings.filter(isWanted) }));
}

export function findVulnerabilities(
  all: readonly Assessed[],
  request: FindingsRequest,
  now: number,
): Page<Vulnerability> {
  const occurrences = narrow(all, request).flatMap((on) =>
    on.findings.map((finding) => ({ on, finding })),
  );
  const rows = [...groupBy(occurrences, ({ finding }) => finding.rowId).values()].flatMap(
    (group) => {
      const [first] = group;
      const names = group.map(({ on }) => on.device.name);
      return first ? [toVulnerability(first.finding, first.on, names)] : [];
    },
  );
  const isWanted = testOf<Vulnerability>(request, {
    highest_risk_score: ({ vuln_info }) => vuln_info.risk_meter_score,
    device_count: ({ device_count }) => device_count,
  });
  return vulnerabilitySearch.search(rows.filter(isWanted), withoutFilters(request), now);
}

/** Devices without a finding are listed too, unless the criteria ask for a kind of finding. */
export function findAssets(
  all: readonly Assessed[],
  request: FindingsRequest,
  now: number,
): Page<Asset> {
  const needsFinding = namesAny(request, FINDING_FIELDS);
  const isWanted = testOf<Asset>(request, {
    highest_risk_score: ({ highest_risk_score }) => highest_risk_score,
    vuln_count: ({ vuln_count }) => vuln_count,
    is_vulnerable: ({ vuln_count }) => vuln_count > 0,
  });
  const rows = narrow(all, request)
    .filter(({ findings }) => findings.length > 0 || !needsFinding)
    .map(toAsset);
  return assetSearch.search(rows.filter(isWanted), withoutFilters(request), now);
}

function withoutFilters({
  query,
  sort,
  start,
  rows,
}: FindingsRequest): Omit<FindingsRequest, keyof Filters> {
  return { query, sort, start, rows };
}

function typeOf({ device }: Assessed): Asset['type'] {
  return device.deployment_type === 'ENDPOINT' ? 'ENDPOINT' : 'WORKLOAD';
}

function toVulnerability(
  { rowId, os_product_id, product: flawed, info, rule }: Finding,
  { os }: Assessed,
  names: string[],
): Vulnerability {
  const { category, vendor, product, version } = flawed;
  return {
    id: rowId,
    os_product_id,
    category,
    os_info: os,
    product_info: { vendor, product, version, release: null, arch: null },
    vuln_info: info,
    device_count: names.length,
    affected_assets: names,
    rule_id: rule?.rule_id ?? null,
    dismissed: rule !== undefined,
    dismiss_reason: rule?.dismiss_reason ?? null,
    dismiss_until: null,
    notes: rule?.notes ?? null,
    dismissed_on: rule?.created_at ?? null,
    dismissed_by: rule?.created_by ?? null,
    updated_at: rule?.updated_at ?? null,
    updated_by: rule?.updated_by ?? null,
  };
}

function toAsset(assessed: Assessed): Asset {
  const { device, os, findings } = assessed;
  const { sync_type, sync_status, last_sync_ts } = assessed.assessment;
  const highest = Math.max(0, ...findings.map(({ info }) => info.risk_meter_score));
  return {
    id: device.id,
    device_id: device.id,
    name: device.name,
    type: typeOf(assessed),
    deployment_type: device.deployment_type,
    vm_id: device.vm_uuid ?? '',
    cloud_provider_account_id: device.cloud_provider_account_id ?? null,
    os_info: os,
    vuln_count: findings.length,
    severity: findings.length > 0 ? severityOf(highest) : null,
    highest_risk_score: highest,
    cve_ids: findings.map(({ info }) => info.cve_id),
    sync_type,
    sync_status,
    last_sync_ts,
  };
}
