import type { SummaryResults } from '../../api/investigate/process-tree';
import {
  isSearchDone,
  type FacetResults,
  type JobProgress,
} from '../../api/investigate/search-jobs';
import { isFinished, type Job } from '../../api/jobs/jobs';
import { createPoll, type PollSchedule } from '../kit/poll.machine';
import type { RowPage } from './search-calls';

/** The first try and eight retries. */
const schedule: PollSchedule = { firstDelayMs: 500, growth: 1.5, maxTries: 9 };

export const searchPollMachine = createPoll<RowPage>({
  id: 'search-poll',
  description: 'Reads a page of a search job until every engine contacted has completed.',
  schedule,
  isDone: isSearchDone,
});

export const facetPollMachine = createPoll<FacetResults>({
  id: 'facet-poll',
  description: 'Reads a facet job until every engine contacted has completed.',
  schedule,
  isDone: isSearchDone,
});

export const treePollMachine = createPoll<SummaryResults>({
  id: 'tree-poll',
  description: "Reads the job that finds a process's relatives.",
  schedule: { firstDelayMs: 1000, growth: 1, maxTries: 120 },
  isDone: isSearchDone,
});

export const detailPollMachine = createPoll<JobProgress>({
  id: 'detail-poll',
  description: 'Reads a detail job, with up to 30 retries.',
  schedule: { firstDelayMs: 2000, growth: 1, maxTries: 31 },
  isDone: isSearchDone,
});

export const historyPollMachine = createPoll<Job>({
  id: 'history-poll',
  description:
    'Follows the job that exports a stretch of event history. A wait of over 65 s becomes 120 s.',
  schedule: {
    firstDelayMs: 500,
    growth: 1.5,
    jumpAboveMs: 65_000,
    maxDelayMs: 120_000,
    maxTries: 29,
  },
  isDone: isFinished,
});
