import { assign, fromPromise, setup } from 'xstate';
import { GROUP_ERRORS, upgradeGroups } from '../../api/asset-groups/groups';
import { NO_ANSWER } from '../../api/kit/errors';
import { listFeatureFlags } from '../../api/session/rights';
import { eventOf, outputOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import { createPoll, type PollOutcome } from '../kit/poll.machine';
import type { Services } from '../kit/services';

const POLL_INTERVAL_MS = 10_000;
const FAILING_INTERVAL_MS = 30_000;
const MAX_TRIES = 60;

const OUT_OF_TRIES: Failure = {
  status: NO_ANSWER,
  code: 'MAX_ATTEMPTS_REACHED',
  message: `The upgrade had not finished after ${MAX_TRIES} checks.`,
};

/** What local storage holds from the start of an upgrade to its end. */
type Wait = 'limited' | 'unlimited';

export interface FlagAnswer {
  isOn: boolean;
}

interface UpgradeContext {
  services: Services;
  /** What an earlier visit left. */
  remembered?: string;
  /** Whether each sensor group becomes an asset group. */
  migratesGroups: boolean;
  /** Why the request was refused, or the wait ended. */
  failure?: Failure;
}

type UpgradeEvent =
  { type: 'upgrade.requested'; migratesGroups: boolean } | { type: 'wait.resumed' };

function storageKey({ sessionStorage }: Services): string {
  return `assetGroupUpgrade-${sessionStorage.read('orgKey') ?? ''}`;
}

async function readFlag({ api }: Services, signal: AbortSignal): Promise<FlagAnswer> {
  const { uifeatureData } = await api.call(listFeatureFlags, { signal });
  return { isOn: uifeatureData.some(({ name, enabled }) => name === 'asset-groups' && enabled) };
}

export const upgradePollMachine = createPoll<FlagAnswer>({
  id: 'asset-group-upgrade-poll',
  description: 'Asks whether the asset-groups flag has turned on.',
  schedule: { firstDelayMs: POLL_INTERVAL_MS, growth: 1, maxTries: MAX_TRIES },
  isDone: ({ isOn }) => isOn,
});

export const upgradeMachine = setup({
  types: {
    input: {} as { services: Services },
    context: {} as UpgradeContext,
    events: {} as UpgradeEvent,
    /** The page shows the choice and the button. */
    tags: {} as 'offering',
  },
  actors: {
    requestUpgrade: fromPromise<undefined, UpgradeContext>(
      ({ input: { services, migratesGroups } }) =>
        services.api.call(upgradeGroups, { body: { migrate_msm_groups: migratesGroups } }),
    ),
    pollFlag: upgradePollMachine,
    checkFlag: fromPromise<FlagAnswer, UpgradeContext>(({ input, signal }) =>
      readFlag(input.services, signal),
    ),
  },
  guards: {
    wasStarted: ({ context }) => context.remembered === 'limited',
    wasProlonged: ({ context }) => context.remembered === 'unlimited',
    isAlreadyInProgress: (_, { code }: Failure) => code === GROUP_ERRORS.upgradeInProgress,
    hasFinished: (_, { ending }: PollOutcome<FlagAnswer>) => ending === 'done',
    isOutOfTries: (_, { ending }: PollOutcome<FlagAnswer>) => ending === 'timedOut',
    isFlagOn: (_, { isOn }: FlagAnswer) => isOn,
  },
  actions: {
    keepChoice: assign((_, { migratesGroups }: { migratesGroups: boolean }) => ({
      migratesGroups,
      failure: undefined,
    })),
    showFailure: assign((_, failure: Failure | undefined) => ({ failure })),
    rememberWait: ({ context: { services } }, { wait }: { wait: Wait }) =>
      services.localStorage.write(storageKey(services), wait),
    forgetWait: ({ context: { services } }) =>
      services.localStorage.write(storageKey(services), undefined),
  },
  delays: { pollInterval: POLL_INTERVAL_MS, failingInterval: FAILING_INTERVAL_MS },
}).createMachine({
  id: 'asset-group-upgrade',
  description:
    'Upgrades an organisation from legacy sensor groups to asset groups, and waits for it across reloads.',
  context: ({ input: { services } }) => ({
    services,
    remembered: services.localStorage.read(storageKey(services)),
    migratesGroups: false,
  }),
  initial: 'idle',
  states: {
    idle: {
      tags: 'offering',
      description: 'A wait that local storage remembers is taken up at once.',
      always: [
        { guard: 'wasStarted', target: 'waiting' },
        { guard: 'wasProlonged', target: 'unlimited' },
      ],
      on: {
        'upgrade.requested': {
          target: 'requesting',
          actions: { type: 'keepChoice', params: eventOf },
        },
      },
    },

    requesting: {
      tags: 'offering',
      invoke: {
        id: 'requestUpgrade',
        src: 'requestUpgrade',
        input: ({ context }) => context,
        onDone: 'waiting',
        onError: [
          {
            guard: { type: 'isAlreadyInProgress', params: failureOf },
            target: 'waiting',
            actions: { type: 'showFailure', params: failureOf },
          },
          { target: 'failed', actions: { type: 'showFailure', params: failureOf } },
        ],
      },
    },

    waiting: {
      description: 'An upgrade that somebody else started is waited for in the same way.',
      entry: { type: 'rememberWait', params: { wait: 'limited' } },
      invoke: {
        id: 'pollFlag',
        src: 'pollFlag',
        input: ({ context }) => ({
          ask: (signal) => readFlag(context.services, signal),
          report: () => undefined,
        }),
        onDone: [
          { guard: { type: 'hasFinished', params: outputOf }, target: 'upgraded' },
          {
            guard: { type: 'isOutOfTries', params: outputOf },
            target: 'exhausted',
            actions: { type: 'showFailure', params: OUT_OF_TRIES },
          },
          {
            target: 'failed',
            actions: { type: 'showFailure', params: ({ event }) => event.output.failure },
          },
        ],
      },
    },

    exhausted: {
      description: 'MAX_ATTEMPTS_REACHED. The upgrade may still finish.',
      on: { 'wait.resumed': 'unlimited' },
    },

    unlimited: {
      description:
        'The user chose to keep waiting. Nothing but success ends it, and failures slow it down.',
      entry: { type: 'rememberWait', params: { wait: 'unlimited' } },
      initial: 'checking',
      states: {
        checking: {
          invoke: {
            id: 'checkFlag',
            src: 'checkFlag',
            input: ({ context }) => context,
            onDone: [
              {
                guard: { type: 'isFlagOn', params: outputOf },
                target: '#asset-group-upgrade.upgraded',
              },
              { target: 'pausing' },
            ],
            onError: 'backingOff',
          },
        },
        pausing: { after: { pollInterval: 'checking' } },
        backingOff: { after: { failingInterval: 'checking' } },
      },
    },

    failed: {
      tags: 'offering',
      description: 'Asking again is safe: the server never runs two upgrades.',
      on: {
        'upgrade.requested': {
          target: 'requesting',
          actions: { type: 'keepChoice', params: eventOf },
        },
      },
    },

    upgraded: { type: 'final', entry: 'forgetWait' },
  },
});
