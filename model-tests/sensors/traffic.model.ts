import { deepEqual, equal } from 'node:assert/strict';
import { getSensorTraffic } from '../../api/sensors/inbox';
import { trafficMachine, trafficPollMachine } from '../../machines/sensors/traffic.machine';
import { changeTo, polling, progress } from '../kit/causes';
import { pollModel } from '../kit/charts/poll';
import { defineModel } from '../kit/model';

const ENDINGS: Record<string, string> = { done: 'quiet', failed: 'quiet', 'timed out': 'overdue' };

export const models = [
  defineModel(trafficMachine, {
    invariants: {
      'every count but the first reloads the lists'({ event, did }) {
        if (event.type === 'traffic.counted')
          deepEqual(did.changes, event.isFirst ? [] : ['devices']);
      },
      'only a poll that runs out of tries is overdue'({ event, after }) {
        if (event.type.endsWith('.poll')) equal(after.value, ENDINGS[event.label ?? '']);
      },
    },
    effects: {
      keepCount: ({ event, after }) => equal(after.context.count, event.count),
      reloadLists: ({ did }) => deepEqual(did.changes, ['devices']),
    },
    causes: {
      poll: polling(getSensorTraffic),
      'traffic.counted': progress(getSensorTraffic, ({ count }) => ({ num_under_way: count })),
      'records.changed': changeTo('sensor-requests'),
    },
    wiring: {
      'it asks at once when the page opens, and after each new request'(step) {
        const isFresh = ['xstate.init', 'records.changed', 'traffic.rechecked'].includes(
          step.event.type,
        );
        if (isFresh) equal(step.sent(getSensorTraffic).length, 1);
      },
    },
  }),
  pollModel(trafficPollMachine, {
    maxTries: 12,
    waitAfter: (tries) => 700 * 1.2 ** (tries - 1),
    doneOn: ['quiet'],
  }),
];
