// How the area's own charts are driven without a backend.
import type { TreeNode } from '../../api/investigate/process-tree';
import type { FacetResults } from '../../api/investigate/search-jobs';
import { pollSamples, sampleFacets } from '../kit/chart-samples';
import { toFailure } from '../kit/failure';
import { done, samplesFor, SERVER_ERROR, type AnySamples } from '../kit/samples';
import { isSameSearch } from '../kit/search-page';
import { DEFAULT_SEARCH, groupingOf } from './investigate-page';
import type { investigateMachine, InvestigateInput } from './investigate.machine';
import type { processTreeMachine } from './process-tree.machine';
import type { RowPage } from './search-calls';

const failure = toFailure(SERVER_ERROR);
const unfinished = { contacted: 2, completed: 1 };
const finished = { contacted: 2, completed: 2 };

export const searchJobSamples = pollSamples({
  '0 of 0': { contacted: 0, completed: 0 },
  '1 of 2': unfinished,
  '2 of 2': finished,
});

/** For a poll of many tries: between its first and its last, only the answer that goes on is tried. */
export function longPollSamples(samples: AnySamples, goesOn: string, maxTries: number): AnySamples {
  return {
    ...samples,
    allows: ({ context: { tries } }, { label = goesOn }) =>
      label === goesOn || tries === 1 || tries === maxTries,
  };
}

function process(process_guid: string, parent_guid?: string, num_children = 0): TreeNode {
  return {
    process_guid,
    parent_guid,
    process_name: 'c:\\windows\\system32\\timeout.exe',
    device_timestamp: '2030-01-15T11:00:00.000Z',
    num_children,
    has_children: num_children > 0,
    hits: false,
    inferred: false,
  };
}

const page: RowPage = {
  ...unfinished,
  results: [process('row-1')],
  num_found: 120,
  num_available: 120,
};
const counts: FacetResults = { ...unfinished, terms: sampleFacets, ranges: [], num_found: 120 };

function refusal(invalid_reason: string, invalid_message: string): object {
  return { valid: false, invalid_reason, invalid_message, invalid_trigger_offset: 0 };
}

function endingsOf(poll: string, partial: object): ReturnType<typeof done>[] {
  return [
    done(poll, { ending: 'done', answer: { ...partial, ...finished } }, 'done'),
    done(poll, { ending: 'timedOut', answer: partial }, 'timed out'),
    done(poll, { ending: 'failed', failure }, 'failed'),
  ];
}

const input: Omit<InvestigateInput, 'services'> = {
  rights: { permissions: [], entitlements: ['threat-hunter'], flags: ['recording-import'] },
  describeRefusal: (message) => ({ message, isError: true }),
};

export const investigateSamples = samplesFor<typeof investigateMachine>({
  starts: { opened: { address: '/investigate', input: () => input } },
  events: [
    {
      type: 'search.refined',
      label: 'query',
      refinement: { kind: 'query', query: 'device_name:fin*' },
    },
    {
      type: 'search.refined',
      label: 'result type',
      refinement: { kind: 'resultType', resultType: 'auth_events' },
    },
    {
      type: 'search.refined',
      label: 'grouping',
      refinement: { kind: 'grouping', fields: ['device_name'] },
    },
    {
      type: 'search.refined',
      label: 'one group',
      refinement: { kind: 'group', values: ['fin-001'] },
    },
    { type: 'page.changed', paging: { fromRow: 101, maxRows: 50 } },
    { type: 'row.opened', id: 'row-1' },
    { type: 'address.changed', view: { definition: DEFAULT_SEARCH, openId: 'row-2' } },
    done('validate', { valid: true }, 'valid'),
    done(
      'validate',
      refusal('INVALID_FIELD', 'devise_name is not a field. Did you mean device_name?'),
      'invalid',
    ),
    done('validate', refusal('NO_PERMISSION', 'Your products do not include ttp.'), 'forbidden'),
    { type: 'searchJob.started', jobId: 'search-1' },
    { type: 'searchJob.refused', failure },
    { type: 'searchJob.answered', label: 'first try', page, retries: 0 },
    { type: 'searchJob.answered', label: 'fifth retry', page, retries: 5 },
    { type: 'searchJob.answered', label: 'sixth retry', page, retries: 6 },
    ...endingsOf('searchPoll', page),
    done(
      'searchPoll',
      { ending: 'done', answer: { ...page, ...finished, num_available: 40 } },
      'done, few rows',
    ),
    { type: 'facetJob.started', jobId: 'facets-1' },
    { type: 'facetJob.answered', counts },
    ...endingsOf('facetPoll', counts),
  ],
  key: ({ definition, page: shown }) => [definition, shown !== undefined],
  // The first search is explored in full. Later ones, and later pages, only as far as they differ.
  allows(state, { type, label = '' }) {
    const { definition, page: shown } = state.context;
    const isFirst = isSameSearch(definition, DEFAULT_SEARCH);
    const areFacetsWaiting = state.matches({ searching: { facets: 'starting' } });

    if (type === 'search.cancelled') return definition.query === '' && state.hasTag('running');
    if (label === 'done, few rows') return definition.fromRow > 1;
    if (label === 'one group') return groupingOf(definition).length > 0 && shown === undefined;
    if (label === 'result type' || label === 'grouping')
      return isFirst && state.matches({ searching: { rows: 'complete', facets: 'starting' } });
    if (label.endsWith(' retry')) return isFirst && shown === undefined && areFacetsWaiting;
    if (state.matches({ searching: { rows: { polling: 'runningLong' } } }))
      return !/facet/i.test(type);
    return (
      isFirst ||
      type === 'address.changed' ||
      label === 'valid' ||
      label === 'done' ||
      type.startsWith('searchJob.s')
    );
  },
});

const family = {
  process: process('own', 'parent', 3),
  ancestors: [process('parent', undefined, 2)],
  siblings: [process('sibling', 'parent', 1)],
  children: ['a', 'b', 'c'].map((guid) => process(guid, 'own')),
};

const siblingsFamily = {
  ...family,
  process: process('sibling', 'parent', 1),
  children: [process('niece', 'sibling')],
};

export const treeSamples = samplesFor<typeof processTreeMachine>({
  starts: { opened: { input: () => ({ guid: 'own' }) } },
  events: [
    { type: 'node.selected', guid: 'sibling' },
    { type: 'node.unfolded', label: 'fetched before', guid: 'own' },
    { type: 'node.unfolded', label: 'new', guid: 'sibling' },
    { type: 'node.folded', guid: 'own' },
    { type: 'group.opened', groupId: 'own c:\\windows\\system32\\timeout.exe undefined false' },
    done('startJob', { job_id: 'tree-1' }),
    done('treePoll', { ending: 'done', answer: { ...finished, summary: family } }, 'family'),
    done(
      'treePoll',
      { ending: 'done', answer: { ...finished, summary: siblingsFamily } },
      'children',
    ),
    done(
      'treePoll',
      { ending: 'done', answer: { ...finished, exception: 'NOT_FOUND' } },
      'not found',
    ),
    done('treePoll', { ending: 'timedOut', answer: unfinished }, 'timed out'),
    done('treePoll', { ending: 'failed', failure }, 'failed'),
  ],
  key: ({ tree, wantedGuid }) => [tree.loaded, tree.unfolded.includes('own'), wantedGuid],
  // Nodes can be used only once they are drawn.
  allows({ value, context: { wantedGuid } }, { type, label }) {
    if (label === 'family' || label === 'children')
      return (label === 'family') === (wantedGuid === 'own');
    return !/^(?:node|group)\./.test(type) || value === 'shown';
  },
});
