import type { SearchFilters } from '../../api/kit/search';
import { linkTo } from '../kit/search-page';
import type { FieldValues, TimeSelection } from '../kit/search-definition';

export const DASHBOARD_WINDOW = '-2w';
export const MINIMUM_SEVERITY = 3;

/** The alerts that the dashboard counts: not closed, and severe enough to matter. */
const CRITERIA: FieldValues = {
  workflow_status: ['OPEN', 'IN_PROGRESS'],
  minimum_severity: [String(MINIMUM_SEVERITY)],
};

export const dashboardFilters: SearchFilters = {
  criteria: CRITERIA,
  time_range: { range: DASHBOARD_WINDOW },
};

/** The list behind a number. It has the dashboard's own filter, so it shows the same number. */
export function alertsBehind(
  criteria: FieldValues = {},
  time: TimeSelection = { searchWindow: DASHBOARD_WINDOW },
): string {
  return linkTo('/alerts', { criteria: { ...CRITERIA, ...criteria }, time });
}
