import type { FacetCounts, FacetRange, RangeFacetRequest } from '../../api/investigate/search-jobs';
import { badRequest } from '../../api/kit/errors';
import { bucketSizeMs, parseTime, toIso } from '../../api/kit/time-range';
import type { Condition } from '../../api/query/condition';
import type { Catalogue } from '../../api/query/fields';
import { checkBucketCount } from '../kit/search/histogram';
import { toFacet } from '../kit/search/record-search';
import { boundsOf, facetPlanOf, requireField } from '../kit/search/request';
import type { Buckets } from '../kit/telemetry';
import { checkFields } from './gated-fields';
import { histogramOf } from './histogram';
import { matching, type Searcher } from './search';
import type { Search } from '../kit/search/search-jobs';
import { countingTable, type Subject } from './subjects';

/** Checks the request now, and returns the counting to run. */
export function planFacets(
  subject: Subject,
  searcher: Searcher,
  request: RangeFacetRequest,
): Search<FacetCounts> {
  const { catalogue } = subject;
  const table = countingTable(subject, searcher.telemetry);
  const condition = matching(subject, searcher, request);
  const { facets, limit } = facetPlanOf(catalogue, request.terms);
  const ranges = (request.ranges ?? []).map((range) => ({
    range,
    buckets: bucketsOf(catalogue, range),
  }));
  checkFields(searcher.rights, [
    ...facets.map(({ name }) => name),
    ...ranges.map(({ range }) => range.field),
  ]);

  function conditionFor(name: string): Condition {
    const { [name]: own, ...criteria } = request.criteria ?? {};
    return own && request.multi_select
      ? matching(subject, searcher, { ...request, criteria })
      : condition;
  }

  // One query at a time, so that the search for the rows is never kept waiting.
  return async (signal) => {
    const shared = facets.filter(({ name }) => conditionFor(name) === condition);
    const fields = shared.map(({ field }) => field);
    const { total, values } = await table.countEach(condition, fields, limit, signal);
    const counts: FacetCounts = { num_found: total, terms: [], ranges: [] };
    if (request.histogram) {
      const field = requireField(catalogue, subject.timeField);
      const bounds = boundsOf(subject, request, searcher.now);
      counts.histogram = await histogramOf(table, { condition, field, bounds }, signal);
    }
    for (const facet of facets) {
      const { name, field } = facet;
      const counted =
        values[shared.indexOf(facet)] ??
        (await table.countValues(conditionFor(name), field, limit, signal));
      counts.terms.push(toFacet(name, counted));
    }
    for (const { range, buckets } of ranges) {
      const totals = await table.countBuckets(condition, buckets, signal);
      counts.ranges.push({ ...range, values: listBuckets(buckets, totals) });
    }
    return counts;
  };
}

function bucketsOf(catalogue: Catalogue, range: FacetRange): Buckets {
  const field = requireField(catalogue, range.field, 'ranges.field');
  const isTime = typeof range.bucket_size === 'string';
  const toNumber = (bound: string | number): number =>
    typeof bound === 'string' ? parseTime(bound) : bound;
  const [start, end] = [toNumber(range.start), toNumber(range.end)];
  if (field.type !== (isTime ? 'time' : 'integer') || start > end) {
    const message = `The range over ${field.name} does not suit that field, or ends before it starts.`;
    throw badRequest('INVALID_REQUEST', message, { field: 'ranges' });
  }
  const size = isTime ? bucketSizeMs(String(range.bucket_size)) : Number(range.bucket_size);
  checkBucketCount((end - start) / size);
  return { field, start, end, size };
}

function listBuckets(
  { field, start, end, size }: Buckets,
  totals: Map<number, number>,
): { name: string | number; total: number }[] {
  return Array.from({ length: Math.floor((end - start) / size) + 1 }, (_, index) => {
    const first = start + index * size;
    return { name: field.type === 'time' ? toIso(first) : first, total: totals.get(index) ?? 0 };
  });
}
