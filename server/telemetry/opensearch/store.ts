import type { Condition } from '../../../api/query/condition';
import {
  processCatalogue,
  tagFields,
  type ProcessRow,
  type ProcessTags,
} from '../../../api/query/telemetry-fields';
import { createLimiter } from '../../kit/limiter';
import { groupBy } from '../../kit/lists';
import type { OpenSearchSettings } from '../../kit/outside/settings';
import { keywordIn } from '../../kit/search/request';
import type { OrgTelemetry, Removal, TelemetryBatch, TelemetryStore } from '../../kit/telemetry';
import { ORG_COLUMN } from '../columns';
import { reachPastFullLists } from '../full-lists';
import { TABLES } from '../tables';
import { among, every, except, some } from './bounds';
import { Cluster, type Document } from './cluster';
import { INDEX_SETTINGS, LONG_FIELDS, mappingOf, toContent } from './mapping';
import { OrgIndex, type Indices } from './org-index';
import { OpenSearchTable } from './table';

type Part = keyof TelemetryBatch;

const PARTS = Object.keys(TABLES) as Part[];
const MOST_VALUES = 10_000;

/** Each table is an index for each month, named `PREFIX-TABLE-2030-01`, under one template. */
export class OpenSearchStore implements TelemetryStore {
  private readonly oneWriteAtATime = createLimiter(1);
  private readonly indices: Record<Part, Indices>;
  /** The organisations whose searches must also read events. */
  private readonly withTruncatedLists = new Set<string>();

  private constructor(
    private readonly cluster: Cluster,
    prefix: string,
  ) {
    const indicesOf = (part: Part): [Part, Indices] => [
      part,
      { layout: TABLES[part], pattern: `${prefix}-${TABLES[part].name}-*`, longFields: new Set() },
    ];
    this.indices = Object.fromEntries(PARTS.map(indicesOf)) as Record<Part, Indices>;
  }

  static async open(settings: OpenSearchSettings, prefix: string): Promise<OpenSearchStore> {
    const store = new OpenSearchStore(await Cluster.connect(settings), prefix);
    try {
      await store.prepare();
      return store;
    } catch (error) {
      await store.close();
      throw error;
    }
  }

  org(orgKey: string): OrgTelemetry {
    return {
      processes: this.table(orgKey, 'processes'),
      events: this.table(orgKey, 'events'),
      authEvents: this.table(orgKey, 'authEvents'),
      sources: this.table(orgKey, 'sources'),
      observations: this.table(orgKey, 'observations'),
      write: (batch) => this.oneWriteAtATime(() => this.write(orgKey, batch)),
      tag: (tags) => this.oneWriteAtATime(() => this.tag(orgKey, tags)),
      remove: (matching) => this.oneWriteAtATime(() => this.remove(orgKey, matching)),
    };
  }

  close(): Promise<void> {
    return this.oneWriteAtATime(() => this.cluster.close());
  }

  private async prepare(): Promise<void> {
    for (const { layout, pattern, longFields } of Object.values(this.indices)) {
      const mappings = mappingOf(layout);
      await this.cluster.request('PUT', `/_index_template/${pattern.replace('-*', '')}`, {
        index_patterns: [pattern],
        template: { settings: INDEX_SETTINGS, mappings },
      });
      // A field added to a catalogue is empty in the rows stored before it.
      await this.cluster.request('PUT', `/${pattern}/_mapping?allow_no_indices=true`, mappings);
      for (const name of await this.valuesOf(pattern, LONG_FIELDS)) longFields.add(name);
    }
    const truncated = { term: { lists_truncated: true } };
    for (const key of await this.valuesOf(this.indices.processes.pattern, ORG_COLUMN, truncated))
      this.withTruncatedLists.add(key);
  }

  private async valuesOf(pattern: string, field: string, query?: object): Promise<string[]> {
    const { aggregations } = await this.cluster.search<{ all: { buckets: { key: string }[] } }>(
      pattern,
      { size: 0, query, aggs: { all: { terms: { field, size: MOST_VALUES } } } },
    );
    return aggregations?.all.buckets.map(({ key }) => key) ?? [];
  }

  private table<Row>(orgKey: string, part: Part): OpenSearchTable<Row> {
    const widen = (condition: Condition): Condition =>
      part === 'processes' && this.withTruncatedLists.has(orgKey)
        ? reachPastFullLists(condition)
        : condition;
    const [rows, events] = [this.index(orgKey, part), this.index(orgKey, 'events')];
    return new OpenSearchTable({ rows, events, widen });
  }

  private index(orgKey: string, part: Part): OrgIndex {
    return new OrgIndex(this.cluster, this.indices[part], orgKey);
  }

  private async write(orgKey: string, batch: TelemetryBatch): Promise<void> {
    if (batch.processes?.some((row) => row.lists_truncated)) this.withTruncatedLists.add(orgKey);
    // Processes last: a batch is not atomic here, and a process should not be seen without its events.
    for (const part of PARTS.toReversed()) {
      const rows: readonly object[] = batch[part] ?? [];
      if (rows.length > 0) await this.writeRows(orgKey, part, rows);
    }
  }

  private async writeRows(orgKey: string, part: Part, rows: readonly object[]): Promise<void> {
    const { layout, pattern, longFields } = this.indices[part];
    const { idField, timeField } = layout;
    const idOf = (row: object): string => String(Reflect.get(row, idField));
    const monthOf = (row: object): string =>
      timeField ? new Date(String(Reflect.get(row, timeField))).toISOString().slice(0, 7) : 'all';
    const byIndex = groupBy(rows, (row) => pattern.replace('*', monthOf(row)));

    function* documents(): Generator<Document> {
      for (const [index, own] of byIndex) {
        for (const row of own) {
          const content = toContent(layout, orgKey, row);
          for (const name of content[LONG_FIELDS]) longFields.add(name);
          yield { index, id: `${orgKey}/${idOf(row)}`, content };
        }
      }
    }
    await this.cluster.load(documents);
    await this.cluster.request('POST', `/${pattern}/_refresh`);

    // A row whose time has moved into another month has left its old self behind.
    const leftBehind = [...byIndex].map(([index, own]) =>
      every([except(among('_index', [index])), among(idField, own.map(idOf))]),
    );
    if (timeField) await this.index(orgKey, part).remove(some(leftBehind));
  }

  private async tag(orgKey: string, tags: readonly ProcessTags[]): Promise<void> {
    if (tags.length === 0) return;
    const added = groupBy(tags, ({ process_guid }) => process_guid);
    const condition = keywordIn(processCatalogue, 'process_guid', [...added.keys()]);
    const rows = await this.table<ProcessRow>(orgKey, 'processes').select({ condition });
    for (const row of rows) {
      for (const name of Object.keys(tagFields) as (keyof typeof tagFields)[]) {
        const all = [row, ...(added.get(row.process_guid) ?? [])].flatMap((one) => one[name] ?? []);
        row[name] = [...new Set(all)].toSorted();
      }
    }
    await this.write(orgKey, { processes: rows });
  }

  private async remove(orgKey: string, matching: Removal): Promise<void> {
    for (const [part, condition] of Object.entries(matching))
      await this.table(orgKey, part as Part).remove(condition);
  }
}
