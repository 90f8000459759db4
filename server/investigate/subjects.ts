// Where each result type's rows are, and how they are shown.
import { CATALOGUES, fileFields, publicFields } from '../../api/investigate/catalogues';
import type { ResultType } from '../../api/investigate/result-types';
import { EVERYTHING, match, type Condition } from '../../api/query/condition';
import { activityFields, eventCatalogue, processCatalogue } from '../../api/query/telemetry-fields';
import { requireField, type Searchable } from '../kit/search/request';
import type { OrgTelemetry, TelemetryTable } from '../kit/telemetry';

export type StoredRow = Readonly<Record<string, unknown>>;

export interface Subject extends Searchable {
  table: (telemetry: OrgTelemetry) => TelemetryTable<StoredRow>;
  idField: string;
  timeField: string;
  /** The rows of the table that belong to it. */
  scope: Condition;
  /** What `*` stands for in a request's `fields`. */
  defaultFields: readonly string[];
  /** Each result stands for all the rows that share this field, and totals count results. */
  unit?: string;
}

function subject(
  type: ResultType,
  parts: Pick<Subject, 'table' | 'idField'> & Partial<Subject>,
): Subject {
  return {
    catalogue: CATALOGUES[type],
    timeField: 'device_timestamp',
    defaultSort: { field: 'device_timestamp', order: 'DESC' },
    scope: EVERYTHING,
    defaultFields: publicFields(CATALOGUES[type]),
    ...parts,
  };
}

function having(name: string): Condition {
  return match(requireField(processCatalogue, name), { kind: 'exists' });
}

const overProcesses = {
  table: ({ processes }: OrgTelemetry) => processes,
  idField: 'process_guid',
  // The lists gathered from a process's events can be long, so they come only when asked for.
  defaultFields: publicFields(processCatalogue).filter(
    (name) => name === 'event_type' || !(name in activityFields),
  ),
};

export const SUBJECTS: Record<ResultType, Subject> = {
  processes: subject('processes', overProcesses),
  observations: subject('observations', {
    table: ({ observations }) => observations,
    idField: 'observation_id',
  }),
  auth_events: subject('auth_events', {
    table: ({ authEvents }) => authEvents,
    idField: 'event_id',
  }),
  binaries: subject('binaries', {
    ...overProcesses,
    scope: having('process_sha256'),
    defaultFields: Object.keys(fileFields),
    unit: 'process_sha256',
  }),
  watchlist_hits: subject('watchlist_hits', { ...overProcesses, scope: having('watchlist_hit') }),
};

export const EVENTS: Subject = {
  catalogue: eventCatalogue,
  timeField: 'event_timestamp',
  defaultSort: { field: 'event_timestamp', order: 'ASC' },
  table: ({ events }) => events,
  idField: 'event_guid',
  scope: EVERYTHING,
  defaultFields: Object.keys(eventCatalogue.fields),
};

/** The table whose totals count what the subject calls one result. */
export function countingTable(of: Subject, telemetry: OrgTelemetry): TelemetryTable<StoredRow> {
  const table = of.table(telemetry);
  return of.unit ? table.countingDistinct(requireField(of.catalogue, of.unit)) : table;
}
