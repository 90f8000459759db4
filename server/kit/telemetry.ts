import type { AuthEventRow } from '../../api/query/auth-fields';
import type { Condition } from '../../api/query/condition';
import type { NamedField } from '../../api/query/fields';
import type { SourceRecord } from '../../api/query/source-fields';
import type { ObservationRow } from '../../api/query/observation-fields';
import type { EventRow, ProcessRow, ProcessTags } from '../../api/query/telemetry-fields';
import type { SortKey } from './search/request';

export interface TelemetryBatch {
  processes?: readonly ProcessRow[];
  events?: readonly EventRow[];
  authEvents?: readonly AuthEventRow[];
  observations?: readonly ObservationRow[];
  sources?: readonly SourceRecord[];
}

export type Removal = Partial<Record<keyof TelemetryBatch, Condition>>;

export interface Selection {
  condition: Condition;
  /** Ties always break on the row's id. Rows that lack the field come last. */
  sort?: readonly SortKey[];
  /** Only ids after the one and up to the other. Ordered ids are found without reading the rest. */
  idRange?: { after: string; upTo?: string };
  /** Only these, exactly as they are stored. */
  ids?: readonly string[];
  start?: number;
  rows?: number;
  /** All of them by default. The id and the time are always included. */
  fields?: readonly string[];
}

export interface ValueCount {
  value: string;
  total: number;
}

export interface Buckets {
  field: NamedField;
  start: number;
  end: number;
  size: number;
}

export type GroupMeasure = 'total' | 'devices' | 'earliest' | 'latest';

export interface Grouping {
  condition: Condition;
  /** A row with a list of values joins the group of each. Without fields there is one group. */
  by: readonly NamedField[];
  /** Also splits each group into spans of time this long. */
  intervalMs?: number;
  /** The largest first by default. Ties break on the values. */
  order?: { by: GroupMeasure | NamedField; descending: boolean };
  start?: number;
  rows: number;
  /** One by default. */
  idsPerGroup?: number;
}

export interface Group {
  /** One for each field, undefined for the rows that lack it. */
  values: (string | undefined)[];
  total: number;
  devices: number;
  earliest: string;
  latest: string;
  /** Of its newest rows, newest first. */
  ids: string[];
}

export interface GroupPage {
  groups: Group[];
  /** How many groups there are on all pages. */
  total: number;
}

/** The rows that meet one condition: how many, and the ids of the newest. */
export interface Matches {
  total: number;
  ids: string[];
}

export interface TelemetryTable<Row> {
  /** Tests many conditions in one pass over the rows that meet `among`. Answers in their order. */
  matchEach(among: Condition, conditions: readonly Condition[], limit: number): Promise<Matches[]>;
  count(condition: Condition, signal?: AbortSignal): Promise<number>;
  select(selection: Selection, signal?: AbortSignal): Promise<Row[]>;
  /** The most common values of one field, and how many rows have each. */
  countValues(
    condition: Condition,
    field: NamedField,
    limit: number,
    signal?: AbortSignal,
  ): Promise<ValueCount[]>;
  /** The count, and the most common values of each field, with the condition tested only once. */
  countEach(
    condition: Condition,
    fields: readonly NamedField[],
    limit: number,
    signal?: AbortSignal,
  ): Promise<{ total: number; values: ValueCount[][] }>;
  /** Rows per bucket, by the bucket's number from 0. Empty buckets are left out. */
  countBuckets(
    condition: Condition,
    buckets: Buckets,
    signal?: AbortSignal,
  ): Promise<Map<number, number>>;
  group(grouping: Grouping, signal?: AbortSignal): Promise<GroupPage>;
  /** The same table, in which every total counts different values of a field, and not rows. */
  countingDistinct(field: NamedField): TelemetryTable<Row>;
}

/** One organisation's telemetry. Nothing reached through it belongs to another. */
export interface OrgTelemetry {
  processes: TelemetryTable<ProcessRow>;
  events: TelemetryTable<EventRow>;
  authEvents: TelemetryTable<AuthEventRow>;
  sources: TelemetryTable<SourceRecord>;
  observations: TelemetryTable<ObservationRow>;
  /** A row replaces any with the same id, so a write that failed part-way can be repeated. */
  write(batch: TelemetryBatch): Promise<void>;
  /** Adds to the tags of stored processes. Adding a tag again changes nothing. */
  tag(tags: readonly ProcessTags[]): Promise<void>;
  /** Removes the matching rows of each named table. */
  remove(matching: Removal): Promise<void>;
}

export interface TelemetryStore {
  org(orgKey: string): OrgTelemetry;
  close(): Promise<void>;
}
