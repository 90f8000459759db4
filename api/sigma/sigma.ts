import { z } from 'zod';
import { MEGABYTE } from '../kit/files';
import { boolean } from '../kit/lenient';
import { defineRoute } from '../kit/route';
import { huntAccess, MAX_WATCHLIST_NAME_LENGTH } from '../watchlists/watchlists';

/** As sent, and once expanded. */
export const MAX_SIGMA_BYTES = 50 * MEGABYTE;
export const DEFAULT_SIGMA_WATCHLIST = 'Sigma rules';

/** Among several files, only these are read. */
export function isRuleFile(name: string): boolean {
  return /\.ya?ml(?:\.gz)?$/i.test(name);
}

const sigmaOutcome = z.object({
  /** Null when no rule could be converted, and no watchlist has that name yet. */
  watchlist_id: z.string().nullable(),
  /** Each `query` also runs in a search of processes. */
  reports: z.array(z.object({ id: z.string(), title: z.string(), query: z.string() })),
  rejected: z.array(
    z.object({ title: z.string(), reason: z.string(), file: z.string(), line: z.int() }),
  ),
  /** The evaluation of stored processes, if it was asked for and there is a report to run. */
  job_id: z.int().optional(),
});

export type SigmaOutcome = z.output<typeof sigmaOutcome>;

export const importSigmaRules = defineRoute({
  method: 'POST',
  path: '/parapet/v1/orgs/{org}/sigma',
  summary:
    'Convert Sigma rules into reports. The body is YAML, a zip archive, or a multipart form of files',
  access: huntAccess('org.watchlists:CREATE'),
  change: 'Imported Sigma rules',
  query: z.object({
    /** The watchlist to add them to. It is created if none has this name. */
    watchlist: z.string().trim().min(1).max(MAX_WATCHLIST_NAME_LENGTH).optional(),
    evaluate: boolean.optional(),
  }),
  upload: true,
  response: sigmaOutcome,
});
