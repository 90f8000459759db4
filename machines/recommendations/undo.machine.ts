import { assign, fromPromise, setup } from 'xstate';
import {
  decideRecommendation,
  type Recommendation,
} from '../../api/recommendations/recommendations';
import { eventOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import type { ResultPage } from '../kit/search.machine';
import type { Services } from '../kit/services';

const ACTION_FOR = { NEW: 'RESET', ACCEPTED: 'ACCEPT', REJECTED: 'REJECT' } as const;

export interface Decision {
  before: Recommendation;
  after: Recommendation;
  /** Whether the list showed only new recommendations. */
  isNewOnly: boolean;
}

interface UndoContext {
  services: Services;
  decision?: Decision;
  /** Taken out of the list that is on screen, without loading it again. */
  removedIds: string[];
  failure?: Failure;
}

type UndoEvent =
  | ({ type: 'decision.made' } & Decision)
  | { type: 'undo.requested' }
  | { type: 'offer.dismissed' }
  | { type: 'list.loaded' };

export function withoutRemoved<Page extends ResultPage & { results: Recommendation[] }>(
  page: Page,
  removedIds: readonly string[],
): Page {
  const results = page.results.filter(
    ({ recommendation_id }) => !removedIds.includes(recommendation_id),
  );
  const gone = page.results.length - results.length;
  return {
    ...page,
    results,
    num_found: page.num_found - gone,
    num_available: page.num_available - gone,
  };
}

export const undoMachine = setup({
  types: {
    input: {} as { services: Services },
    context: {} as UndoContext,
    events: {} as UndoEvent,
  },
  actors: {
    restore: fromPromise<unknown, UndoContext>(async ({ input: { services, decision } }) => {
      if (!decision) return undefined;
      const { recommendation_id, workflow } = decision.before;
      const { status, comment, target_policy_ids: targetPolicyIds } = workflow;
      const body = { action: ACTION_FOR[status], comment, targetPolicyIds };
      return services.api.call(decideRecommendation, { params: { recommendation_id }, body });
    }),
  },
  guards: {
    isNewOnly: (_, { isNewOnly }: Decision) => isNewOnly,
    wasRemoved: ({ context: { removedIds, decision } }) => removedIds.includes(idOf(decision)),
  },
  actions: {
    keepDecision: assign((_, decision: Decision) => ({ decision, failure: undefined })),
    removeRow: assign({
      removedIds: ({ context }) => [...context.removedIds, idOf(context.decision)],
    }),
    restoreRow: assign({
      removedIds: ({ context }) => context.removedIds.filter((id) => id !== idOf(context.decision)),
    }),
    forgetRows: assign({ removedIds: [] }),
    reloadList: ({ context }) => context.services.changes.send('recommendations'),
    showFailure: assign((_, failure: Failure) => ({ failure })),
  },
}).createMachine({
  id: 'recommendation-undo',
  description:
    'Offers to undo the last decision. A list of only new ones loses and regains the row, and any other reloads.',
  context: ({ input }) => ({ ...input, removedIds: [] }),
  on: {
    'decision.made': [
      {
        guard: { type: 'isNewOnly', params: eventOf },
        target: '.offering',
        actions: [{ type: 'keepDecision', params: eventOf }, 'removeRow'],
      },
      { target: '.offering', actions: [{ type: 'keepDecision', params: eventOf }, 'reloadList'] },
    ],
    'list.loaded': { actions: 'forgetRows' },
  },
  initial: 'idle',
  states: {
    idle: {},
    offering: { on: { 'undo.requested': 'undoing', 'offer.dismissed': 'idle' } },
    undoing: {
      description: 'The status that it had before is set again, by a reset if that was new.',
      invoke: {
        id: 'restore',
        src: 'restore',
        input: ({ context }) => context,
        onDone: [
          { guard: 'wasRemoved', target: 'idle', actions: 'restoreRow' },
          { target: 'idle', actions: 'reloadList' },
        ],
        onError: { target: 'offering', actions: { type: 'showFailure', params: failureOf } },
      },
    },
  },
});

function idOf(decision: Decision | undefined): string {
  return decision?.before.recommendation_id ?? '';
}
