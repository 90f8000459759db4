import { deepEqual, equal, ok } from 'node:assert/strict';
import { checkHealth } from '../../api/session/health';
import type { TabReport } from '../../machines/visualiser/live-protocol';
import { liveMachine, timelineOf, type LiveContext } from '../../machines/visualiser/live.machine';
import { simulationMachine } from '../../machines/visualiser/simulation.machine';
import { workMachine } from '../../machines/visualiser/work.machine';
import { includes } from '../kit/assertions';
import { resourceModel } from '../kit/charts/resource';
import { defineModel } from '../kit/model';
import type { Stage } from '../kit/stage';

function linkOf({ snapshot }: Stage): LiveContext['link'] {
  return (snapshot.context as LiveContext).link;
}

export const models = [
  defineModel(simulationMachine, {
    delays: { stepInterval: () => 1200 },
    invariants: {
      'it stands on one of its steps, and does not play past the last'({
        after: { value, context },
      }) {
        ok(context.position >= 0 && context.position < context.steps.length);
        if (value === 'playing') ok(context.position < context.steps.length - 1);
      },
      'a loaded path plays': ({ event, after }) =>
        ok(event.type !== 'script.loaded' || after.matches('playing')),
      'the simulated machine has no effect on anything'({ did }) {
        deepEqual(Object.values(did).flat(), []);
      },
    },
    effects: {
      fireEvent({ before, after: { context } }) {
        equal(context.steps[context.position]?.snapshot.value, 'closed');
        const kept = before.context.script.steps.slice(0, before.context.position);
        deepEqual(context.script.steps.slice(0, kept.length), kept);
      },
      goToPosition: ({ event, after: { context } }) =>
        equal(context.position, event.label === 'start' ? 0 : context.steps.length - 1),
      // A step that the machine does not allow ends the script.
      loadScript: ({ after }) =>
        includes(after.context, {
          position: 0,
          script: { steps: ['attention.gained', 'attention.lost'] },
        }),
      advance: ({ before, after }) => equal(after.context.position, before.context.position + 1),
    },
  }),

  defineModel(liveMachine, {
    invariants: {
      'it is searching exactly while it knows no tab'({ after }) {
        equal(after.matches('searching'), after.context.tabs.length === 0);
      },
      'the present is the newest frame'({ after }) {
        if (after.matches({ watching: 'present' })) equal(timelineOf(after.context).index, 1);
      },
    },
    effects: {
      // The same frames again, as every late watcher causes, add nothing.
      keepFrames: ({ event, after }) => deepEqual(after.context.tabs, [event.report]),
      forgetTab: ({ after }) => deepEqual(after.context.tabs, []),
      chooseTab: ({ after }) => equal(after.context.chosenTab, 'tab-1'),
      holdFrame: ({ after }) => equal(timelineOf(after.context).index, 0),
      releaseFrame: ({ after }) => equal(after.context.held, undefined),
    },
    causes: {
      'frames.received': (stage, { report }) =>
        linkOf(stage).send({ kind: 'frames', ...(report as TabReport) }),
      'tab.closed': (stage) => linkOf(stage).send({ kind: 'closed', tab: 'tab-1' }),
    },
  }),

  resourceModel(workMachine, { route: checkHealth, reloadsOn: 'everything' }),
];
