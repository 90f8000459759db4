import type { AlertHistogram, HistogramRequest, SearchedRange } from '../../api/alerts/alerts';
import { attackName } from '../../api/alerts/attack';
import { badRequest } from '../../api/kit/errors';
import type { SearchFilters } from '../../api/kit/search';
import { bucketSizeMs, isEmptyRange, toIso } from '../../api/kit/time-range';
import { valuesOf } from '../../api/query/fields';
import { alertCatalogue } from '../../api/query/record-fields';
import { countOverTime } from '../kit/search/histogram';
import { RecordSearch } from '../kit/search/record-search';
import { boundsOf, requireField } from '../kit/search/request';
import type { StoredAlert } from './alerts';

export const alertSearch = new RecordSearch<StoredAlert>({
  catalogue: alertCatalogue,
  timeField: 'backend_timestamp',
  defaultWindow: '-2w',
  defaultSort: { field: 'backend_timestamp', order: 'DESC' },
  firstRow: 1,
  defaultRows: 100,
  derived: {
    workflow_status: ({ workflow }) => workflow.status,
    workflow_closure_reason: ({ workflow }) => workflow.closure_reason,
    workflow_changed_by: ({ workflow }) => workflow.changed_by,
    workflow_changed_by_type: ({ workflow }) => workflow.changed_by_type,
    workflow_change_timestamp: ({ workflow }) => workflow.change_timestamp,
    workflow_changed_by_autoclose_rule_id: ({ workflow }) => workflow.changed_by_autoclose_rule_id,
    determination_value: ({ determination }) => determination.value,
    determination_changed_by_type: ({ determination }) => determination.changed_by_type,
    determination_change_timestamp: ({ determination }) => determination.change_timestamp,
    attack_tactic_name: ({ attack_tactic }) => attackName(attack_tactic),
    attack_technique_name: ({ attack_technique }) => attackName(attack_technique),
    mdr_workflow_status: ({ mdr_workflow }) => mdr_workflow?.status,
    mdr_workflow_change_timestamp: ({ mdr_workflow }) => mdr_workflow?.change_timestamp,
    mdr_workflow_assigned_to: ({ mdr_workflow }) => mdr_workflow?.assigned_to,
    mdr_workflow_changed_by: ({ mdr_workflow }) => mdr_workflow?.changed_by,
    mdr_workflow_changed_by_rule_id: ({ mdr_workflow }) => mdr_workflow?.changed_by_rule_id,
    mdr_determination_sub_determination: ({ mdr_determination }) =>
      mdr_determination?.sub_determination,
    mdr_determination_value: ({ mdr_determination }) => mdr_determination?.value,
    mdr_determination_change_timestamp: ({ mdr_determination }) =>
      mdr_determination?.change_timestamp,
    watchlists_id: ({ watchlists }) => watchlists?.map(({ id }) => id),
    watchlists_name: ({ watchlists }) => watchlists?.map(({ name }) => name),
  },
});

/** Alerts asked for by id are found however old they are. */
export function withWindowFor<Filters extends SearchFilters>(filters: Filters): Filters {
  const isById = valuesOf(filters.criteria?.id).length > 0 && isEmptyRange(filters.time_range);
  return isById ? { ...filters, time_range: { range: 'all' } } : filters;
}

export function searchedRangeOf(filters: SearchFilters, now: number): SearchedRange {
  const { start, end = now } = boundsOf(alertSearch.spec, filters, now);
  return { start: start === undefined ? undefined : toIso(start), end: toIso(end) };
}

export function alertHistogram(
  stored: readonly StoredAlert[],
  request: HistogramRequest,
  now: number,
  count = (inBucket: StoredAlert[]): number => inBucket.length,
): AlertHistogram {
  const field = requireField(alertCatalogue, request.field ?? 'backend_timestamp');
  if (field.type !== 'time') {
    throw badRequest('INVALID_REQUEST', `${field.name} is not a time.`, { field: 'field' });
  }
  const bounds = boundsOf(alertSearch.spec, request, now);
  const end = bounds.end ?? now;
  const timed = alertSearch
    .filter(stored, request, now)
    .map((alert) => ({ alert, time: Date.parse(String(alertSearch.read(alert, field.name)[0])) }))
    .filter(({ time }) => time >= (bounds.start ?? -Infinity) && time <= end)
    .toSorted((a, b) => a.time - b.time);
  const start = bounds.start ?? timed[0]?.time ?? end;
  const sizeMs = bucketSizeMs(request.bucket_size ?? '+1DAY');
  const span = { start, end, sizeMs, timeZone: request.time_zone ?? 'UTC' };

  let taken = 0;
  const results = countOverTime(
    timed.map(({ time }) => time),
    span,
  )
    .map((bucket) => {
      const inBucket = timed.slice(taken, (taken += bucket.total)).map(({ alert }) => alert);
      return { step_start: toIso(bucket.start), total: count(inBucket) };
    })
    .filter(({ total }) => total >= (request.min_count ?? 0));
  return { start: toIso(start), end: toIso(end), results };
}
