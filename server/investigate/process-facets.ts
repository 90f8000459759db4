import type { FacetRange, FacetResults } from '../../api/investigate/processes';
import { badRequest } from '../../api/kit/errors';
import type { FacetTerms, SearchFilters } from '../../api/kit/search';
import { bucketSizeMs, parseTime, toIso } from '../../api/kit/time-range';
import { processCatalogue } from '../../api/query/telemetry-fields';
import { checkBucketCount } from '../kit/search/histogram';
import { toFacet } from '../kit/search/record-search';
import { conditionOf, facetPlanOf, requireField } from '../kit/search/request';
import type { Buckets, OrgTelemetry } from '../kit/telemetry';
import { processSearch } from './process-search';

export type ProcessCounts = Pick<FacetResults, 'num_found' | 'terms' | 'ranges'>;

/** Checks the request now, and returns the counting to run. */
export function planProcessFacets(
  { processes }: OrgTelemetry,
  request: SearchFilters & { terms?: FacetTerms; ranges?: FacetRange[] },
  now: number,
): (signal: AbortSignal) => Promise<ProcessCounts> {
  const condition = conditionOf(processSearch, request, now);
  const { facets, limit } = facetPlanOf(processCatalogue, request.terms);
  const ranges = (request.ranges ?? []).map((range) => ({ range, buckets: bucketsOf(range) }));

  // One query at a time, so that the search for the rows is never kept waiting.
  return async (signal) => {
    const num_found = await processes.count(condition, signal);
    const counts: ProcessCounts = { num_found, terms: [], ranges: [] };
    for (const { name, field } of facets) {
      counts.terms.push(
        toFacet(name, await processes.countValues(condition, field, limit, signal)),
      );
    }
    for (const { range, buckets } of ranges) {
      const totals = await processes.countBuckets(condition, buckets, signal);
      counts.ranges.push({ ...range, values: listBuckets(buckets, totals) });
    }
    return counts;
  };
}

function bucketsOf(range: FacetRange): Buckets {
  const field = requireField(processCatalogue, range.field, 'ranges.field');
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
