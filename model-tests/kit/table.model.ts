import { deepEqual, equal } from 'node:assert/strict';
import { readPersisted } from '../../machines/kit/persistence';
import { savedScrollOffset, tableMachine } from '../../machines/kit/table.machine';
import { defineModel } from './model';

export const models = [
  defineModel(tableMachine, {
    invariants: {
      'it opens as it was left, or else with the defaults'({ event, start, after }) {
        if (event.type !== 'xstate.init') return;
        const saved = { hidden: [], widths: { name: 300 } };
        deepEqual(
          after.context.layout,
          start === 'saved layout' ? saved : { hidden: ['user'], widths: {} },
        );
      },
    },
    effects: {
      toggleColumn: ({ before, after }) =>
        equal(
          after.context.layout.hidden.includes('user'),
          !before.context.layout.hidden.includes('user'),
        ),
      setWidth: ({ event, after }) =>
        equal(after.context.layout.widths.name, event.label === 'too wide' ? 1200 : 60),
      resetLayout: ({ after }) => deepEqual(after.context.layout, { hidden: ['user'], widths: {} }),
      takeGrip: ({ event, after }) => equal(after.context.grip, event.grip),
      followPointer: ({ after }) => equal(after.context.layout.widths.name, 240),
      saveLayout: ({ after, services }) =>
        deepEqual(readPersisted(services.localStorage).tables?.sample, after.context.layout),
      saveScroll({ after }) {
        equal(savedScrollOffset(after.context, 's[fromRow]=1'), 340);
        equal(savedScrollOffset(after.context, 's[fromRow]=51'), 0);
      },
    },
  }),
];
