import type { Area } from '../kit/area';
import { alertOnArrival, evaluationJob } from './evaluation';
import { feedHandlers } from './feed-handlers';
import { hitHandlers } from './hit-handlers';
import { reportHandlers } from './report-handlers';
import { searchHandlers } from './search-handlers';
import { tuningHandlers } from './tuning-handlers';
import { watchlistHandlers } from './watchlist-handlers';

export const watchlistsArea: Area = {
  jobs: [evaluationJob],
  listeners: [alertOnArrival],
  handlers: [
    ...watchlistHandlers,
    ...reportHandlers,
    ...tuningHandlers,
    ...feedHandlers,
    ...searchHandlers,
    ...hitHandlers,
  ],
};
