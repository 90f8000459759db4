import { beforeAll, expect, test } from 'vitest';
import { HOUR, toIso } from '../../api/kit/time-range';
import { EVERYTHING, NOTHING } from '../../api/query/condition';
import { processCatalogue } from '../../api/query/telemetry-fields';
import { requireField } from '../kit/search/request';
import { sharedStore } from './test-engine';

const store = sharedStore();
const field = (name) => requireField(processCatalogue, name);
let processes;

const group = (names, rest = {}, table = processes) =>
  table.group({ condition: EVERYTHING, by: names.map(field), rows: 10, ...rest });
const totals = ({ groups }) => groups.map(({ values, total }) => [...values, total]);

beforeAll(async () => {
  const rows = [
    { process_name: 'a', device_id: 1, alert_id: ['x', 'y'], ttp: ['p', 'q'] },
    { process_name: 'a', device_id: 1, alert_id: ['x'] },
    { process_name: 'a', device_id: 2 },
    { process_name: 'b', device_id: 3 },
  ].map((row, hour) => ({
    ...row,
    process_guid: `g${hour}`,
    device_timestamp: toIso(hour * HOUR),
  }));
  await store.org('OTHER').write({ processes: rows });
  await store.org('OWN').write({ processes: rows });
  ({ processes } = store.org('OWN'));
});

test('a group has its size, devices, time span and newest rows', async () => {
  expect(await group(['process_name'], { rows: 1, idsPerGroup: 2 })).toEqual({
    total: 2,
    groups: [
      {
        values: ['a'],
        total: 3,
        devices: 2,
        earliest: toIso(0),
        latest: toIso(2 * HOUR),
        ids: ['g2', 'g1'],
      },
    ],
  });
});

test('lists are crossed, and rows without a value have a group of their own', async () => {
  expect(totals(await group(['alert_id', 'ttp']))).toEqual([
    [undefined, undefined, 2],
    ['x', 'p', 1],
    ['x', 'q', 1],
    ['x', undefined, 1],
    ['y', 'p', 1],
    ['y', 'q', 1],
  ]);
});

test('groups can be ordered by any field, and split by time', async () => {
  const order = { by: field('device_id'), descending: true };
  expect(totals(await group(['process_name'], { order }))).toEqual([
    ['b', 1],
    ['a', 3],
  ]);
  expect(totals(await group(['process_name'], { intervalMs: 2 * HOUR }))).toEqual([
    ['a', 2],
    ['a', 1],
    ['b', 1],
  ]);
});

test('an empty page still has the total, and no rows make no group', async () => {
  expect(await group(['process_name'], { start: 5 })).toEqual({ groups: [], total: 2 });
  expect(totals(await group([]))).toEqual([[4]]);
  expect(await group([], { condition: NOTHING })).toEqual({ groups: [], total: 0 });
});

test('totals can count the different values of a field', async () => {
  const devices = processes.countingDistinct(field('device_id'));
  expect(await devices.count(EVERYTHING)).toBe(3);
  expect(await devices.countValues(EVERYTHING, field('process_name'), 1)).toEqual([
    { value: 'a', total: 2 },
  ]);
  expect(totals(await group(['process_name'], {}, devices))).toEqual([
    ['a', 2],
    ['b', 1],
  ]);
});

test('several fields are counted at once as they are one by one', async () => {
  const fields = ['alert_id', 'process_name', 'device_id', 'alert_id', 'parent_name'].map(field);
  const values = await Promise.all(fields.map((one) => processes.countValues(EVERYTHING, one, 2)));
  expect(values[0]).toEqual([
    { value: 'x', total: 2 },
    { value: 'y', total: 1 },
  ]);
  expect(await processes.countEach(EVERYTHING, fields, 2)).toEqual({ total: 4, values });
  expect(await processes.countEach(NOTHING, [fields[0]], 2)).toEqual({ total: 0, values: [[]] });
});
