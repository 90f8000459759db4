import { assign, fromPromise, setup } from 'xstate';
import { countRuleHits, type RuleHits } from '../../api/mdr/suppressions';
import { eventOf, outputOf } from '../kit/event-params';
import type { Services } from '../kit/services';

interface HitsContext {
  services: Services;
  ids: string[];
  hits: RuleHits[];
}

export const ruleHitsMachine = setup({
  types: {
    input: {} as { services: Services },
    context: {} as HitsContext,
    events: {} as { type: 'rules.shown'; ids: string[] } | { type: 'load.retried' },
  },
  actors: {
    count: fromPromise<{ results: RuleHits[] }, HitsContext>(
      ({ input: { services, ids }, signal }) =>
        services.api.call(countRuleHits, { body: { rule_ids: ids }, signal }),
    ),
  },
  actions: {
    keepRules: assign((_, { ids }: { ids: string[] }) => ({ ids })),
    showHits: assign((_, { results }: { results: RuleHits[] }) => ({ hits: results })),
    clearHits: assign({ hits: [] }),
  },
}).createMachine({
  id: 'suppression-hits',
  description: 'The hit counts of the rules on screen. The rules themselves never wait for them.',
  context: ({ input }) => ({ ...input, ids: [], hits: [] }),
  on: { 'rules.shown': { target: '.counting', actions: { type: 'keepRules', params: eventOf } } },
  initial: 'idle',
  states: {
    idle: {},
    counting: {
      invoke: {
        id: 'count',
        src: 'count',
        input: ({ context }) => context,
        onDone: { target: 'idle', actions: { type: 'showHits', params: outputOf } },
        onError: { target: 'failed', actions: 'clearHits' },
      },
    },
    failed: { on: { 'load.retried': 'counting' } },
  },
});
