import { facetAlerts, getAlertHistogram } from '../../api/alerts/alerts';
import { createResource } from '../kit/resource.machine';
import { dashboardFilters } from './dashboard-filter';

export const alertHistogramMachine = createResource({
  id: 'alert-histogram',
  description: "The dashboard's alerts per day, in the user's own time zone.",
  topic: 'alerts',
  load: ({ api, clock }, _params: undefined, signal) => {
    const body = { ...dashboardFilters, bucket_size: '+1DAY', time_zone: clock.timeZone };
    return api.call(getAlertHistogram, { body, signal });
  },
});

export const topValuesMachine = createResource({
  id: 'top-values',
  description: 'One dashboard list of what has the most alerts. Each loads and fails alone.',
  topic: 'alerts',
  load: ({ api }, { field, rows }: { field: string; rows: number }, signal) => {
    const body = { ...dashboardFilters, terms: { fields: [field], rows } };
    return api.call(facetAlerts, { body, signal });
  },
});
