import type { FacetResults } from '../../api/investigate/search-jobs';
import { isSearchDone, type ProcessResults } from '../../api/investigate/processes';
import { createPoll, type PollSchedule } from '../kit/poll.machine';

/** The first try and eight retries. */
const schedule: PollSchedule = { firstDelayMs: 500, growth: 1.5, maxTries: 9 };

export const searchPollMachine = createPoll<ProcessResults>({
  id: 'process-search-poll',
  description: 'Reads a page of a search job until every engine contacted has completed.',
  schedule,
  isDone: isSearchDone,
});

export const facetPollMachine = createPoll<FacetResults>({
  id: 'process-facet-poll',
  description: 'Reads a facet job until every engine contacted has completed.',
  schedule,
  isDone: isSearchDone,
});
