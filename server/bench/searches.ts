import { processRoutes } from '../../api/investigate/processes';
import type { Client } from '../../api/kit/client';

export const PROCESS_FACETS = [
  'device_name',
  'device_os',
  'device_policy',
  'process_name',
  'process_username',
  'parent_name',
  'process_publisher',
  'process_effective_reputation',
];

export interface ProcessSearch {
  query: string;
  histogram?: true;
}

export const PROCESS_SEARCHES: Record<string, ProcessSearch> = {
  term: { query: 'process_name:powershell.exe' },
  word: { query: 'process_cmdline:bypass' },
  wildcard: { query: 'process_cmdline.raw:*temp*' },
  regex: { query: 'process_cmdline.raw:/.*-(enc|file) [a-z0-9]+.*/' },
  boolean: {
    query:
      'device_os:WINDOWS AND (process_name:cmd.exe OR netconn_port:443) AND -process_username:system',
  },
  histogram: { query: '*:*', histogram: true },
};

/** The count, 50 rows and the facets, asked for side by side as the console does. Gives the count. */
export async function searchProcesses(
  api: Client,
  { query, histogram }: ProcessSearch,
): Promise<number> {
  const filters = { query, time_range: { window: 'all' } };
  async function rows(): Promise<number> {
    const params = await api.call(processRoutes.startSearch, { body: filters });
    for (;;) {
      const page = await api.call(processRoutes.readRows, { params, query: { rows: 50 } });
      if (page.completed > 0) return page.num_found;
    }
  }
  async function facets(): Promise<void> {
    const body = { ...filters, histogram, terms: { fields: PROCESS_FACETS, rows: 20 } };
    const params = await api.call(processRoutes.startFacets, { body });
    while ((await api.call(processRoutes.readFacets, { params, query: {} })).completed === 0);
  }
  const [count] = await Promise.all([rows(), facets()]);
  return count;
}
