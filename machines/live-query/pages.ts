import { fieldOfColumn } from '../../api/live-query/results';
import type { Run } from '../../api/live-query/runs';
import { untimedDefinition } from '../kit/search-definition';
import { linkTo, type SearchPage } from '../kit/search-page';

export const HISTORY_PATH = '/livequery/history';
export const SCHEDULED_PATH = '/livequery/history/scheduled';

const COLUMNS_COUNTED = 6;

export const RUN_TABS = ['results', 'devices', 'changes'] as const;
export type RunTab = (typeof RUN_TABS)[number];

export function runLink(id: string, tab: RunTab = 'results'): string {
  return `/live-query-details/${id}/${tab}`;
}

export function runsOfTemplateLink(id: string): string {
  return linkTo(HISTORY_PATH, { criteria: { template_id: [id] } });
}

export const historyPage: SearchPage = {
  path: HISTORY_PATH,
  pageSizeKey: 'liveQueryMaxRows',
  defaults: untimedDefinition('create_time', 'DESC'),
  sortFields: ['create_time', 'name', 'status', 'created_by', 'total_results'],
};

export const scheduledPage: SearchPage = {
  ...historyPage,
  path: SCHEDULED_PATH,
  sortFields: [
    'create_time',
    'name',
    'created_by',
    'next_run_time',
    'last_run_create_time',
    'schedule.status',
  ],
};

/** Its scope names the run, and the columns to count. Devices without a row are left to the other tab. */
export function resultsPage(runId: string, columns: readonly string[] = []): SearchPage {
  // Only plain names can be written in a filter's address.
  const counted = columns.filter((name) => /^\w+$/.test(name)).slice(0, COLUMNS_COUNTED);
  return {
    path: runLink(runId),
    pageSizeKey: 'liveQueryResultsMaxRows',
    defaults: untimedDefinition('time_received', 'DESC'),
    scope: { run_id: [runId], status: ['matched'], counted: counted.map(fieldOfColumn) },
    isJsonEncoded: true,
  };
}

export function devicesPage(runId: string): SearchPage {
  return {
    ...resultsPage(runId),
    path: runLink(runId, 'devices'),
    pageSizeKey: 'liveQueryDevicesMaxRows',
    defaults: { ...untimedDefinition('total_results', 'DESC'), maxRows: 200 },
    scope: { run_id: [runId] },
  };
}

export function countAnswered(run: Run): number {
  return run.success_count + run.error_count + run.not_supported_count;
}
