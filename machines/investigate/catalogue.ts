import type { FacetResults } from '../../api/investigate/search-jobs';
import type { ProcessResults } from '../../api/investigate/processes';
import {
  listEvents,
  pollSamples,
  queryBarSamples,
  resourceSamples,
  sampleFacets,
} from '../kit/chart-samples';
import { toFailure } from '../kit/failure';
import {
  done,
  samplesFor,
  SERVER_ERROR,
  type AnySamples,
  type CatalogueEntry,
} from '../kit/samples';
import { investigatePage } from './investigate-page';
import { investigateMachine } from './investigate.machine';
import { facetPollMachine, searchPollMachine } from './job-polls.machine';
import { processEventsMachine } from './process-events.machine';
import { processQueryMachine } from './process-query.machine';

const process = {
  process_guid: 'row-1',
  process_name: 'c:\\windows\\system32\\timeout.exe',
  device_timestamp: '2030-01-15T11:00:00.000Z',
};

const partialRows: ProcessResults = {
  results: [process],
  num_found: 120,
  num_available: 120,
  num_aggregated: 120,
  approximate_unaggregated: 120,
  contacted: 2,
  completed: 1,
};

const partialFacets: FacetResults = {
  terms: sampleFacets,
  ranges: [],
  num_found: 120,
  contacted: 2,
  completed: 1,
};

const failure = toFailure(SERVER_ERROR);

const invalid = {
  valid: false,
  invalid_message: 'devise_name is not a field. Did you mean device_name?',
  invalid_reason: 'INVALID_FIELD',
  invalid_trigger_offset: 0,
};

function endingsOf(poll: string, partial: object): ReturnType<typeof done>[] {
  return [
    done(poll, { ending: 'done', answer: { ...partial, completed: 2 } }, 'done'),
    done(poll, { ending: 'timedOut', answer: partial }, 'timed out'),
    done(poll, { ending: 'failed', failure }, 'failed'),
  ];
}

function jobPollSamples(partial: object): AnySamples {
  return pollSamples({
    '0 of 0': { ...partial, contacted: 0, completed: 0 },
    '1 of 2': partial,
    '2 of 2': { ...partial, completed: 2 },
  });
}

const samples = samplesFor<typeof investigateMachine>({
  starts: { opened: { address: '/investigate' } },
  events: [
    ...listEvents(investigatePage),
    done('validate', { valid: true }, 'valid'),
    done('validate', invalid, 'invalid'),
    { type: 'searchJob.started', jobId: 'search-1' },
    { type: 'searchJob.refused', failure },
    { type: 'searchJob.answered', page: partialRows },
    ...endingsOf('searchPoll', partialRows),
    done(
      'searchPoll',
      { ending: 'done', answer: { ...partialRows, completed: 2, num_available: 40 } },
      'done, few rows',
    ),
    { type: 'facetJob.started', jobId: 'facets-1' },
    { type: 'facetJob.answered', facets: sampleFacets },
    ...endingsOf('facetPoll', partialFacets),
  ],
  key: ({ definition, page }) => [definition.query, definition.fromRow, page !== undefined],
  // The first search is explored in full. Later ones, and later pages, only as far as they differ.
  allows(state, { type, label }) {
    const { query, fromRow } = state.context.definition;
    if (type === 'search.cancelled') return query === '' && state.hasTag('running');
    if (label === 'done, few rows') return fromRow > 1;
    if (query === '' && fromRow === 1) return true;
    return (
      type === 'address.changed' ||
      label === 'valid' ||
      label === 'done' ||
      type.startsWith('searchJob.s')
    );
  },
});

export const investigateCatalogue: CatalogueEntry[] = [
  { machine: investigateMachine, source: 'investigate/investigate.machine.ts', samples },
  {
    machine: searchPollMachine,
    source: 'investigate/job-polls.machine.ts',
    samples: jobPollSamples(partialRows),
  },
  {
    machine: facetPollMachine,
    source: 'investigate/job-polls.machine.ts',
    samples: jobPollSamples(partialFacets),
  },
  {
    machine: processQueryMachine,
    source: 'investigate/process-query.machine.ts',
    samples: queryBarSamples('process_name'),
  },
  {
    machine: processEventsMachine,
    source: 'investigate/process-events.machine.ts',
    samples: resourceSamples({ process_guid: 'row-1' }, { results: [], num_found: 0 }),
  },
];
