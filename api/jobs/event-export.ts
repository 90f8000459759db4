import { z } from 'zod';
import { investigateAccess } from '../investigate/processes';
import { searchJobRequest } from '../investigate/search-jobs';
import { exportOptions } from '../kit/export';
import { anyCase, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { job } from './jobs';

export const exportEvents = defineRoute({
  method: 'POST',
  path: '/jobs/v1/orgs/{org}/jobs/start/event_export',
  summary: 'Export the first 10,000 rows of a search, as a job',
  access: investigateAccess,
  change: 'Exported search results',
  allowedWhenReadOnly: true,
  body: z.object({
    ...exportOptions,
    api_resource: anyCase([
      'PROCESSES',
      'OBSERVATIONS',
      'AUTH_EVENTS',
      'BINARIES',
      'WATCHLIST_HITS',
      'PROCESS_EVENTS',
    ]),
    query: optional(searchJobRequest),
  }),
  response: job,
});
