import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { ApiError } from '../../api/kit/errors';
import { createSandbox } from '../kit/sandbox';
import { topValuesMachine } from './alert-widgets.machine';
import { DEFAULT_FILTER, isHourly, readFilter, WINDOWS, writeFilter } from './dashboard-filter';
import { adjust, COLUMNS, DEFAULT_LAYOUT, nudge, readLayout } from './layout-rules';

test('any filter survives the address, and nonsense there takes the defaults', () => {
  const filters = fc.record(
    {
      window: fc.constantFrom(...WINDOWS),
      minimumSeverity: fc.integer({ min: 1, max: 10 }),
      includesClosed: fc.boolean(),
      isGrouped: fc.boolean(),
      policyId: fc.constantFrom('', '12'),
    },
    { noNullPrototype: true },
  );
  fc.assert(
    fc.property(filters, (filter) => {
      expect(readFilter(writeFilter(filter))).toEqual(filter);
    }),
    { seed: 1 },
  );
  expect(readFilter('s[searchWindow]=-9y&s[c][device_policy_id][0]=x')).toEqual(DEFAULT_FILTER);
});

test('buckets are hours up to a day, and days beyond', () => {
  expect(WINDOWS.filter((window) => isHourly({ window }))).toEqual(['-3h', '-1d']);
});

test('however widgets are moved and resized, all stay on the grid and none overlap', () => {
  const distance = fc.integer({ min: -15, max: 15 });
  const adjustments = fc.array(
    fc.record({
      id: fc.constantFrom(...DEFAULT_LAYOUT.map(({ i }) => i)),
      kind: fc.constantFrom('move', 'resize'),
      dx: distance,
      dy: distance,
    }),
  );
  fc.assert(
    fc.property(adjustments, (steps) => {
      const layout = steps.reduce(adjust, readLayout(DEFAULT_LAYOUT));
      const cells = layout.flatMap(({ x, y, w, h }) =>
        Array.from(
          { length: w * h },
          (_, index) => `${x + (index % w)},${y + Math.floor(index / w)}`,
        ),
      );
      expect(new Set(cells).size).toBe(cells.length);
      expect(layout.filter(({ x, y, w }) => x >= 0 && y >= 0 && x + w <= COLUMNS)).toHaveLength(
        DEFAULT_LAYOUT.length,
      );
      expect(readLayout(layout)).toEqual(layout);
    }),
    { seed: 1 },
  );
});

test('an arrow key swaps a widget with its neighbour, and back', () => {
  const layout = readLayout([
    { i: 'alerts', x: 0, y: 0, w: 6, h: 5 },
    { i: 'setup', x: 0, y: 5, w: 6, h: 3 },
  ]);
  const down = nudge(layout, { id: 'alerts', kind: 'move', dx: 0, dy: 1 });
  expect(down).toMatchObject([
    { i: 'setup', y: 0 },
    { i: 'alerts', y: 3 },
  ]);
  expect(nudge(down, { id: 'alerts', kind: 'move', dx: 0, dy: -1 })).toEqual(layout);
});

test('a damaged layout is mended, and keeps only h, w, i, x and y', () => {
  const alerts = { i: 'alerts', x: 40, y: -3, w: 99, h: 0, moved: true };
  expect(readLayout([alerts, alerts, { ...alerts, i: 'gone' }])).toEqual([
    { h: 3, w: 12, i: 'alerts', x: 0, y: 0 },
  ]);
});

test.each([
  ['MALFORMED_JSON', 1],
  ['INVALID_REQUEST', 0],
])('a widget that meets %s fails, and reports it %i times', async (code, times) => {
  const { services, effects } = createSandbox();
  const params = {
    filter: DEFAULT_FILTER,
    field: 'device_name',
    rows: 5,
    reportMalformed: vi.fn(),
  };
  const widget = createActor(topValuesMachine, { input: { services, params } }).start();
  effects.calls[0].reject(new ApiError(400, code, 'Refused.'));
  await waitFor(widget, (state) => state.matches('failed'));
  expect(params.reportMalformed).toHaveBeenCalledTimes(times);
});
