// Exact counts by several values at once. OpenSearch's own count of different values is an estimate.
import type { Hit, Query } from './cluster';
import type { OrgIndex } from './org-index';

const CELLS_PER_PAGE = 2000;

/** The rows that share a value of each source. */
export interface Cell {
  key: Record<string, string | number | boolean | null>;
  doc_count: number;
  earliest?: { value: number };
  newest?: { hits: { hits: Hit[] } };
}

export interface CellRequest {
  sources: Record<string, object>;
  aggs?: object;
  signal?: AbortSignal;
}

export const byValue = (field: string): object => ({ terms: { field, missing_bucket: true } });

export async function cellsOf(
  index: OrgIndex,
  query: Query,
  request: CellRequest,
): Promise<Cell[]> {
  const { aggs, signal } = request;
  const sources = Object.entries(request.sources).map(([name, source]) => ({ [name]: source }));
  const all: Cell[] = [];
  for (let after: object | undefined; ;) {
    const cells = { composite: { size: CELLS_PER_PAGE, sources, after }, aggs };
    const { aggregations } = await index.search<{ cells: { buckets: Cell[]; after_key?: object } }>(
      query,
      { aggs: { cells } },
      signal,
    );
    const page = aggregations?.cells.buckets ?? [];
    all.push(...page);
    if (page.length < CELLS_PER_PAGE) return all;
    after = aggregations?.cells.after_key;
  }
}

/** Rows, or with a `unit` source its different values. */
export function tally(cells: readonly Cell[]): number {
  if (cells.some(({ key }) => 'unit' in key)) return countDifferent(cells, 'unit');
  return cells.reduce((sum, { doc_count }) => sum + doc_count, 0);
}

export function countDifferent(cells: readonly Cell[], source: string): number {
  return new Set(cells.flatMap(({ key }) => key[source] ?? [])).size;
}

/** As both engines order: text by its bytes, and what is missing last. */
export function compareValues(one: unknown, other: unknown, isDescending = false): number {
  if (one == null || other == null) return Number(one == null) - Number(other == null);
  const order =
    typeof one === 'string' && typeof other === 'string'
      ? Buffer.compare(Buffer.from(one), Buffer.from(other))
      : Number(one) - Number(other);
  return isDescending ? -order : order;
}
