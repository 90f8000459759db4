import { z } from 'zod';
import { defineRoute } from '../kit/route';
import { huntAccess } from './watchlists';

/** A technique, with its sub-techniques counted in. */
const techniqueCoverage = z.object({
  id: z.string(),
  /** Reports that run: in an enabled watchlist, and not ignored. */
  active_reports: z.int(),
  /** Reports that could: ignored, or in a disabled watchlist or a feed without a subscription. */
  idle_reports: z.int(),
  alerts: z.int(),
  /** Some of those reports, the running ones first. */
  reports: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      severity: z.int(),
      is_active: z.boolean(),
      watchlist_id: z.string().optional(),
    }),
  ),
});

export type TechniqueCoverage = z.output<typeof techniqueCoverage>;

export const getAttackCoverage = defineRoute({
  method: 'GET',
  path: '/parapet/v1/orgs/{org}/attack-coverage',
  summary: 'List the ATT&CK techniques that have reports or alerts',
  access: huntAccess('org.watchlists:READ'),
  response: z.object({ results: z.array(techniqueCoverage) }),
});
