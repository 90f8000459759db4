import { deepEqual, equal } from 'node:assert/strict';
import {
  decideRecommendation,
  searchRecommendations,
} from '../../api/recommendations/recommendations';
import {
  decisionFormMachine,
  recommendationSearchMachine,
  recommendationsPage,
  type DecisionValues,
} from '../../machines/recommendations/recommendations.machine';
import { undoMachine } from '../../machines/recommendations/undo.machine';
import { includes } from '../kit/assertions';
import { request } from '../kit/causes';
import { formModel } from '../kit/charts/form';
import { searchModel } from '../kit/charts/search';
import { defineModel } from '../kit/model';

const UNDONE_BY = {
  NEW: { action: 'RESET' },
  ACCEPTED: { action: 'ACCEPT', targetPolicyIds: [2, 3] },
  REJECTED: { action: 'REJECT' },
};

const undo = defineModel(undoMachine, {
  invariants: {
    'a list of new ones loses the row, and any other reloads'({ event, after, did }) {
      if (event.type !== 'decision.made') return;
      equal(after.value, 'offering');
      deepEqual(
        [after.context.removedIds, did.changes],
        event.isNewOnly ? [['r-1'], []] : [[], ['recommendations']],
      );
    },
    'after an undo the row is back: put back if it was only taken out, and otherwise loaded'({
      event,
      before,
      after,
      did,
    }) {
      if (event.type !== 'xstate.done.actor.restore') return;
      deepEqual(after.context.removedIds, []);
      deepEqual(did.changes, before.context.removedIds.length > 0 ? [] : ['recommendations']);
    },
  },
  effects: {
    keepDecision: ({ event, after }) =>
      includes(after.context, { decision: { before: event.before }, failure: undefined }),
    removeRow: ({ after }) => deepEqual(after.context.removedIds, ['r-1']),
    restoreRow: ({ after }) => deepEqual(after.context.removedIds, []),
    forgetRows: ({ after }) => deepEqual(after.context.removedIds, []),
    reloadList: ({ did }) => deepEqual(did.changes, ['recommendations']),
    showFailure: ({ after }) => includes(after.context.failure, { status: 500 }),
  },
  causes: { restore: request(decideRecommendation) },
  wiring: {
    'undoing sets the status that it had before'(step) {
      const body = UNDONE_BY[step.after.context.decision?.before.workflow.status ?? 'NEW'];
      const expected = { params: { recommendation_id: 'r-1' }, body };
      includes(
        step.sent(decideRecommendation),
        step.event.type === 'undo.requested' ? [expected] : [],
      );
    },
  },
});

export const models = [
  undo,
  searchModel(recommendationSearchMachine, {
    page: recommendationsPage,
    reloadsOn: 'recommendations',
    rows: {
      route: searchRecommendations,
      bodyFor: ({ query, fromRow }) => ({
        query,
        criteria: { status: ['NEW'] },
        start: fromRow - 1,
        rows: 50,
      }),
    },
  }),
  formModel<DecisionValues>(decisionFormMachine, {
    route: decideRecommendation,
    bodyFor: ({ comment, targetPolicyIds }) => ({ action: 'ACCEPT', comment, targetPolicyIds }),
    changes: [],
    problemsOf: ({ targetPolicyIds }) =>
      targetPolicyIds?.length ? undefined : { targetPolicyIds: { kind: 'required' } },
  }),
];
