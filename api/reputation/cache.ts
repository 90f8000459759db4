// What the simulated reputation service has said of a hash. These act in the caller's organisation.
import { z } from 'zod';
import { defineRoute } from '../kit/route';
import { deleteOverride, reputationAccess } from './overrides';
import { REPUTATIONS } from './reputations';

const cacheStatus = z.object({
  success: z.literal(true),
  sha256: z.string(),
  /** Null if no sensor has asked since it was last flushed. */
  entry: z
    .object({
      path: z.string(),
      reputation: z.enum(REPUTATIONS),
      source: z.enum(['SERVICE', 'GREY_LIST']),
      /** Epoch milliseconds. */
      cachedTime: z.int(),
    })
    .nullable(),
});

export type CacheStatus = z.output<typeof cacheStatus>;

export const getCacheStatus = defineRoute({
  method: 'GET',
  path: '/adminServices/v5/reputation-mgmt/{hash}',
  summary: "Read a hash's cached reputation",
  access: reputationAccess,
  response: cacheStatus,
});

export const flushCache = defineRoute({
  method: 'DELETE',
  path: getCacheStatus.path,
  summary: "Forget a hash's cached reputation, so that its next run asks again",
  access: deleteOverride.access,
  change: 'Flushed a cached reputation',
  response: cacheStatus,
});
