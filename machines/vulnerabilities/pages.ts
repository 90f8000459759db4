import type { DeploymentType } from '../../api/inventory/devices';
import { untimedDefinition, type FieldValues } from '../kit/search-definition';
import { linkTo, type SearchPage } from '../kit/search-page';

export const VULNERABILITIES_PATH = '/vulnerabilities';

/** The deployment types that each table of devices lists. None means all. */
export const ASSET_TABLES = {
  assets: [],
  endpoints: ['ENDPOINT'],
  cloud: ['AWS', 'AZURE', 'GCP'],
} satisfies Record<string, DeploymentType[]>;

export type AssetTable = keyof typeof ASSET_TABLES;

export const vulnerabilitiesPage: SearchPage = {
  path: VULNERABILITIES_PATH,
  pageSizeKey: 'vulnerabilityMaxRows-vulnerabilities',
  defaults: untimedDefinition('risk_meter_score', 'DESC'),
};

export function assetsPage(table: AssetTable): SearchPage {
  const types = ASSET_TABLES[table];
  return {
    path: `${VULNERABILITIES_PATH}/${table}`,
    pageSizeKey: `vulnerabilityMaxRows-${table}`,
    defaults: untimedDefinition('highest_risk_score', 'DESC'),
    ...(types.length > 0 && { scope: { deployment_type: types } }),
  };
}

export function devicePage(deviceId: string | number): SearchPage {
  return {
    ...vulnerabilitiesPage,
    path: `${VULNERABILITIES_PATH}/devices/${encodeURIComponent(deviceId)}`,
    pageSizeKey: 'vulnerabilityMaxRows-device',
    scope: { device_id: [String(deviceId)] },
  };
}

export function cvePage(cveId: string): SearchPage {
  return {
    path: `${VULNERABILITIES_PATH}/cves/${encodeURIComponent(cveId)}`,
    pageSizeKey: 'vulnerabilityMaxRows-affected',
    defaults: untimedDefinition('name'),
    scope: { cve_id: [cveId] },
  };
}

/** A list with exactly these criteria, whatever was searched there last. */
export function listLink({ path }: SearchPage, criteria: FieldValues = {}): string {
  return linkTo(path, { criteria, fromRow: 1 });
}

/** The criteria that carry a list's visibility over to another. */
export function visibilityIn({ visibility }: FieldValues): FieldValues {
  return visibility ? { visibility } : {};
}
