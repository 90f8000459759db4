import { deepEqual, equal, ok } from 'node:assert/strict';
import type { AnyStateMachine } from 'xstate';
import type { Route } from '../../../api/kit/route';
import type { FormMachine } from '../../../machines/kit/form.machine';
import type { Topic } from '../../../machines/kit/services';
import { includes } from '../assertions';
import { request } from '../causes';
import { defineChartModel, type Model } from '../model';

export interface Submission<Values> {
  route: Route;
  /** The body that must be sent for the given values. */
  bodyFor: (values: Values) => object;
  /** The server's answer that starts the given job. */
  answerFor: (jobId: unknown) => object;
}

/** Without `answerFor`, the form's result is the server's answer. */
interface FormRules<Values> extends Partial<Submission<Values>> {
  route: Route;
  /** The topics that it announces once the server has agreed. */
  changes?: Topic[];
  problemsOf: (values: Values) => object | undefined;
}

export function formModel<Values>(machine: AnyStateMachine, rules: FormRules<Values>): Model {
  const problemsOf = (values: object): object | undefined => rules.problemsOf(values as Values);
  return defineChartModel<FormMachine<object, number>>(machine, {
    invariants: {
      'only valid values are submitted, and all valid ones are'({ event, after }) {
        if (event.type !== 'form.submitted') return;
        equal(after.value, problemsOf(after.context.values) ? 'editing' : 'submitting');
      },
      'nothing but typing changes the values'({ event, before, after }) {
        if (event.type !== 'values.changed') equal(after.context.values, before.context.values);
      },
      'it cannot be submitted twice, or cancelled in flight'({ after }) {
        if (!after.matches('submitting')) return;
        ok(!after.can({ type: 'form.submitted' }) && !after.can({ type: 'form.cancelled' }));
      },
      'a cancelled form has no result'({ after }) {
        if (after.matches('cancelled')) equal(after.output?.result, undefined);
      },
    },
    effects: {
      editValues({ event, after }) {
        includes(after.context, { values: event.values, failure: undefined });
        deepEqual(after.context.problems, {});
      },
      showProblems: ({ after: { context } }) =>
        includes(context.problems, problemsOf(context.values)),
      showFailure: ({ after }) => equal(after.context.failure?.status, 500),
      keepResult: ({ event, after }) => equal(after.output?.result, event.output),
    },
    causes: { submit: request(rules.route, rules.answerFor) },
    wiring: {
      'submitting sends the values once'(step) {
        const { values } = step.after.context;
        includes(
          step.sent(rules.route),
          step.after.matches('submitting') ? [{ body: rules.bodyFor?.(values as Values) }] : [],
        );
      },
      'open lists hear of a change only once it is made'({ after, did }) {
        if (rules.changes) deepEqual(did.changes, after.matches('submitted') ? rules.changes : []);
      },
      "the result is the server's answer"({ event, after }) {
        if (after.matches('submitted')) equal(after.output?.result, event.output);
      },
    },
  });
}
