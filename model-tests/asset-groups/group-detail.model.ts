import { deepEqual, equal } from 'node:assert/strict';
import { getGroup } from '../../api/asset-groups/groups';
import {
  listMembers,
  summariseGroupPolicies,
  summariseMembership,
} from '../../api/asset-groups/members';
import { groupDetailMachine } from '../../machines/asset-groups/group-detail.machine';
import { includes } from '../kit/assertions';
import { changeTo, request } from '../kit/causes';
import { defineModel } from '../kit/model';

const params = { group_id: 'group-1' };
const GONE_ON = ['400', '404'];

export const models = [
  defineModel(groupDetailMachine, {
    delays: { pollInterval: () => 1000 },
    invariants: {
      'it polls while the group is UPDATING, exactly 30 times'({ event, before, after }) {
        if (event.label !== 'updating') return;
        const isLastPoll = event.type.endsWith('.poll') && before.context.polls === 29;
        deepEqual(after.value, isLastPoll ? 'overdue' : { updating: 'waiting' });
      },
      'a settled group has its sections only if it has members'({ event, after }) {
        if (event.label === 'with members') deepEqual(after.value, { settled: 'populated' });
        if (event.label === 'without members') deepEqual(after.value, { settled: 'empty' });
      },
      'a failed load is shown at once, and a failed poll on the third in a row'({
        event,
        before,
        after,
      }) {
        if (event.label !== '500') return;
        if (event.type.endsWith('.load')) return equal(after.value, 'failed');
        deepEqual(
          after.value,
          before.context.failedPolls === 2 ? 'unreachable' : { updating: 'waiting' },
        );
      },
      'the error callback hears of 4006 and 4041, and of nothing else'({ event, after, did }) {
        const isGone = GONE_ON.includes(event.label ?? '');
        deepEqual([did.callbacks.length, after.matches('gone')], [Number(isGone), isGone]);
      },
      'a failure leaves the group on screen'({ event, before, after }) {
        if ('error' in event) equal(after.context.group, before.context.group);
      },
    },
    effects: {
      showGroup: ({ event, after }) =>
        includes(after.context, { group: event.output, failure: undefined }),
      showFailure: ({ after }) => equal(after.context.failure?.status, 500),
      resetCounts: ({ after }) => includes(after.context, { polls: 0, failedPolls: 0 }),
      countPoll: ({ before, after }) =>
        includes(after.context, { polls: before.context.polls + 1, failedPolls: 0 }),
      countFailure: ({ before, after }) =>
        equal(after.context.failedPolls, before.context.failedPolls + 1),
      reportGone({ event, did }) {
        const code = event.label === '400' ? 'AGS_BAD_REQUEST_4006' : 'AGS_NOT_FOUND_4041';
        includes(did.callbacks, [{ name: 'reportGone', args: [{ code }] }]);
      },
    },
    causes: {
      load: request(getGroup),
      poll: request(getGroup),
      'records.changed': changeTo('asset-groups'),
    },
    wiring: {
      'one request for the group is alive at a time'({ after }, stage) {
        const isAsking = after.matches('loading') || after.matches({ updating: 'polling' });
        includes(
          stage.pending(getGroup).map((call) => call.request),
          isAsking ? [{ params }] : [],
        );
      },
      'the three sections are asked for only while there are members'({ after }, stage) {
        for (const route of [listMembers, summariseMembership, summariseGroupPolicies]) {
          includes(
            stage.pending(route).map((call) => call.request),
            after.matches({ settled: 'populated' }) ? [{ params }] : [],
          );
        }
      },
    },
    afterStop: (stage) => deepEqual(stage.pending(getGroup), []),
  }),
];
