import { facetAlerts, searchAlerts, suggestAlertTerms } from '../../api/alerts/alerts';
import type { ResponseOf } from '../../api/kit/route';
import { countFacets } from '../kit/facet-requests';
import { createQueryBar } from '../kit/query-bar.machine';
import { toFilters } from '../kit/search-definition';
import { createSearch } from '../kit/search.machine';
import { ALERT_FACETS, alertsPage } from './alerts-page';

const FACET_ROWS = 50;

export type AlertPage = ResponseOf<typeof searchAlerts>;

export const alertSearchMachine = createSearch<AlertPage>({
  id: 'alert-search',
  description: 'The alerts list: its rows, facets, selection, address and automatic refresh.',
  page: alertsPage,
  topic: 'alerts',
  loadRows: ({ api }, definition, signal) => {
    const { sort, fromRow: start, maxRows: rows } = definition;
    const body = { ...toFilters(definition, 'range'), sort: [sort], start, rows };
    return api.call(searchAlerts, { body, signal });
  },
  loadFacets: ({ api }, wholeDefinition, signal) =>
    countFacets(wholeDefinition, ALERT_FACETS, async (definition, fields) => {
      const body = { ...toFilters(definition, 'range'), terms: { fields, rows: FACET_ROWS } };
      return (await api.call(facetAlerts, { body, signal })).results;
    }),
});

export const alertQueryMachine = createQueryBar({
  id: 'alert-query',
  description: "The alerts list's query bar, which completes fields and stored values.",
  suggest: ({ api }, query, signal) => api.call(suggestAlertTerms, { query, signal }),
});
