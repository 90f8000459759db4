import type { Asset } from '../../api/vulnerabilities/assets';
import type { Vulnerability } from '../../api/vulnerabilities/vulnerabilities';
import { fieldColumns, type Columns } from '../kit/csv';

export const vulnerabilityColumns: Columns<Vulnerability> = {
  cve_id: ({ vuln_info }) => vuln_info.cve_id,
  severity: ({ vuln_info }) => vuln_info.severity,
  simulated_risk_score: ({ vuln_info }) => vuln_info.risk_meter_score,
  vendor: ({ product_info }) => product_info.vendor,
  product: ({ product_info }) => product_info.product,
  version: ({ product_info }) => product_info.version,
  fixed_by: ({ vuln_info }) => vuln_info.fixed_by,
  os_name: ({ os_info }) => os_info.os_name,
  ...fieldColumns<Vulnerability>([
    'category',
    'os_product_id',
    'device_count',
    'affected_assets',
    'dismiss_reason',
    'notes',
    'dismissed_by',
    'dismissed_on',
  ]),
};

export const assetColumns: Columns<Asset> = {
  ...fieldColumns<Asset>(['device_id', 'name', 'deployment_type', 'cloud_provider_account_id']),
  os_name: ({ os_info }) => os_info.os_name,
  simulated_risk_score: ({ highest_risk_score }) => highest_risk_score,
  ...fieldColumns<Asset>(['severity', 'vuln_count', 'cve_ids', 'sync_status', 'last_sync_ts']),
};
