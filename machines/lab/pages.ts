import { untimedDefinition } from '../kit/search-definition';
import type { SearchPage } from '../kit/search-page';

export const LAB_PATHS = {
  scenarios: '/lab',
  faults: '/lab/faults',
  controls: '/lab/controls',
  snapshots: '/lab/snapshots',
  requests: '/lab/requests',
} as const;

export const requestsPage: SearchPage = {
  path: LAB_PATHS.requests,
  pageSizeKey: 'labRequestsMaxRows',
  defaults: untimedDefinition('id', 'DESC'),
};
