import { deepEqual, equal, ok } from 'node:assert/strict';
import type { AnyActorRef } from 'xstate';
import { getWorkflowStatus, requestWorkflow, type RequestStatus } from '../../api/mdr/workflow';
import type { PollOutcome } from '../../machines/kit/poll.machine';
import type { WorkValues } from '../../machines/mdr/workflow-rules';
import {
  managedWorkflowMachine,
  workFormMachine,
  workPollMachine,
} from '../../machines/mdr/workflow.machine';
import { includes } from '../kit/assertions';
import { polling, progress, request } from '../kit/causes';
import { formModel } from '../kit/charts/form';
import { pollModel } from '../kit/charts/poll';
import { defineModel } from '../kit/model';

const ONE_CLICK = ['claim', 'unclaim', 'reopen'];

const OUTCOMES: Record<string, string> = {
  all: 'all',
  partial: 'partial',
  none: 'none',
  'nothing matched': 'none',
  'timed out': 'unconfirmed',
  failed: 'unconfirmed',
};

const accepted = (request_id: unknown): object => ({ request_id });

export const models = [
  defineModel(managedWorkflowMachine, {
    invariants: {
      'determining, closing and anything done to a whole search are confirmed first'({
        event,
        after,
      }) {
        if (event.type !== 'work.requested') return;
        equal(after.value, ONE_CLICK.includes(event.label ?? '') ? 'requesting' : 'describing');
      },
      'a request ends in none, partial or all, as its counts say'({ event, after }) {
        if (event.type.endsWith('done.actor.poll'))
          deepEqual(after.value, { ready: OUTCOMES[event.label ?? ''] });
      },
      'only a submitted form is followed'({ event, after }) {
        if (!event.type.endsWith('done.actor.form')) return;
        deepEqual(after.value, event.label === 'submitted' ? 'tracking' : { ready: 'idle' });
      },
      'there is never a second request while one is under way'({ after }) {
        if (!after.matches('ready'))
          ok(!after.can({ type: 'work.requested', values: after.context.values }));
      },
      'the queue reloads after every request, even one that was lost to another operator'({
        event,
        did,
      }) {
        deepEqual(did.changes, event.type.endsWith('done.actor.poll') ? ['alerts'] : []);
      },
      'only full success is announced as one'({ event, did }) {
        equal(did.notifications.length, event.label === 'all' ? 1 : 0);
      },
    },
    effects: {
      keepWork: ({ event, after }) =>
        includes(after.context, { values: event.values, progress: undefined }),
      keepRequest: ({ after }) => equal(after.context.requestId, '7'),
      showProgress: ({ event, after }) => equal(after.context.progress, event.progress),
      showOutcome: ({ event, after }) =>
        equal(after.context.progress, (event.output as PollOutcome<RequestStatus>).answer),
      showFailure: ({ after }) => equal(after.context.failure?.status, 500),
      announceSuccess: ({ after, did }) =>
        deepEqual(did.notifications, [
          { message: `${after.context.values.type}: 2`, isError: false },
        ]),
      reloadQueue: ({ did }) => deepEqual(did.changes, ['alerts']),
    },
    causes: {
      async form(stage, { label }) {
        const { form } = stage.snapshot.children as { form: AnyActorRef };
        if (label === 'cancelled') return form.send({ type: 'form.cancelled' });
        form.send({ type: 'values.changed', values: { determination: 'UNLIKELY_THREAT' } });
        form.send({ type: 'form.submitted' });
        await stage.answer(requestWorkflow, accepted('7'));
      },
      request: request(requestWorkflow, accepted),
      'request.progressed': progress(getWorkflowStatus, (event) => event.progress),
      poll: polling(getWorkflowStatus),
    },
    wiring: {
      'the request names the work and its alerts, and holds a whole search to its count'(step) {
        const { type, target } = step.after.context.values;
        const isSent = step.after.matches('requesting') || step.event.label === 'submitted';
        const body = {
          ...target.filters,
          type,
          expected_count: target.isWholeSearch ? 120 : undefined,
        };
        includes(step.sent(requestWorkflow), isSent ? [{ body }] : []);
      },
      'it follows the request that the server accepted'(step) {
        for (const { params } of step.sent(getWorkflowStatus))
          deepEqual(params, { request_id: '7' });
      },
    },
    afterStop: (stage) => equal(stage.pending(getWorkflowStatus).length, 0),
  }),

  formModel<WorkValues>(workFormMachine, {
    route: requestWorkflow,
    bodyFor: ({ sub_determination }) => ({
      criteria: { id: ['alert-1', 'alert-2'] },
      type: 'DETERMINE_AND_CLOSE',
      determination: 'LIKELY_THREAT',
      sub_determination,
    }),
    answerFor: accepted,
    problemsOf: ({ sub_determination }) =>
      sub_determination ? undefined : { sub_determination: { kind: 'required' } },
  }),

  pollModel(workPollMachine, {
    maxTries: 12,
    waitAfter: (tries) => 500 * 1.5 ** (tries - 1),
    doneOn: ['completed'],
  }),
];
