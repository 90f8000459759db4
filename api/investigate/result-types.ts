/** What Investigate can search, by each one's name in the routes. */
export const RESULT_TYPES = [
  'processes',
  'observations',
  'auth_events',
  'binaries',
  'watchlist_hits',
] as const;

export type ResultType = (typeof RESULT_TYPES)[number];
