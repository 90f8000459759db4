import { searchProcessEvents } from '../../api/investigate/events';
import { suggestProcessTerms } from '../../api/investigate/processes';
import { facetPollMachine, searchPollMachine } from '../../machines/investigate/job-polls.machine';
import { processEventsMachine } from '../../machines/investigate/process-events.machine';
import { processQueryMachine } from '../../machines/investigate/process-query.machine';
import { pollModel } from '../kit/charts/poll';
import { queryBarModel } from '../kit/charts/query-bar';
import { resourceModel } from '../kit/charts/resource';

/** Eight retries after the first try. "0 of 0" is not done. */
const jobPolling = {
  maxTries: 9,
  waitAfter: (tries: number): number => 500 * 1.5 ** (tries - 1),
  doneOn: ['2 of 2'],
};

export const models = [
  pollModel(searchPollMachine, jobPolling),
  pollModel(facetPollMachine, jobPolling),
  queryBarModel(processQueryMachine, suggestProcessTerms, 'process_name'),
  resourceModel(processEventsMachine, {
    route: searchProcessEvents,
    sends: { params: { process_guid: 'row-1' } },
    reloadsOn: 'processes',
  }),
];
