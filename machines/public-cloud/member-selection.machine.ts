import { assign, setup } from 'xstate';
import { eventOf, outputOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import { createPoll, type PollOutcome } from '../kit/poll.machine';
import type { AccountValues } from './account-values';
import {
  askForFamily,
  offeredIn,
  onboardChosen,
  reloadLists,
  startDiscovery,
  type Family,
  type OnboardingInput,
} from './onboarding-calls';

interface SelectionInput extends OnboardingInput {
  /** The parent's, which is already stored. */
  values: AccountValues;
}

interface SelectionContext extends SelectionInput {
  offered: Family['results'];
  chosen: string[];
  failure?: Failure;
}

type SelectionEvent =
  | { type: 'accounts.listed'; family: Family }
  | { type: 'accounts.chosen'; chosen: string[] }
  | { type: 'step.completed' | 'discovery.retried' | 'onboarding.cancelled' };

const failing = { type: 'showFailure', params: failureOf } as const;

export const discoveryPollMachine = createPoll<Family>({
  id: 'cloud-discovery-poll',
  description: "Lists a parent's accounts again while their discovery is in progress.",
  schedule: { firstDelayMs: 1000, growth: 1, maxTries: 10 },
  isDone: ({ results }) =>
    results.every(({ account_discovery_status }) => account_discovery_status !== 'IN_PROGRESS'),
});

export const memberSelectionMachine = setup({
  types: {
    input: {} as SelectionInput,
    context: {} as SelectionContext,
    events: {} as SelectionEvent,
  },
  actors: { startDiscovery, onboardChosen, pollDiscovery: discoveryPollMachine },
  guards: {
    isDiscovered: (_, { ending }: PollOutcome<Family>) => ending === 'done',
    hasChosen: ({ context }) => context.chosen.length > 0,
  },
  actions: {
    offerAccounts: assign(({ context }, { family }: { family: Family }) => ({
      offered: offeredIn(family, context.values),
    })),
    chooseAccounts: assign((_, { chosen }: { chosen: string[] }) => ({ chosen })),
    showFailure: assign((_, failure: Failure | undefined) => ({ failure })),
    clearFailure: assign({ failure: undefined }),
    reloadLists: ({ context }) => reloadLists(context.services),
    announceSuccess: ({ context }) =>
      context.services.notifications.send(context.describeSuccess(context.chosen.length)),
  },
}).createMachine({
  id: 'cloud-member-selection',
  description:
    "The select-accounts step of onboarding. A parent's members are polled for only while it is active.",
  context: ({ input }) => ({ ...input, offered: [], chosen: [] }),
  initial: 'requesting',
  states: {
    requesting: {
      tags: 'discovering',
      invoke: {
        id: 'startDiscovery',
        src: 'startDiscovery',
        input: ({ context }) => context,
        onDone: 'discovering',
        onError: { target: 'stalled', actions: failing },
      },
      on: { 'onboarding.cancelled': 'cancelled' },
    },
    discovering: {
      tags: 'discovering',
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
      on: {
        'accounts.listed': { actions: { type: 'offerAccounts', params: eventOf } },
        'onboarding.cancelled': 'cancelled',
      },
    },
    stalled: {
      description: 'Discovery failed, or outlasted the poll.',
      on: {
        'discovery.retried': { target: 'requesting', actions: 'clearFailure' },
        'onboarding.cancelled': 'cancelled',
      },
    },
    listed: {
      on: {
        'accounts.chosen': { actions: { type: 'chooseAccounts', params: eventOf } },
        'step.completed': { guard: 'hasChosen', target: 'onboarding', actions: 'clearFailure' },
        'onboarding.cancelled': 'cancelled',
      },
    },
    onboarding: {
      invoke: {
        id: 'onboardChosen',
        src: 'onboardChosen',
        input: ({ context }) => context,
        onDone: 'onboarded',
        onError: { target: 'listed', actions: failing },
      },
    },
    onboarded: { type: 'final', entry: ['announceSuccess', 'reloadLists'] },
    cancelled: { type: 'final' },
  },
});
