import { bulkActionSamples, formSamples, jobPollSamples } from '../kit/chart-samples';
import type { CatalogueEntry } from '../kit/samples';
import {
  evaluationPollMachine,
  saveWatchlistMachine,
  watchlistFor,
  watchlistFormMachine,
} from './save-watchlist.machine';

const source = 'watchlists/save-watchlist.machine.ts';
const valid = { ...watchlistFor('process_name:timeout.exe'), name: 'Timeouts' };

export const watchlistsCatalogue: CatalogueEntry[] = [
  { machine: saveWatchlistMachine, source, samples: bulkActionSamples(valid) },
  {
    machine: watchlistFormMachine,
    source,
    samples: formSamples({ valid, breaking: { name: ' ' }, mending: { name: 'Delays' } }),
  },
  { machine: evaluationPollMachine, source, samples: jobPollSamples },
];
