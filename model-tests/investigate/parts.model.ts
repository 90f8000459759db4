import { searchAlerts } from '../../api/alerts/alerts';
import { getAuthDescriptions } from '../../api/investigate/auth-events';
import {
  facetProcessEvents,
  searchProcessEvents,
  suggestEventTerms,
} from '../../api/investigate/events';
import { getDetector, observationRoutes } from '../../api/investigate/observations';
import { processRoutes } from '../../api/investigate/processes';
import { RESULT_TYPES } from '../../api/investigate/result-types';
import { revealScript } from '../../api/investigate/reveal';
import { listSavedSearches, saveSearch } from '../../api/investigate/saved-searches';
import {
  authDescriptionsMachine,
  detectorMachine,
  nodeDetailsMachine,
  observationsMachine,
  processAlertsMachine,
  revealMachine,
} from '../../machines/investigate/details.machine';
import {
  detailPollMachine,
  facetPollMachine,
  historyPollMachine,
  searchPollMachine,
  treePollMachine,
} from '../../machines/investigate/job-polls.machine';
import {
  eventSearchMachine,
  eventsOf,
  processEventsMachine,
} from '../../machines/investigate/process-events.machine';
import { eventQueryMachine, QUERY_BARS } from '../../machines/investigate/query-bars.machine';
import {
  savedSearchesMachine,
  saveSearchMachine,
  type SearchToSave,
} from '../../machines/investigate/saved-searches.machine';
import { SEARCH_ROUTES } from '../../machines/investigate/search-calls';
import { request } from '../kit/causes';
import { formModel } from '../kit/charts/form';
import { lookupModel } from '../kit/charts/lookup';
import { JOB_DONE_ON, pollModel } from '../kit/charts/poll';
import { queryBarModel } from '../kit/charts/query-bar';
import { resourceModel } from '../kit/charts/resource';
import { searchModel } from '../kit/charts/search';

/** "0 of 0" is not done. */
const doneOn = ['2 of 2'];
const growing = (tries: number): number => 500 * 1.5 ** (tries - 1);

const eventSearch = searchModel(eventSearchMachine, {
  page: eventsOf('row-1'),
  reloadsOn: 'processes',
  rows: {
    route: searchProcessEvents,
    bodyFor: ({ query, fromRow }) => ({
      query,
      criteria: { process_guid: ['row-1'] },
      start: fromRow - 1,
      rows: 50,
    }),
  },
  facets: { route: facetProcessEvents, bodyFor: ({ query }) => ({ query, multi_select: true }) },
});

export const models = [
  // Eight retries after the first try.
  pollModel(searchPollMachine, { maxTries: 9, waitAfter: growing, doneOn }),
  pollModel(facetPollMachine, { maxTries: 9, waitAfter: growing, doneOn }),
  pollModel(treePollMachine, { maxTries: 120, waitAfter: () => 1000, doneOn }),
  pollModel(detailPollMachine, { maxTries: 31, waitAfter: () => 2000, doneOn }),
  // The thirteenth wait is the last that is under 65 s.
  pollModel(historyPollMachine, {
    maxTries: 29,
    waitAfter: (tries) => (tries <= 13 ? growing(tries) : 120_000),
    doneOn: JOB_DONE_ON,
  }),

  ...RESULT_TYPES.map((type) =>
    queryBarModel(QUERY_BARS[type], SEARCH_ROUTES[type].suggest, 'device_name'),
  ),
  queryBarModel(eventQueryMachine, suggestEventTerms, 'event_type'),

  {
    ...eventSearch,
    causes: {
      ...eventSearch.causes,
      loadFacets: request(facetProcessEvents, (terms) => ({ terms })),
    },
  },
  resourceModel(processEventsMachine, {
    route: searchProcessEvents,
    sends: { params: { process_guid: 'row-1' } },
    reloadsOn: 'processes',
  }),

  lookupModel(nodeDetailsMachine, {
    start: processRoutes.startDetails,
    body: { process_guids: ['row-1'] },
    read: processRoutes.readDetails,
  }),
  lookupModel(observationsMachine, {
    start: observationRoutes.startDetails,
    body: { alert_id: 'alert-1' },
    read: observationRoutes.readDetails,
  }),
  resourceModel(processAlertsMachine, {
    route: searchAlerts,
    sends: { body: { criteria: { process_guid: ['row-1'] }, time_range: { range: 'all' } } },
    reloadsOn: 'alerts',
  }),
  resourceModel(detectorMachine, {
    route: getDetector,
    sends: { params: { id: 'DETECTOR-1' } },
    reloadsOn: 'everything',
  }),
  resourceModel(authDescriptionsMachine, { route: getAuthDescriptions, reloadsOn: 'everything' }),
  resourceModel(revealMachine, {
    route: revealScript,
    sends: { body: { input: "'a'+'b'" } },
    reloadsOn: 'everything',
  }),

  resourceModel(savedSearchesMachine, { route: listSavedSearches, reloadsOn: 'saved-searches' }),
  formModel<SearchToSave>(saveSearchMachine, {
    route: saveSearch,
    bodyFor: ({ name }) => ({ name, result_type: 'processes', time_range: { window: '-2w' } }),
    changes: ['saved-searches'],
    problemsOf: ({ name }) => (name.trim() === '' ? { name: { kind: 'required' } } : undefined),
  }),
];
