// What is asked of the telemetry about a hash.
import { observationRoutes } from '../../api/investigate/observations';
import { processRoutes } from '../../api/investigate/processes';
import {
  isSearchDone,
  type JobProgress,
  type SearchCounters,
} from '../../api/investigate/search-jobs';
import { findMissingRight, type Rights } from '../../api/kit/access';
import { MAX_REACHABLE_ROWS } from '../../api/kit/search';
import { searchPollMachine } from '../investigate/job-polls.machine';
import { createLookup } from '../kit/lookup.machine';
import { createPoll } from '../kit/poll.machine';

export type PrevalenceSource = 'processes' | 'observations';

const RETRIES = 5;
const SOURCES = { processes: processRoutes, observations: observationRoutes };

export const hashPollMachine = createPoll<JobProgress>({
  id: 'hash-poll',
  description: "Reads the job that counts a hash's devices, or the one that finds its signature.",
  schedule: { firstDelayMs: 1000, growth: 1, maxTries: 1 + RETRIES },
  isDone: isSearchDone,
});

export const prevalenceMachine = createLookup({
  id: 'hash-prevalence',
  description:
    'On how many devices a hash was seen in the last 30 days. A count that times out is taken as 0.',
  poll: hashPollMachine,
  calls({ api }, { hash, source }: { hash: string; source: PrevalenceSource }) {
    const { startSearch, readRows, cancelSearch } = SOURCES[source];
    const body = {
      criteria: { process_hash: [hash] },
      time_range: { window: '-30d' },
      collapse_field: ['device_id'],
      rows: 0,
    };
    return {
      start: () => api.call(startSearch, { body }),
      read: (job_id: string, signal: AbortSignal): Promise<SearchCounters> =>
        api.call(readRows, { params: { job_id }, query: { start: 0, rows: 0 }, signal }),
      cancel: (job_id: string) => api.call(cancelSearch, { params: { job_id } }),
    };
  },
});

export const firstSignatureMachine = createLookup({
  id: 'first-signature',
  description: 'The signature that the first process to run a binary reported.',
  poll: hashPollMachine,
  calls: ({ api }, guid: string) => ({
    start: () => api.call(processRoutes.startDetails, { body: { process_guids: [guid] } }),
    read: (job_id: string, signal: AbortSignal) =>
      api.call(processRoutes.readDetails, { params: { job_id }, signal }),
  }),
});

export const binaryDevicesMachine = createLookup({
  id: 'binary-devices',
  description: 'The devices that have run a binary, each with its latest run.',
  poll: searchPollMachine,
  calls({ api }, hash: string) {
    const rows = MAX_REACHABLE_ROWS;
    const body = {
      criteria: { process_sha256: [hash] },
      collapse_field: ['device_id'],
      fields: ['device_id', 'device_name', 'process_username'],
      rows,
    };
    return {
      start: () => api.call(processRoutes.startSearch, { body }),
      read: (job_id: string, signal: AbortSignal) =>
        api.call(processRoutes.readRows, { params: { job_id }, query: { rows }, signal }),
      cancel: (job_id: string) => api.call(processRoutes.cancelSearch, { params: { job_id } }),
    };
  },
});

/** Without extended detection, only the processes that something was observed of are counted. */
export function prevalenceSourceFor(rights: Rights): PrevalenceSource {
  const missing =
    findMissingRight({ entitlement: 'extended-detection' }, rights) ??
    findMissingRight(processRoutes.startSearch.access, rights);
  return missing ? 'observations' : 'processes';
}

/** Undefined while it is still being counted. */
export function prevalenceOf(lookup: {
  data: SearchCounters | undefined;
  hasTimedOut: boolean;
}): number | undefined {
  return lookup.hasTimedOut ? 0 : lookup.data?.num_found;
}
