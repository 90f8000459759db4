import { describe, expect, test } from 'vitest';
import { describeChart } from '../../../machines/visualiser/chart';
import { distinctMachines } from '../../../model-tests/kit/distinct-charts';
import { findClashes } from './clashes';
import { layOut, scaleOf } from './layout';

/** Below this, the text of a diagram that fits a 1440 by 900 window is too small to read. */
const SMALLEST_SCALE = 0.65;

test('a box under another, and an arrow through a box, are both clashes', () => {
  const box = (id, x) => ({ id, x, y: 0, width: 20, height: 20, lines: [] });
  const routes = [
    {
      id: 'arrow',
      points: [
        { x: 110, y: -10 },
        { x: 110, y: 30 },
      ],
    },
  ];
  expect(findClashes({ boxes: [box('a', 0), box('b', 19), box('c', 100)], routes })).toEqual([
    'a and b',
    'c and arrow',
  ]);
});

describe.each(distinctMachines().map((machine) => [machine.id, describeChart(machine)]))(
  '%s',
  (_, chart) => {
    test.each([false, true])(
      'is drawn whole, with nothing overlapping (actions shown: %s)',
      async (showsActions) => {
        const layout = await layOut(chart, showsActions);
        const { boxes, routes } = layout;
        expect(new Set(boxes.flatMap(({ path }) => path ?? []))).toEqual(
          new Set(chart.states.map(({ path }) => path)),
        );
        const drawn = boxes.flatMap(({ lines }) =>
          lines.flatMap(({ transitionId }) => transitionId ?? []),
        );
        expect(new Set(drawn)).toEqual(new Set(chart.transitions.map(({ id }) => id)));
        expect(routes.filter(({ points }) => points.length < 2)).toEqual([]);

        expect(findClashes(layout)).toEqual([]);
        expect(showsActions || scaleOf(layout) >= SMALLEST_SCALE).toBe(true);
      },
    );
  },
);
