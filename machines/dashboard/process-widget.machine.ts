import {
  cancelProcessFacets,
  getProcessFacets,
  startProcessFacets,
} from '../../api/investigate/processes';
import {
  isSearchDone,
  type FacetResults,
  type JobProgress,
} from '../../api/investigate/search-jobs';
import { createLookup } from '../kit/lookup.machine';
import { createPoll } from '../kit/poll.machine';
import { linkTo } from '../kit/search-page';
import type { Ranked } from './alert-widgets.machine';
import { policyIn, type DashboardFilter } from './dashboard-filter';
import { reportingMalformed, type WidgetParams } from './widget-params';

const FIELD = 'process_effective_reputation';
const ROWS = 10;
const RETRIES = 8;

export const widgetPollMachine = createPoll<JobProgress>({
  id: 'widget-job-poll',
  description: "Follows a dashboard widget's job.",
  schedule: { firstDelayMs: 500, growth: 1, maxTries: 1 + RETRIES },
  isDone: isSearchDone,
});

export const reputationsMachine = createLookup<WidgetParams, FacetResults, JobProgress>({
  id: 'process-reputations',
  description: 'The processes that ran in the window, counted by reputation.',
  poll: widgetPollMachine,
  calls: ({ api }, params) => ({
    start() {
      const { filter } = params;
      const body = {
        query: '*:*',
        criteria: policyIn(filter, 'device_policy_id'),
        time_range: { window: filter.window },
        terms: { fields: [FIELD], rows: ROWS },
      };
      return reportingMalformed(params, api.call(startProcessFacets, { body }));
    },
    read: (job_id, signal) => api.call(getProcessFacets, { params: { job_id }, query: {}, signal }),
    cancel: (job_id) => api.call(cancelProcessFacets, { params: { job_id } }),
  }),
});

export function rankReputations({ terms }: FacetResults, filter: DashboardFilter): Ranked[] {
  return (terms[0]?.values ?? []).map(({ id: value, total }) => {
    const criteria = { [FIELD]: [value], ...policyIn(filter, 'device_policy_id') };
    return {
      value,
      total,
      link: linkTo('/investigate', { criteria, time: { searchWindow: filter.window } }),
    };
  });
}
