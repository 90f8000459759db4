import { assign, fromPromise, setup } from 'xstate';
import {
  copyRules,
  type ConflictMode,
  type CopyOutcome,
  type RuleTerms,
} from '../../api/policies/rules';
import { eventOf, outputOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import type { Notification, Services } from '../kit/services';

interface RuleCopyInput {
  services: Services;
  rule: RuleTerms;
  describe: (outcome: CopyOutcome) => Notification;
}

interface RuleCopyContext extends RuleCopyInput {
  targetIds: number[];
  conflicts: CopyOutcome['conflicts'];
  mode: ConflictMode;
  failure?: Failure;
}

type RuleCopyEvent =
  | { type: 'targets.changed'; targetIds: number[] }
  | { type: 'copy.requested' }
  | { type: 'copy.cancelled' }
  | { type: 'conflicts.resolved'; mode: ConflictMode };

function copy(
  { services, rule, targetIds, mode }: RuleCopyContext,
  dryRun?: { signal: AbortSignal },
): Promise<CopyOutcome> {
  const { application, operation, action } = rule;
  return services.api.call(copyRules, {
    query: { dryrun: dryRun !== undefined },
    body: {
      target_policy_ids: targetIds,
      conflict_resolution_mode: mode,
      changes: [{ new_rule: { application, operation, action } }],
    },
    signal: dryRun?.signal,
  });
}

export const ruleCopyMachine = setup({
  types: {
    input: {} as RuleCopyInput,
    context: {} as RuleCopyContext,
    events: {} as RuleCopyEvent,
  },
  actors: {
    dryRun: fromPromise<CopyOutcome, RuleCopyContext>(({ input, signal }) =>
      copy({ ...input, mode: 'TAKE_NEW' }, { signal }),
    ),
    apply: fromPromise<CopyOutcome, RuleCopyContext>(({ input }) => copy(input)),
  },
  guards: {
    hasTargets: ({ context }) => context.targetIds.length > 0,
    hasConflicts: (_, { num_conflicts }: CopyOutcome) => num_conflicts > 0,
  },
  actions: {
    keepTargets: assign((_, { targetIds }: { targetIds: number[] }) => ({
      targetIds,
      failure: undefined,
    })),
    showConflicts: assign((_, { conflicts }: CopyOutcome) => ({ conflicts })),
    chooseMode: assign((_, { mode }: { mode: ConflictMode }) => ({ mode })),
    showFailure: assign((_, failure: Failure) => ({ failure })),
    announceCopy: ({ context: { services, describe } }, outcome: CopyOutcome) => {
      services.notifications.send(describe(outcome));
      services.changes.send('policies');
    },
  },
}).createMachine({
  id: 'rule-copy',
  description:
    'Copies a rule to other policies: a dry run, a choice if it finds conflicts, then the copy.',
  context: ({ input }) => ({ ...input, targetIds: [], conflicts: [], mode: 'TAKE_NEW' }),
  initial: 'choosing',
  states: {
    choosing: {
      on: {
        'targets.changed': { actions: { type: 'keepTargets', params: eventOf } },
        'copy.requested': { guard: 'hasTargets', target: 'checking' },
        'copy.cancelled': 'cancelled',
      },
    },
    checking: {
      tags: 'busy',
      description: 'The dry run, which changes nothing.',
      invoke: {
        id: 'dryRun',
        src: 'dryRun',
        input: ({ context }) => context,
        onDone: [
          {
            guard: { type: 'hasConflicts', params: outputOf },
            target: 'conflicting',
            actions: { type: 'showConflicts', params: outputOf },
          },
          { target: 'applying', actions: { type: 'chooseMode', params: { mode: 'TAKE_NEW' } } },
        ],
        onError: { target: 'choosing', actions: { type: 'showFailure', params: failureOf } },
      },
    },
    conflicting: {
      description:
        'A target has a rule for the same application and operation, with another action.',
      on: {
        'conflicts.resolved': {
          target: 'applying',
          actions: { type: 'chooseMode', params: eventOf },
        },
        'copy.cancelled': 'choosing',
      },
    },
    applying: {
      tags: 'busy',
      invoke: {
        id: 'apply',
        src: 'apply',
        input: ({ context }) => context,
        onDone: { target: 'copied', actions: { type: 'announceCopy', params: outputOf } },
        onError: { target: 'choosing', actions: { type: 'showFailure', params: failureOf } },
      },
    },
    copied: { type: 'final' },
    cancelled: { type: 'final' },
  },
});
