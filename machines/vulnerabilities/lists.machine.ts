import type { ResponseOf } from '../../api/kit/route';
import {
  exportAssets,
  searchAffectedDevices,
  searchAssets,
} from '../../api/vulnerabilities/assets';
import type { Visibility } from '../../api/vulnerabilities/search';
import {
  summariseDeviceVulnerabilities,
  summariseVulnerabilities,
} from '../../api/vulnerabilities/summaries';
import {
  exportVulnerabilities,
  getVulnerability,
  searchDeviceVulnerabilities,
  searchVulnerabilities,
} from '../../api/vulnerabilities/vulnerabilities';
import type { ExportRequest } from '../kit/export.machine';
import { createResource } from '../kit/resource.machine';
import type { SearchDefinition } from '../kit/search-definition';
import { inScope, type SearchPage } from '../kit/search-page';
import { createSearch } from '../kit/search.machine';
import { assetsPage, vulnerabilitiesPage } from './pages';
import { toRequest } from './requests';

const topic = 'vulnerabilities';

export type VulnerabilityPage = ResponseOf<typeof searchVulnerabilities>;
export type AssetPage = ResponseOf<typeof searchAssets>;

export const vulnerabilitySearchMachine = createSearch<VulnerabilityPage>({
  id: 'vulnerability-search',
  description: 'The active or the dismissed vulnerabilities, of the fleet or of one device.',
  page: vulnerabilitiesPage,
  topic,
  loadRows({ api }, definition, signal) {
    const [device_id] = definition.criteria.device_id ?? [];
    const request = { ...toRequest(definition), signal };
    return device_id
      ? api.call(searchDeviceVulnerabilities, { ...request, params: { device_id } })
      : api.call(searchVulnerabilities, request);
  },
});

export const assetSearchMachine = createSearch<AssetPage>({
  id: 'vulnerable-asset-search',
  description: 'Monitored assets, endpoints or cloud instances, or the devices that have one CVE.',
  page: assetsPage('assets'),
  topic,
  loadRows({ api }, definition, signal) {
    const { cve_id: [cve_id] = [], os_product_id: [os_product_id] = [] } = definition.criteria;
    const { query, body } = toRequest(definition);
    return cve_id
      ? api.call(searchAffectedDevices, {
          params: { cve_id },
          query,
          body: { ...body, os_product_id },
          signal,
        })
      : api.call(searchAssets, { query, body, signal });
  },
});

export interface SummaryScope {
  visibility: Visibility;
  /** None means all. */
  deploymentTypes: string[];
}

export const vulnerabilitySummaryMachine = createResource({
  id: 'vulnerability-summary',
  description: 'Vulnerabilities and their devices, counted by severity and operating system.',
  topic,
  load({ api }, { visibility, deploymentTypes }: SummaryScope, signal) {
    const query = {
      vulnerabilityVisibility: visibility,
      deploymentType: deploymentTypes.join(',') || undefined,
    };
    return api.call(summariseVulnerabilities, { query, signal });
  },
});

export const deviceSummaryMachine = createResource({
  id: 'device-vulnerability-summary',
  description: "One device's active vulnerabilities by severity, and when it was assessed.",
  topic,
  load: ({ api }, device_id: string, signal) =>
    api.call(summariseDeviceVulnerabilities, { params: { device_id }, query: {}, signal }),
});

export const cveMachine = createResource({
  id: 'cve',
  description: 'What the catalogue holds about one CVE.',
  load: ({ api }, cve_id: string, signal) =>
    api.call(getVulnerability, { params: { cve_id }, signal }),
});

export function vulnerabilityExport(
  page: SearchPage,
  definition: SearchDefinition,
): ExportRequest['start'] {
  return async (api) =>
    (await api.call(exportVulnerabilities, toRequest(inScope(page, definition)))).jobId;
}

export function assetExport(
  page: SearchPage,
  definition: SearchDefinition,
): ExportRequest['start'] {
  return async (api) => (await api.call(exportAssets, toRequest(inScope(page, definition)))).jobId;
}
