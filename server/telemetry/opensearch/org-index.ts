import type { NamedField } from '../../../api/query/fields';
import { fromColumns, ORG_COLUMN, type TableLayout } from '../columns';
import { among, every } from './bounds';
import type { Answer, Cluster, Query } from './cluster';

const PAGE_ROWS = 5000;

export type StoredRow = Record<string, unknown>;

export interface Scan {
  fields: readonly string[];
  /** Before the id, on which ties break. */
  sort?: object[];
  limit?: number;
  signal?: AbortSignal;
}

export interface Indices {
  layout: TableLayout;
  /** Names all of the table's indices. */
  pattern: string;
  /** Fields in which some row has a value too long to index. */
  longFields: Set<string>;
}

/** One organisation's rows of one table. Every request passes here, and gets the organisation's filter. */
export class OrgIndex {
  constructor(
    private readonly cluster: Cluster,
    readonly indices: Indices,
    private readonly orgKey: string,
  ) {}

  field(name: string): NamedField | undefined {
    const { fields } = this.indices.layout;
    const field = Object.hasOwn(fields, name) ? fields[name] : undefined;
    return field && { ...field, name };
  }

  search<Aggregations>(
    query: Query,
    rest: object,
    signal?: AbortSignal,
  ): Promise<Answer<Aggregations>> {
    const body = { size: 0, track_total_hits: false, ...rest, query: this.own(query) };
    return this.cluster.search(this.indices.pattern, body, signal);
  }

  async *scan(query: Query, scan: Scan): AsyncGenerator<StoredRow[]> {
    const { layout } = this.indices;
    const { fields, limit = Infinity, signal } = scan;
    const sort = [...(scan.sort ?? []), { [layout.idField]: 'asc' }];
    let search_after: unknown[] | undefined;
    for (let left = limit; left > 0; left -= PAGE_ROWS) {
      const size = Math.min(left, PAGE_ROWS);
      const request = { size, sort, search_after, _source: fields };
      const { hits } = (await this.search(query, request, signal)).hits;
      if (hits.length > 0)
        yield hits.map((hit) => fromColumns(layout, hit['_source']) as StoredRow);
      if (hits.length < size) return;
      search_after = hits.at(-1)?.sort;
    }
  }

  async remove(query: Query): Promise<void> {
    const path = `/${this.indices.pattern}/_delete_by_query?refresh=true`;
    await this.cluster.request('POST', path, { query: this.own(query) });
  }

  private own(query: Query): Query {
    return every([among(ORG_COLUMN, [this.orgKey]), query]);
  }
}
