import type { AlertHistogram } from '../../api/alerts/alerts';
import { toIso } from '../../api/kit/time-range';
import { alertsBehind } from './dashboard-filter';

export interface Bar {
  start: string;
  total: number;
  link: string;
}

/** The first and last buckets are cut to the window, as their counts are. */
export function toBars({ start, end, results }: AlertHistogram): Bar[] {
  return results.map(({ step_start, total }, index) => {
    const next = results[index + 1]?.step_start;
    const startTime = index === 0 ? start : step_start;
    const endTime = next ? toIso(Date.parse(next) - 1) : end;
    return { start: step_start, total, link: alertsBehind({}, { startTime, endTime }) };
  });
}
