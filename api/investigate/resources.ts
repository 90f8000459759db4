// Every route of the area, for the route table alone.
import { authEventRoutes, getAuthDescriptions } from './auth-events';
import { binaryFileRoutes } from './binary-files';
import * as events from './events';
import { getDetector, observationRoutes } from './observations';
import * as processTree from './process-tree';
import {
  getProcessLimits,
  getProcessSearchStatus,
  listProcessSearches,
  processRoutes,
  watchlistHitRoutes,
} from './processes';
import * as reveal from './reveal';
import * as savedSearches from './saved-searches';

export const investigateResources: Record<string, unknown>[] = [
  { ...processRoutes, getProcessLimits, listProcessSearches, getProcessSearchStatus },
  { ...observationRoutes, getDetector },
  { ...authEventRoutes, getAuthDescriptions },
  binaryFileRoutes,
  watchlistHitRoutes,
  events,
  processTree,
  reveal,
  savedSearches,
];
