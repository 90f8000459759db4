import { assign, fromPromise, setup } from 'xstate';
import { switchRules, type Rule } from '../../api/compliance/rules';
import { eventOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import type { Services } from '../kit/services';

interface RuleSwitch {
  rule_id: string;
  enabled: boolean;
}

interface SwitchesInput {
  services: Services;
  set_id: string;
  describeFailure: (failure: Failure) => string;
}

interface SwitchesContext extends SwitchesInput {
  /** Shown already, and not yet saved. The first is in flight. */
  unsaved: RuleSwitch[];
  /** Saved, but not yet in the list's rows. */
  saved: RuleSwitch[];
}

export const ruleSwitchesMachine = setup({
  types: {
    input: {} as SwitchesInput,
    context: {} as SwitchesContext,
    events: {} as { type: 'rule.switched'; change: RuleSwitch } | { type: 'rows.loaded' },
  },
  actors: {
    save: fromPromise<unknown, SwitchesContext>(({ input: { services, set_id, unsaved } }) =>
      services.api.call(switchRules, { params: { set_id }, body: unsaved.slice(0, 1) }),
    ),
  },
  guards: { hasUnsaved: ({ context }) => context.unsaved.length > 0 },
  actions: {
    showAtOnce: assign(({ context }, { change }: { change: RuleSwitch }) => ({
      unsaved: [...context.unsaved, change],
    })),
    keep: assign(({ context: { saved, unsaved } }) => ({
      saved: [...saved, ...unsaved.slice(0, 1)],
      unsaved: unsaved.slice(1),
    })),
    revert: assign(({ context }) => ({ unsaved: context.unsaved.slice(1) })),
    trustRows: assign({ saved: [] }),
    reloadLists: ({ context }) => context.services.changes.send('compliance'),
    announceFailure: ({ context }, failure: Failure) =>
      context.services.notifications.send({
        message: context.describeFailure(failure),
        isError: true,
      }),
  },
}).createMachine({
  id: 'rule-switches',
  description:
    'Enables and disables rules optimistically: a switch moves at once, and moves back if its save fails.',
  context: ({ input }) => ({ ...input, unsaved: [], saved: [] }),
  on: {
    'rule.switched': { actions: { type: 'showAtOnce', params: eventOf } },
    'rows.loaded': { actions: 'trustRows' },
  },
  initial: 'settled',
  states: {
    settled: { always: { guard: 'hasUnsaved', target: 'saving' } },
    saving: {
      description: 'Switches are saved one at a time, in order, so the last one made wins.',
      invoke: {
        id: 'save',
        src: 'save',
        input: ({ context }) => context,
        onDone: { target: 'settled', actions: ['keep', 'reloadLists'] },
        onError: {
          target: 'settled',
          actions: ['revert', { type: 'announceFailure', params: failureOf }],
        },
      },
    },
  },
});

export function isShownEnabled(
  { saved, unsaved }: SwitchesContext,
  rule: Pick<Rule, 'id' | 'enabled'>,
): boolean {
  return ([...saved, ...unsaved].findLast(({ rule_id }) => rule_id === rule.id) ?? rule).enabled;
}
