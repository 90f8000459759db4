import {
  untimedDefinition,
  type FieldValues,
  type SearchDefinition,
} from '../kit/search-definition';
import { linkTo } from '../kit/search-page';
import { readSearch, writeSearch } from '../kit/url-state';

export const WINDOWS = ['-3h', '-1d', '-1w', '-2w', '-1M'] as const;
export const ALERT_SEVERITIES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export interface DashboardFilter {
  window: (typeof WINDOWS)[number];
  minimumSeverity: number;
  includesClosed: boolean;
  /** Counts threats in place of alerts. */
  isGrouped: boolean;
  /** Empty for all policies. */
  policyId: string;
}

export const DEFAULT_FILTER: DashboardFilter = {
  window: '-2w',
  minimumSeverity: 3,
  includesClosed: false,
  isGrouped: false,
  policyId: '',
};

const BLANK = untimedDefinition('backend_timestamp', 'DESC');

export function isHourly({ window }: DashboardFilter): boolean {
  return window === '-3h' || window === '-1d';
}

/** A widget's request and its links are both made from this, so they cannot disagree. */
export function alertSearchOf(
  filter: DashboardFilter,
  criteria: FieldValues = {},
): SearchDefinition {
  return {
    ...BLANK,
    criteria: {
      ...(!filter.includesClosed && { workflow_status: ['OPEN', 'IN_PROGRESS'] }),
      minimum_severity: [String(filter.minimumSeverity)],
      ...policyIn(filter, 'device_policy_id'),
      ...criteria,
    },
    time: { searchWindow: filter.window },
    ...(filter.isGrouped && { group_results: true }),
  };
}

export function policyIn({ policyId }: DashboardFilter, field: string): FieldValues {
  return policyId ? { [field]: [policyId] } : {};
}

export function alertsBehind({ criteria, time, group_results }: SearchDefinition): string {
  return linkTo('/alerts', { criteria, time, group_results });
}

export function writeFilter(filter: DashboardFilter): string {
  const { criteria, time, group_results } = alertSearchOf(filter);
  return writeSearch({ criteria, time, group_results });
}

/** Whatever the filter bar could not have chosen takes its default. */
export function readFilter(search: string): DashboardFilter {
  const {
    criteria,
    time,
    group_results = false,
  } = readSearch(search, alertSearchOf(DEFAULT_FILTER));
  const { minimum_severity: [severity] = [], device_policy_id: [policyId = ''] = [] } = criteria;
  const searchWindow = time && 'searchWindow' in time ? time.searchWindow : undefined;
  return {
    window: WINDOWS.find((window) => window === searchWindow) ?? DEFAULT_FILTER.window,
    minimumSeverity:
      ALERT_SEVERITIES.find((one) => one === Number(severity)) ?? DEFAULT_FILTER.minimumSeverity,
    includesClosed: severity !== undefined && !criteria.workflow_status,
    isGrouped: group_results,
    policyId: /^\d{1,9}$/.test(policyId) ? policyId : '',
  };
}
