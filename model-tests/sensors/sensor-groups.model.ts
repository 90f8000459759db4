import { deepEqual, equal } from 'node:assert/strict';
import {
  getGroupProcessing,
  listSensorGroups,
  processSensorGroups,
  reorderSensorGroups,
} from '../../api/sensors/sensor-groups';
import { sensorGroupsMachine, type GroupList } from '../../machines/sensors/sensor-groups.machine';
import { includes } from '../kit/assertions';
import { changeTo, request } from '../kit/causes';
import { defineModel } from '../kit/model';

export const models = [
  defineModel(sensorGroupsMachine, {
    delays: { pollInterval: () => 10_000, reorderRefresh: () => 250 },
    invariants: {
      'pending changes are waited for, and processing is asked for after exactly 120 s'({
        event,
        before,
        after,
      }) {
        if (event.label === 'processed') equal(after.value, 'processed');
        if (event.label === 'pending')
          equal(after.value, before.context.waitedMs === 120_000 ? 'processing' : 'pending');
      },
      'one move is saved at a time'({ after }) {
        const isAtRest = after.matches('processed') || after.matches('pending');
        equal(after.can({ type: 'group.moved', index: 1, step: -1 }), isAtRest);
      },
    },
    effects: {
      showGroups: ({ event, after }) =>
        includes(after.context, { groups: (event.output as GroupList).groups, failure: undefined }),
      showFailure: ({ after }) => equal(after.context.failure?.status, 500),
      moveGroup: ({ after }) =>
        deepEqual(
          after.context.groups?.map(({ id }) => id),
          [2, 1, 3],
        ),
      countWait: ({ before, after }) =>
        equal(after.context.waitedMs, before.context.waitedMs + 10_000),
      forgetWait: ({ after }) => equal(after.context.waitedMs, 0),
    },
    causes: {
      async load(stage, event) {
        if ('error' in event) return stage.refuse(getGroupProcessing, event.error);
        const { groups, isPending } = event.output as GroupList;
        await stage.answer(getGroupProcessing, { status: isPending ? 'PENDING' : 'PROCESSED' });
        await stage.answer(listSensorGroups, { groups });
      },
      reorder: request(reorderSensorGroups),
      process: request(processSensorGroups),
      'records.changed': changeTo('sensor-settings'),
    },
    wiring: {
      'a move sends the whole new order'(step) {
        includes(
          step.sent(reorderSensorGroups),
          step.after.matches('reordering') ? [{ body: { groupIds: [2, 1, 3] } }] : [],
        );
      },
      'processing is asked for once'(step) {
        equal(step.sent(processSensorGroups).length, step.after.matches('processing') ? 1 : 0);
      },
    },
  }),
];
