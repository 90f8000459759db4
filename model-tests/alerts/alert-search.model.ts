import { facetAlerts, getAlert, searchAlerts, suggestAlertTerms } from '../../api/alerts/alerts';
import { getAlertHistory } from '../../api/alerts/notes';
import {
  alertDetailsMachine,
  alertHistoryMachine,
} from '../../machines/alerts/alert-details.machine';
import { alertQueryMachine, alertSearchMachine } from '../../machines/alerts/alert-search.machine';
import { alertsPage } from '../../machines/alerts/alerts-page';
import { queryBarModel } from '../kit/charts/query-bar';
import { resourceModel } from '../kit/charts/resource';
import { searchModel } from '../kit/charts/search';

const time_range = { range: '-2w' };
const ofOpenAlert = { sends: { params: { alert_id: 'alert-1' } }, reloadsOn: 'alerts' } as const;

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
  resourceModel(alertDetailsMachine, { route: getAlert, ...ofOpenAlert }),
  resourceModel(alertHistoryMachine, { route: getAlertHistory, ...ofOpenAlert }),
];
