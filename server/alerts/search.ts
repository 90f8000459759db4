import type { AlertHistogram } from '../../api/alerts/alerts';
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
    determination_value: ({ determination }) => determination.value,
    determination_changed_by_type: ({ determination }) => determination.changed_by_type,
    determination_change_timestamp: ({ determination }) => determination.change_timestamp,
    watchlists_id: ({ watchlists }) => watchlists?.map(({ id }) => id),
    watchlists_name: ({ watchlists }) => watchlists?.map(({ name }) => name),
  },
});

/** Alerts asked for by id are found however old they are. */
export function withWindowFor<Filters extends SearchFilters>(filters: Filters): Filters {
  const isById = valuesOf(filters.criteria?.id).length > 0 && isEmptyRange(filters.time_range);
  return isById ? { ...filters, time_range: { range: 'all' } } : filters;
}

interface HistogramRequest extends SearchFilters {
  bucket_size?: string;
  field?: string;
  min_count?: number;
  time_zone?: string;
}

export function alertHistogram(
  stored: readonly StoredAlert[],
  request: HistogramRequest,
  now: number,
): AlertHistogram {
  const field = requireField(alertCatalogue, request.field ?? 'backend_timestamp');
  if (field.type !== 'time') {
    throw badRequest('INVALID_REQUEST', `${field.name} is not a time.`, { field: 'field' });
  }
  const times = alertSearch
    .filter(stored, request, now)
    .flatMap((alert) => alertSearch.read(alert, field.name))
    .map((time) => Date.parse(String(time)));
  const bounds = boundsOf(alertSearch.spec, request, now);
  const end = bounds.end ?? now;
  const start = bounds.start ?? times.reduce((earliest, time) => Math.min(earliest, time), end);
  const sizeMs = bucketSizeMs(request.bucket_size ?? '+1DAY');
  const results = countOverTime(times, { start, end, sizeMs, timeZone: request.time_zone ?? 'UTC' })
    .filter(({ total }) => total >= (request.min_count ?? 0))
    .map((bucket) => ({ step_start: toIso(bucket.start), total: bucket.total }));
  return { start: toIso(start), end: toIso(end), results };
}
