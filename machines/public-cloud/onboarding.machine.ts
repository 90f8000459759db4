import { assign, setup } from 'xstate';
import { eventOf, outputOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import type { Problems } from '../kit/form.machine';
import { createPoll, type PollOutcome } from '../kit/poll.machine';
import type { Notification, Services } from '../kit/services';
import { BLANK_ACCOUNT, checkCredential, checkDetails, type AccountValues } from './account-values';
import {
  askForFamily,
  offeredIn,
  onboardingCalls,
  type Family,
  type Instructions,
} from './onboarding-calls';

interface OnboardingInput {
  services: Services;
  /** A parent that is already stored. The flow then starts with its members. */
  parent?: AccountValues;
  describeSuccess: (count: number) => Notification;
}

interface OnboardingContext extends OnboardingInput {
  values: AccountValues;
  problems: Problems<AccountValues>;
  failure?: Failure;
  instructions?: Instructions;
  offered: Family['results'];
  chosen: string[];
}

type Step = { step: keyof typeof CHECKS };

type OnboardingEvent =
  | { type: 'values.changed'; values: Partial<AccountValues> }
  | { type: 'accounts.listed'; family: Family }
  | { type: 'accounts.chosen'; chosen: string[] }
  | { type: 'step.completed' | 'step.reversed' | 'discovery.retried' | 'onboarding.cancelled' };

const CHECKS = { details: checkDetails, credential: checkCredential };

export const discoveryPollMachine = createPoll<Family>({
  id: 'cloud-discovery-poll',
  description: "Lists a parent's accounts again while their discovery is in progress.",
  schedule: { firstDelayMs: 1000, growth: 1, maxTries: 10 },
  isDone: ({ results }) =>
    results.every(({ account_discovery_status }) => account_discovery_status !== 'IN_PROGRESS'),
});

const onboarding = setup({
  types: {
    input: {} as OnboardingInput,
    context: {} as OnboardingContext,
    events: {} as OnboardingEvent,
  },
  actors: { ...onboardingCalls, pollDiscovery: discoveryPollMachine },
  guards: {
    hasStoredParent: ({ context }) => context.parent !== undefined,
    hasNewParent: ({ context }) => context.parent === undefined,
    isParent: ({ context }) => context.values.isParent,
    isValid: ({ context }, { step }: Step) =>
      !Object.values(CHECKS[step](context.values)).some(Boolean),
    isDiscovered: (_, { ending }: PollOutcome<Family>) => ending === 'done',
    hasChosen: ({ context }) => context.chosen.length > 0,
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
    showFailure: assign((_, failure: Failure | undefined) => ({ failure })),
    clearFailure: assign({ failure: undefined }),
    offerAccounts: assign(({ context }, { family }: { family: Family }) => ({
      offered: offeredIn(family, context.values),
    })),
    chooseAccounts: assign((_, { chosen }: { chosen: string[] }) => ({ chosen })),
    forgetAccounts: assign({ offered: [], chosen: [] }),
    reloadLists: ({ context: { services } }) => {
      services.changes.send('cloud-accounts');
      services.changes.send('devices');
    },
    announceSuccess: ({ context: { services, describeSuccess, values, chosen } }) =>
      services.notifications.send(describeSuccess(values.isParent ? chosen.length : 1)),
  },
});

const editing = { actions: { type: 'editValues', params: eventOf } } as const;
const failing = { type: 'showFailure', params: failureOf } as const;
const everything = ({ context }: { context: OnboardingContext }): OnboardingContext => context;

const selectAccounts = onboarding.createStateConfig({
  description: 'Leaving this step, forwards or back, stops the polling.',
  on: {
    'accounts.chosen': { actions: { type: 'chooseAccounts', params: eventOf } },
    'step.completed': { guard: 'hasChosen', target: 'onboarding' },
    'step.reversed': {
      guard: 'hasNewParent',
      target: 'credential',
      actions: ['forgetAccounts', 'clearFailure'],
    },
    'onboarding.cancelled': 'cancelled',
  },
  initial: 'requesting',
  states: {
    requesting: {
      invoke: {
        id: 'startDiscovery',
        src: 'startDiscovery',
        input: everything,
        onDone: 'discovering',
        onError: { target: 'stalled', actions: failing },
      },
    },
    discovering: {
      invoke: {
        id: 'pollDiscovery',
        src: 'pollDiscovery',
        input: ({ context, self }) => ({
          ask: askForFamily(context),
          report: (family: Family) => self.send({ type: 'accounts.listed', family }),
        }),
        onDone: [
          { guard: { type: 'isDiscovered', params: outputOf }, target: 'listed' },
          {
            target: 'stalled',
            actions: { type: 'showFailure', params: ({ event }) => event.output.failure },
          },
        ],
      },
      on: { 'accounts.listed': { actions: { type: 'offerAccounts', params: eventOf } } },
    },
    listed: {},
    stalled: {
      description:
        'Discovery failed or outlasted the poll. What was listed so far can still be chosen.',
      on: { 'discovery.retried': { target: 'requesting', actions: 'clearFailure' } },
    },
  },
});

export const onboardingMachine = onboarding.createMachine({
  id: 'cloud-onboarding',
  description: 'Onboards one cloud account, or a parent and the members that are chosen from it.',
  context: ({ input }) => ({
    ...input,
    values: input.parent ?? BLANK_ACCOUNT,
    problems: {},
    offered: [],
    chosen: [],
  }),
  initial: 'provider',
  states: {
    provider: {
      always: { guard: 'hasStoredParent', target: 'selectAccounts' },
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
        input: everything,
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
          { guard: { type: 'isValid', params: { step: 'credential' } }, target: 'validating' },
          { actions: { type: 'showProblems', params: { step: 'credential' } } },
        ],
        'step.reversed': { target: 'details', actions: 'clearFailure' },
        'onboarding.cancelled': 'cancelled',
      },
    },
    validating: {
      description: 'Nothing is stored until the provider has accepted the role.',
      tags: 'busy',
      entry: 'clearFailure',
      invoke: {
        id: 'validateRole',
        src: 'validateRole',
        input: everything,
        onDone: 'adding',
        onError: { target: 'credential', actions: failing },
      },
    },
    adding: {
      tags: 'busy',
      invoke: {
        id: 'addAccount',
        src: 'addAccount',
        input: everything,
        onDone: [{ guard: 'isParent', target: 'selectAccounts' }, { target: 'onboarded' }],
        onError: { target: 'credential', actions: failing },
      },
    },
    selectAccounts,
    onboarding: {
      tags: 'busy',
      entry: 'clearFailure',
      invoke: {
        id: 'onboardChosen',
        src: 'onboardChosen',
        input: everything,
        onDone: 'onboarded',
        onError: { target: 'selectAccounts.listed', actions: failing },
      },
    },
    onboarded: { type: 'final', entry: ['announceSuccess', 'reloadLists'] },
    cancelled: { type: 'final' },
  },
});
