import type { AnyStateMachine } from 'xstate';
import {
  formSamples,
  jobPollSamples,
  lookupSamples,
  queryBarSamples,
  resourceSamples,
  searchSamples,
} from '../kit/chart-samples';
import type { AnySamples, CatalogueEntry } from '../kit/samples';
import {
  authDescriptionsMachine,
  detectorMachine,
  nodeDetailsMachine,
  observationsMachine,
  processAlertsMachine,
  revealMachine,
} from './details.machine';
import { DEFAULT_SEARCH } from './investigate-page';
import { investigateMachine } from './investigate.machine';
import {
  detailPollMachine,
  facetPollMachine,
  historyPollMachine,
  searchPollMachine,
  treePollMachine,
} from './job-polls.machine';
import { eventSearchMachine, eventsOf, processEventsMachine } from './process-events.machine';
import { processTreeMachine } from './process-tree.machine';
import { eventQueryMachine, QUERY_BARS } from './query-bars.machine';
import { investigateSamples, longPollSamples, searchJobSamples, treeSamples } from './samples';
import { savedSearchesMachine, saveSearchMachine } from './saved-searches.machine';

const nothing = { results: [], num_found: 0 };

function entry(file: string, machine: AnyStateMachine, samples: AnySamples): CatalogueEntry {
  return { machine, source: `investigate/${file}.machine.ts`, samples };
}

export const investigateCatalogue: CatalogueEntry[] = [
  entry('investigate', investigateMachine, investigateSamples),
  entry('process-tree', processTreeMachine, treeSamples),
  entry('job-polls', searchPollMachine, searchJobSamples),
  entry('job-polls', facetPollMachine, searchJobSamples),
  entry('job-polls', treePollMachine, longPollSamples(searchJobSamples, '1 of 2', 120)),
  entry('job-polls', detailPollMachine, longPollSamples(searchJobSamples, '1 of 2', 30)),
  entry('job-polls', historyPollMachine, longPollSamples(jobPollSamples, 'running', 29)),
  ...Object.values(QUERY_BARS).map((bar) =>
    entry('query-bars', bar, queryBarSamples('device_name')),
  ),
  entry('query-bars', eventQueryMachine, queryBarSamples('event_type')),
  entry(
    'process-events',
    processEventsMachine,
    resourceSamples({ process_guid: 'row-1' }, nothing),
  ),
  entry(
    'process-events',
    eventSearchMachine,
    searchSamples(eventsOf('row-1'), (total) => ({
      results: [],
      num_found: total,
      num_available: total,
    })),
  ),
  entry('details', nodeDetailsMachine, lookupSamples('row-1', nothing)),
  entry('details', observationsMachine, lookupSamples({ alert_id: 'alert-1' }, nothing)),
  entry('details', processAlertsMachine, resourceSamples('row-1', nothing)),
  entry('details', detectorMachine, resourceSamples('DETECTOR-1', { id: 'DETECTOR-1' })),
  entry('details', authDescriptionsMachine, resourceSamples(undefined, { auth_logon_type: {} })),
  entry('details', revealMachine, resourceSamples("'a'+'b'", { deobfuscated_code: "'ab'" })),
  entry('saved-searches', savedSearchesMachine, resourceSamples(undefined, nothing)),
  entry(
    'saved-searches',
    saveSearchMachine,
    formSamples({
      valid: { name: 'Rare parents', definition: DEFAULT_SEARCH },
      breaking: { name: ' ' },
      mending: { name: 'x'.repeat(100) },
    }),
  ),
];
