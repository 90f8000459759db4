import { deepEqual, equal } from 'node:assert/strict';
import type { AnyStateMachine } from 'xstate';
import type { Route } from '../../../api/kit/route';
import type { QueryBarMachine } from '../../../machines/kit/query-bar.machine';
import { includes } from '../assertions';
import { request } from '../causes';
import { defineChartModel, type Model } from '../model';

/** `field` is the one that the instance's samples complete. */
export function queryBarModel(machine: AnyStateMachine, route: Route, field: string): Model {
  return defineChartModel<QueryBarMachine>(machine, {
    delays: { typingPause: () => 150 },
    invariants: {
      'an operator is not completed, and a term is'({ event, after }) {
        if (!event.type.startsWith('xstate.after')) return;
        equal(after.value, after.context.draft.text === 'x AND' ? 'idle' : 'suggesting');
      },
      'an empty list is never offered'({ event, after }) {
        if (event.label === 'none') equal(after.value, 'idle');
      },
      'only Enter runs the query'({ event, did }) {
        equal(did.callbacks.length, event.type === 'query.submitted' ? 1 : 0);
      },
    },
    effects: {
      editDraft: ({ event, after }) => deepEqual(after.context.draft, event.draft),
      replaceDraft: ({ after }) => deepEqual(after.context.draft, { text: 'y ', caret: 2 }),
      completeTerm: ({ after }) =>
        deepEqual(after.context.draft, { text: `x AND ${field}:`, caret: field.length + 7 }),
      offerSuggestions: ({ after }) =>
        includes(after.context, { suggestions: [field], highlighted: -1 }),
      // With one suggestion, either arrow goes from none to it.
      moveHighlight: ({ after }) => equal(after.context.highlighted, 0),
      submitQuery: ({ before, did }) =>
        deepEqual(did.callbacks, [{ name: 'submit', args: [before.context.draft.text] }]),
    },
    causes: { suggest: request(route) },
    wiring: {
      'it asks about the term at the caret'(step) {
        const query = { 'suggest.q': step.after.context.draft.text.replace('x AND ', '') };
        includes(step.sent(route), step.after.matches('suggesting') ? [{ query }] : []);
      },
      'typing on abandons the request'({ after }, stage) {
        equal(stage.pending(route).length, after.matches('suggesting') ? 1 : 0);
      },
    },
  });
}
