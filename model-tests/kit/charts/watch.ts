import { equal } from 'node:assert/strict';
import type { AnyStateMachine } from 'xstate';
import type { Route } from '../../../api/kit/route';
import type { Topic } from '../../../machines/kit/services';
import type { WatchMachine } from '../../../machines/kit/watch.machine';
import { includes } from '../assertions';
import { changeTo, request } from '../causes';
import { defineChartModel, type Model } from '../model';

interface WatchRules {
  route: Route;
  reloadsOn: Topic;
  intervalMs: number;
}

export function watchModel(
  machine: AnyStateMachine,
  { route, reloadsOn, intervalMs }: WatchRules,
): Model {
  return defineChartModel<WatchMachine<unknown, unknown>>(machine, {
    delays: { interval: () => intervalMs },
    invariants: {
      'a failure is shown only when there is nothing else to show, or the thing is gone'({
        event,
        before,
        after,
      }) {
        if (!event.error) return;
        const kept = event.label === '404' ? undefined : before.context.data;
        equal(after.value, kept ? 'ready' : 'failed');
        equal(after.context.data, kept);
      },
    },
    effects: {
      showData: ({ event, after }) =>
        includes(after.context, { data: event.output, failure: undefined }),
      showFailure: ({ event, after }) => equal(after.context.failure?.status, Number(event.label)),
    },
    causes: { load: request(route), 'records.changed': changeTo(reloadsOn) },
    wiring: {
      'each load is one request': (step) =>
        equal(step.sent(route).length, step.after.matches('loading') ? 1 : 0),
    },
  });
}
