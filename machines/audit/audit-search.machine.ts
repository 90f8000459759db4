import { exportAuditLog, facetAuditLog, searchAuditLog } from '../../api/audit/logs';
import type { ResponseOf } from '../../api/kit/route';
import type { ExportRequest } from '../kit/export.machine';
import { countFacets } from '../kit/facet-requests';
import {
  defaultDefinition,
  toFilters,
  toSearchBodyFromZero,
  type SearchDefinition,
} from '../kit/search-definition';
import type { SearchPage } from '../kit/search-page';
import { createSearch } from '../kit/search.machine';

const FACETS = ['flagged', 'actor', 'actor_ip'];

export const auditPage: SearchPage = {
  path: '/settings/auditlog',
  pageSizeKey: 'auditLogMaxRows',
  defaults: defaultDefinition('create_time'),
  sortFields: ['create_time', 'actor', 'actor_ip', 'description', 'request_url'],
};

export const auditSearchMachine = createSearch<ResponseOf<typeof searchAuditLog>>({
  id: 'audit-log',
  description: 'Every sign-in, failure and change in the organisation.',
  page: auditPage,
  topic: 'everything',
  async loadRows({ api }, definition, signal) {
    const page = await api.call(searchAuditLog, { body: toSearchBodyFromZero(definition), signal });
    return { ...page, num_found: page.num_matched };
  },
  loadFacets: ({ api }, wholeDefinition, signal) =>
    countFacets(wholeDefinition, FACETS, async (definition, fields) => {
      const body = { ...toFilters(definition), terms: { fields } };
      return (await api.call(facetAuditLog, { body, signal })).results;
    }),
});

export function auditExport(definition: SearchDefinition, total: number): ExportRequest {
  const body = { ...toFilters(definition), sort: [definition.sort], format: 'csv' };
  return { total, start: async (api) => (await api.call(exportAuditLog, { body })).job_id };
}
