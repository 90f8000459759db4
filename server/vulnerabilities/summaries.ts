import type { OperatingSystem } from '../../api/inventory/devices';
import type {
  DeviceSummary,
  OrganisationSummary,
  SeveritySummary,
  SystemSummary,
} from '../../api/vulnerabilities/summaries';
import { SEVERITIES, type VulnerabilitySeverity } from '../../api/vulnerabilities/vulnerabilities';
import { hasSensor } from '../inventory/devices';
import type { Assessed } from './findings';
import { narrow } from './search';

export function summarise(
  all: readonly Assessed[],
  only?: VulnerabilitySeverity,
): OrganisationSummary {
  const entries = (only ? [only] : SEVERITIES).map(
    (severity) => [severity, severitySummary(narrow(all, { criteria: { severity } }))] as const,
  );
  return {
    monitored_assets: all.length,
    severity_summary: {
      ...(!only && { ALL: severitySummary(all) }),
      ...Object.fromEntries(entries),
    },
  };
}

export function summariseDevice({ device, os, assessment, findings }: Assessed): DeviceSummary {
  const monitored = hasSensor(device);
  const count = (severity: VulnerabilitySeverity): number =>
    findings.filter(({ info }) => info.severity === severity).length;
  return {
    name: device.name,
    os_info: os,
    monitored,
    os_compatible: true,
    sensor_compatible: monitored,
    sync_type: assessment.sync_type,
    sync_status: monitored ? assessment.sync_status : 'NOT_SUPPORTED',
    last_sync_ts: assessment.last_sync_ts,
    severity_counts: {
      critical: count('CRITICAL'),
      important: count('IMPORTANT'),
      moderate: count('MODERATE'),
      low: count('LOW'),
    },
  };
}

function severitySummary(all: readonly Assessed[]): SeveritySummary {
  const on = (os: OperatingSystem): SystemSummary =>
    tally(all.filter(({ device }) => device.os === os));
  const { os_vuln_count, products_vuln_count, total_vuln_count, vuln_assets_count } = tally(all);
  return {
    vuln_count: os_vuln_count + products_vuln_count,
    total_vuln_count,
    vuln_assets_count,
    asset_summary: { WINDOWS: on('WINDOWS'), MAC: on('MAC'), LINUX: on('LINUX') },
  };
}

function tally(all: readonly Assessed[]): SystemSummary {
  const every = all.flatMap(({ findings }) => findings);
  const rowsIn = (category: string): number =>
    new Set(every.filter(({ product }) => product.category === category).map(({ rowId }) => rowId))
      .size;
  return {
    monitored_assets: all.length,
    vuln_assets_count: all.filter(({ findings }) => findings.length > 0).length,
    total_vuln_count: every.length,
    os_vuln_count: rowsIn('OS'),
    products_vuln_count: rowsIn('APP'),
  };
}
