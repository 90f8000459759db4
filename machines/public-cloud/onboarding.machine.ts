import { assign, setup } from 'xstate';
import { eventOf, outputOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import type { Problems } from '../kit/form.machine';
import { BLANK_ACCOUNT, checkCredential, checkDetails, type AccountValues } from './account-values';
import {
  addAccount,
  loadInstructions,
  reloadLists,
  type Instructions,
  type OnboardingInput,
} from './onboarding-calls';

interface OnboardingContext extends OnboardingInput {
  values: AccountValues;
  problems: Problems<AccountValues>;
  failure?: Failure;
  instructions?: Instructions;
}

type OnboardingEvent =
  | { type: 'values.changed'; values: Partial<AccountValues> }
  | { type: 'step.completed' | 'step.reversed' | 'onboarding.cancelled' };

type Step = { step: keyof typeof CHECKS };

const CHECKS = { details: checkDetails, credential: checkCredential };

const editing = { actions: { type: 'editValues', params: eventOf } } as const;
const failing = { type: 'showFailure', params: failureOf } as const;

export const onboardingMachine = setup({
  types: {
    input: {} as OnboardingInput,
    context: {} as OnboardingContext,
    events: {} as OnboardingEvent,
  },
  actors: { loadInstructions, addAccount },
  guards: {
    isParent: ({ context }) => context.values.isParent,
    isValid: ({ context }, { step }: Step) =>
      !Object.values(CHECKS[step](context.values)).some(Boolean),
  },
  actions: {
    editValues: assign(({ context }, { values }: { values: Partial<AccountValues> }) => ({
      values: { ...context.values, ...values },
      problems: {},
    })),
    keepInstructions: assign(({ context: { values } }, instructions: Instructions) => ({
      instructions,
      // Those of another provider no longer apply.
      values: {
        ...values,
        regions: values.regions.filter((region) =>
          instructions.regions.some(({ id }) => id === region),
        ),
      },
    })),
    showProblems: assign(({ context }, { step }: Step) => ({
      problems: CHECKS[step](context.values),
    })),
    showFailure: assign((_, failure: Failure) => ({ failure })),
    clearFailure: assign({ failure: undefined }),
    reloadLists: ({ context }) => reloadLists(context.services),
    announceSuccess: ({ context }) =>
      context.services.notifications.send(context.describeSuccess(1)),
  },
}).createMachine({
  id: 'cloud-onboarding',
  description: 'Onboards one cloud account, or adds a parent whose members are then selected.',
  context: ({ input }) => ({ ...input, values: BLANK_ACCOUNT, problems: {} }),
  initial: 'provider',
  states: {
    provider: {
      on: {
        'values.changed': editing,
        'step.completed': 'preparing',
        'onboarding.cancelled': 'cancelled',
      },
    },
    preparing: {
      description:
        "Fetches the provider's regions and scripts, and the organisation's external id.",
      tags: 'busy',
      entry: 'clearFailure',
      invoke: {
        id: 'loadInstructions',
        src: 'loadInstructions',
        input: ({ context }) => context,
        onDone: { target: 'details', actions: { type: 'keepInstructions', params: outputOf } },
        onError: { target: 'provider', actions: failing },
      },
    },
    details: {
      on: {
        'values.changed': editing,
        'step.completed': [
          { guard: { type: 'isValid', params: { step: 'details' } }, target: 'credential' },
          { actions: { type: 'showProblems', params: { step: 'details' } } },
        ],
        'step.reversed': 'provider',
        'onboarding.cancelled': 'cancelled',
      },
    },
    credential: {
      on: {
        'values.changed': editing,
        'step.completed': [
          { guard: { type: 'isValid', params: { step: 'credential' } }, target: 'adding' },
          { actions: { type: 'showProblems', params: { step: 'credential' } } },
        ],
        'step.reversed': { target: 'details', actions: 'clearFailure' },
        'onboarding.cancelled': 'cancelled',
      },
    },
    adding: {
      description: 'Validates the role. Nothing is stored until the provider has accepted it.',
      tags: 'busy',
      entry: 'clearFailure',
      invoke: {
        id: 'addAccount',
        src: 'addAccount',
        input: ({ context }) => context,
        onDone: [{ guard: 'isParent', target: 'parentAdded' }, { target: 'onboarded' }],
        onError: { target: 'credential', actions: failing },
      },
    },
    parentAdded: {
      type: 'final',
      description: 'The select-accounts step follows, as cloud-member-selection.',
      entry: 'reloadLists',
    },
    onboarded: { type: 'final', entry: ['announceSuccess', 'reloadLists'] },
    cancelled: { type: 'final' },
  },
});
