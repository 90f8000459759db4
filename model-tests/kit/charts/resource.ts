import { deepEqual, equal } from 'node:assert/strict';
import type { AnyStateMachine } from 'xstate';
import type { AnyRequest } from '../../../api/kit/client';
import type { Route } from '../../../api/kit/route';
import type { ResourceMachine } from '../../../machines/kit/resource.machine';
import type { Topic } from '../../../machines/kit/services';
import { includes } from '../assertions';
import { changeTo, request } from '../causes';
import { defineChartModel, type Model } from '../model';

interface ResourceRules {
  route: Route;
  /** What each of its requests must hold. */
  sends?: AnyRequest;
  reloadsOn: Topic;
}

export function resourceModel(
  machine: AnyStateMachine,
  { route, sends = {}, reloadsOn }: ResourceRules,
): Model {
  return defineChartModel<ResourceMachine<unknown, unknown>>(machine, {
    invariants: {
      'loading again keeps what is on screen'({ before, after }) {
        if (after.matches('loading')) equal(after.context.data, before.context.data);
      },
    },
    effects: {
      showData: ({ event, after }) =>
        includes(after.context, { data: event.output, failure: undefined }),
      showFailure: ({ after }) =>
        includes(after.context, { data: undefined, failure: { status: 500 } }),
    },
    causes: { load: request(route), 'records.changed': changeTo(reloadsOn) },
    wiring: {
      'each load is one request, with its parameters'(step) {
        includes(step.sent(route), step.after.matches('loading') ? [sends] : []);
      },
      'the answer is what it shows'({ event, after }) {
        if (after.matches('ready')) deepEqual(after.context.data, event.output);
      },
    },
  });
}
