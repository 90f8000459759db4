// A run's answers as searchable rows.
import { fieldOfColumn, type DeviceSummary, type QueryResult } from '../../api/live-query/results';
import type { Field, Fields } from '../../api/query/fields';
import { RecordSearch } from '../kit/search/record-search';
import type { Reader } from '../kit/store/collection';
import { answersTo, type Answer, type StoredRun } from './records';

/** Searches need an id that differs between rows, and a result's own is its run's. */
export type Keyed<Item> = { id: string; item: Item };

const DEVICE_FIELDS: Fields = {
  'device.id': { type: 'integer' },
  'device.name': { type: 'text', free: true },
  'device.os': { type: 'keyword' },
  'device.policy_id': { type: 'integer' },
  'device.policy_name': { type: 'text' },
  status: { type: 'keyword' },
};

export const summarySearch = searchOver<DeviceSummary>(
  {
    ...DEVICE_FIELDS,
    total_results: { type: 'integer' },
    finish_time: { type: 'time' },
    error_description: { type: 'text', free: true },
  },
  'total_results',
);

export function summariesOf(records: Reader, stored: StoredRun): Keyed<DeviceSummary>[] {
  return answersTo(records, stored).map(
    ({ runId: _run, rows: _rows, length: _length, ...item }) => ({
      id: padded(item.device.id),
      item,
    }),
  );
}

/** A device that answered without a row has one result with no fields. */
export function resultsOf(records: Reader, stored: StoredRun): Keyed<QueryResult>[] {
  const { id, columns } = stored.run;
  return answersTo(records, stored).flatMap(
    ({ device, status, finish_time, error_description, rows }: Answer) => {
      if (!finish_time) return [];
      const all = rows.map((row) =>
        Object.fromEntries(columns.map((name, index) => [name, row[index] ?? null])),
      );
      return (all.length > 0 ? all : [{}]).map((fields, index) => {
        const row_id = `${padded(device.id)}-${padded(index)}`;
        return {
          id: row_id,
          item: {
            id,
            row_id,
            device,
            status,
            time_received: finish_time,
            device_message: error_description ?? '',
            fields,
          },
        };
      });
    },
  );
}

export function resultSearch(
  columns: readonly string[],
  results: readonly Keyed<QueryResult>[],
): RecordSearch<Keyed<QueryResult>> {
  const typeOf = (name: string): Field =>
    results.some(({ item: { fields } }) => fields[name] != null) &&
    results.every(({ item: { fields } }) => Number.isInteger(fields[name] ?? 0))
      ? { type: 'integer' }
      : { type: 'text', free: true };
  const own = Object.fromEntries(columns.map((name) => [fieldOfColumn(name), typeOf(name)]));
  const readers = Object.fromEntries(
    columns.map((name) => [
      fieldOfColumn(name),
      ({ item }: Keyed<QueryResult>) => item.fields[name],
    ]),
  );
  return searchOver(
    { ...DEVICE_FIELDS, time_received: { type: 'time' }, ...own },
    'time_received',
    readers,
  );
}

function searchOver<Item extends Pick<Answer, 'device'>>(
  fields: Fields,
  sortField: string,
  readers: Record<string, (row: Keyed<Item>) => unknown> = {},
): RecordSearch<Keyed<Item>> {
  const readerOf =
    (name: string) =>
    ({ item }: Keyed<Item>): unknown =>
      name.startsWith('device.')
        ? Reflect.get(item.device, name.slice('device.'.length))
        : Reflect.get(item, name);
  return new RecordSearch({
    catalogue: { fields },
    defaultSort: { field: sortField, order: 'DESC' },
    firstRow: 0,
    defaultRows: 100,
    derived: {
      ...Object.fromEntries(Object.keys(fields).map((name) => [name, readerOf(name)])),
      ...readers,
    },
  });
}

function padded(number: number): string {
  return String(number).padStart(8, '0');
}
