import {
  ALERT_FACETS,
  exportAlerts,
  facetAlerts,
  searchAlerts,
  suggestAlertTerms,
  validateAlertSearch,
} from '../../api/alerts/alerts';
import { facetAlertGroups, searchAlertGroups } from '../../api/alerts/groups';
import type { Client } from '../../api/kit/client';
import { badRequest } from '../../api/kit/errors';
import type { ResponseOf } from '../../api/kit/route';
import type { ExportRequest } from '../kit/export.machine';
import { countFacets } from '../kit/facet-requests';
import { createQueryBar } from '../kit/query-bar.machine';
import { toFilters, toSearchBody, type SearchDefinition } from '../kit/search-definition';
import { createSearch } from '../kit/search.machine';
import { alertsPage } from './alerts-page';

const FACET_ROWS = 50;

export const BY_THREAT = { group_by: { field: 'THREAT_ID' } };

export type GroupPage = ResponseOf<typeof searchAlertGroups>;
export type AlertPage = ResponseOf<typeof searchAlerts> | GroupPage;

export function isGroupPage(page: AlertPage | undefined): page is GroupPage {
  return page !== undefined && 'group_by_total_count' in page;
}

/** A group goes by its threat's id. */
export function rowIdsOf(page: AlertPage | undefined): string[] {
  if (isGroupPage(page)) return page.results.map((group) => group.most_recent_alert.threat_id);
  return page?.results.map(({ id }) => id) ?? [];
}

/** An invalid query is never run. Its refusal carries the reason and the place. */
export async function checkQuery(api: Client, query: string, signal: AbortSignal): Promise<void> {
  const {
    valid,
    warning_code = 'UNKNOWN',
    invalid_message = '',
    invalid_trigger_offset,
  } = await api.call(validateAlertSearch, { body: { query }, signal });
  if (valid) return;
  throw badRequest('INVALID_QUERY', invalid_message, {
    invalid_reason: warning_code,
    invalid_trigger_offset,
  });
}

export const alertSearchMachine = createSearch<AlertPage>({
  id: 'alert-search',
  description:
    'The alerts list, grouped by threat or not: its rows, facets, selection, address and refresh.',
  page: alertsPage,
  topic: 'alerts',
  async loadRows({ api }, definition, signal) {
    if (definition.query) await checkQuery(api, definition.query, signal);
    const body = toSearchBody(definition);
    return definition.group_results
      ? api.call(searchAlertGroups, { body: { ...body, ...BY_THREAT }, signal })
      : api.call(searchAlerts, { body, signal });
  },
  loadFacets: ({ api }, wholeDefinition, signal) =>
    countFacets(wholeDefinition, ALERT_FACETS, async (definition, fields) => {
      const body = { ...toFilters(definition), terms: { fields, rows: FACET_ROWS } };
      const answer = definition.group_results
        ? api.call(facetAlertGroups, { body: { ...body, ...BY_THREAT }, signal })
        : api.call(facetAlerts, { body, signal });
      return (await answer).results;
    }),
});

export const alertQueryMachine = createQueryBar({
  id: 'alert-query',
  description: "The alerts list's query bar, which completes fields and stored values.",
  suggest: ({ api }, query, signal) => api.call(suggestAlertTerms, { query, signal }),
});

/** A grouped list exports the alerts in its groups. */
export function alertExport(
  definition: SearchDefinition,
  page: AlertPage | undefined,
): ExportRequest {
  const body = {
    ...toFilters(definition),
    sort: definition.group_results ? [] : [definition.sort],
    format: 'CSV',
  };
  return {
    total: isGroupPage(page) ? page.group_by_total_count : (page?.num_found ?? 0),
    start: async (api) => (await api.call(exportAlerts, { body })).job_id,
  };
}
