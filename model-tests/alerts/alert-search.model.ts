import { facetAlerts, searchAlerts, suggestAlertTerms } from '../../api/alerts/alerts';
import { alertQueryMachine, alertSearchMachine } from '../../machines/alerts/alert-search.machine';
import { alertsPage } from '../../machines/alerts/alerts-page';
import { queryBarModel } from '../kit/charts/query-bar';
import { searchModel } from '../kit/charts/search';

const time_range = { range: '-2w' };

export const models = [
  searchModel(alertSearchMachine, {
    page: alertsPage,
    reloadsOn: 'alerts',
    rows: {
      route: searchAlerts,
      bodyFor: ({ query, fromRow }) => ({
        query,
        time_range,
        start: fromRow,
        rows: 50,
        sort: [{ field: 'backend_timestamp', order: 'DESC' }],
      }),
    },
    facets: { route: facetAlerts, bodyFor: ({ query }) => ({ query, time_range }) },
  }),
  queryBarModel(alertQueryMachine, suggestAlertTerms, 'severity'),
];
