import {
  facetAlerts,
  getAlertHistogram,
  searchAlerts,
  type AlertHistogram,
} from '../../api/alerts/alerts';
import {
  facetAlertGroups,
  getAlertGroupHistogram,
  searchAlertGroups,
} from '../../api/alerts/groups';
import { listIndicators } from '../../api/dashboard/reference';
import type { Client } from '../../api/kit/client';
import { toIso } from '../../api/kit/time-range';
import { createResource } from '../kit/resource.machine';
import { toFilters, type FieldValues, type SearchDefinition } from '../kit/search-definition';
import { alertsBehind, alertSearchOf, isHourly } from './dashboard-filter';
import { reportingMalformed, type WidgetParams } from './widget-params';

const topic = 'alerts';
const INDICATOR_ROWS = 50;

/** Whatever was blocked counts, however mild. */
export const PREVENTED: FieldValues = { policy_applied: ['APPLIED'], minimum_severity: ['1'] };

/** A number, and the list that shows the same number. */
export interface Figure {
  total: number;
  link: string;
}

export interface Ranked extends Figure {
  value: string;
}

export const alertHistogramMachine = createResource({
  id: 'alert-histogram',
  description:
    "Alerts or prevented actions over time, by the hour or the day in the user's own zone.",
  topic,
  async load({ api, clock }, params: WidgetParams & { criteria?: FieldValues }, signal) {
    const search = alertSearchOf(params.filter, params.criteria);
    const filters = filtersOf(search);
    const bucket_size = isHourly(params.filter) ? '+1HOUR' : '+1DAY';
    const buckets = {
      ...filters,
      bucket_size,
      field: 'backend_timestamp',
      min_count: 0,
      time_zone: clock.timeZone,
    };
    // A threat can stand in several buckets, so their sum is not the total.
    const [histogram, { num_found }] = await reportingMalformed(
      params,
      Promise.all([
        api.call(search.group_results ? getAlertGroupHistogram : getAlertHistogram, {
          body: buckets,
          signal,
        }),
        api.call(search.group_results ? searchAlertGroups : searchAlerts, {
          body: { ...filters, rows: 0 },
          signal,
        }),
      ]),
    );
    return { total: num_found, link: alertsBehind(search), bars: toBars(histogram, search) };
  },
});

export const topValuesMachine = createResource({
  id: 'top-values',
  description: 'One list of what has the most alerts.',
  topic,
  load: ({ api }, params: WidgetParams & { field: string; rows: number }, signal) =>
    rank(api, params, signal),
});

export const indicatorsMachine = createResource({
  id: 'attack-indicators',
  description: 'The attack indicators on the alerts, each with its meaning and category.',
  topic,
  async load({ api }, params: WidgetParams, signal) {
    const [ranked, { ttpcategories, values }] = await Promise.all([
      rank(api, { ...params, field: 'ttps', rows: INDICATOR_ROWS }, signal),
      api.call(listIndicators, { signal }),
    ]);
    return ranked.map((figure) => {
      const known = values.find(({ name }) => name === figure.value);
      const category = ttpcategories.find(({ id }) => id === known?.category)?.name;
      return { ...figure, description: known?.description, category };
    });
  },
});

async function rank(
  api: Client,
  params: WidgetParams & { field: string; rows: number },
  signal: AbortSignal,
): Promise<Ranked[]> {
  const { filter, field, rows } = params;
  const body = { ...filtersOf(alertSearchOf(filter)), terms: { fields: [field], rows } };
  const { results } = await reportingMalformed(
    params,
    api.call(filter.isGrouped ? facetAlertGroups : facetAlerts, { body, signal }),
  );
  return (results[0]?.values ?? []).map(({ id: value, total }) => ({
    value,
    total,
    link: alertsBehind(alertSearchOf(filter, { [field]: [value] })),
  }));
}

function filtersOf(search: SearchDefinition): object {
  return {
    ...toFilters(search),
    ...(search.group_results && { group_by: { field: 'THREAT_ID' } }),
  };
}

/** The first and last buckets are cut to the window, as their counts are. */
function toBars(
  { start, end, results }: AlertHistogram,
  search: SearchDefinition,
): (Figure & { start: string })[] {
  return results.map(({ step_start, total }, index) => {
    const next = results[index + 1]?.step_start;
    const time = {
      startTime: index === 0 ? start : step_start,
      endTime: next ? toIso(Date.parse(next) - 1) : end,
    };
    return { start: step_start, total, link: alertsBehind({ ...search, time }) };
  });
}
