import { MINIMUM_SEVERITY } from '../../machines/dashboard/dashboard-filter';
import { formatCount } from '../kit/format';

export const dashboardMessages = {
  title: 'Dashboard',
  scope: `Alerts that are not closed, of severity ${MINIMUM_SEVERITY} and up, from the last two weeks`,
  histogram: 'Alerts by day',
  total: (count: number) => formatCount(count, 'alert'),
  bar: (day: string, count: number) => `${day}: ${formatCount(count, 'alert')}`,
  topDevices: 'Top devices',
  topReports: 'Top reports',
  topUsers: 'Top users',
  nothing: 'Nothing to rank',
  quiet: {
    title: 'No alerts need attention',
    detail: 'To raise some, import a recording, search it, and save the query as a watchlist.',
    action: 'Import a recording',
  },
};
