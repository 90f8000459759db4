/** The shapes that the kit writes once, and that each screen configures. */
export const KIT_CHARTS = {
  search: 'Paged search',
  poll: 'Poll with backoff',
  resource: 'Resource',
  watch: 'Watched resource',
  lookup: 'Lookup through a search job',
  form: 'Form',
  'bulk-action': 'Bulk action',
  'query-bar': 'Query bar',
} as const;

export type KitChart = keyof typeof KIT_CHARTS;

/** What a machine's root `meta` tells the visualiser. */
export interface ChartMeta {
  chart?: KitChart;
  /** In words, each delay that is computed and so has no number to show. */
  delays?: Record<string, string>;
}

/** What every configured machine says about itself. */
export interface Identity {
  id: string;
  description: string;
}
