import { deepEqual, equal } from 'node:assert/strict';
import { upgradeGroups } from '../../api/asset-groups/groups';
import { listFeatureFlags } from '../../api/session/rights';
import {
  upgradeMachine,
  upgradePollMachine,
  type FlagAnswer,
} from '../../machines/asset-groups/upgrade.machine';
import type { PollOutcome } from '../../machines/kit/poll.machine';
import { includes } from '../kit/assertions';
import { polling, request } from '../kit/causes';
import { pollModel } from '../kit/charts/poll';
import { defineModel } from '../kit/model';

const KEY = 'assetGroupUpgrade-EXAMPLE1';

const STARTS: Record<string, unknown> = {
  'not started': 'idle',
  'reloaded while waiting': 'waiting',
  'reloaded without a limit': { unlimited: 'checking' },
};

/** Where each answer leads, by its actor and label, and the code that is then shown. */
const OUTCOMES: Record<string, [state: unknown, code?: string]> = {
  'requestUpgrade ': ['waiting'],
  'requestUpgrade 400': ['waiting', 'AGS_BAD_REQUEST_4005'],
  'requestUpgrade 500': ['failed', 'INTERNAL_ERROR'],
  'pollFlag done': ['upgraded'],
  'pollFlag timed out': ['exhausted', 'MAX_ATTEMPTS_REACHED'],
  'pollFlag failed': ['failed', 'INTERNAL_ERROR'],
  'checkFlag on': ['upgraded'],
  'checkFlag off': [{ unlimited: 'pausing' }],
  'checkFlag ': [{ unlimited: 'backingOff' }],
};

function outcomeOf({
  type,
  label = '',
}: {
  type: string;
  label?: string;
}): [unknown, string?] | undefined {
  return OUTCOMES[`${type.split('.').at(-1)} ${label}`];
}

/** Another flag is always on, so that only the right one can end the wait. */
export function flagsFor(answer: unknown): object {
  const enabled = (answer as FlagAnswer | undefined)?.isOn ?? false;
  return {
    uifeatureData: [
      { name: 'sensor-groups', enabled: true },
      { name: 'asset-groups', enabled },
    ],
  };
}

export const models = [
  defineModel(upgradeMachine, {
    delays: { pollInterval: () => 10_000, failingInterval: () => 30_000 },
    invariants: {
      "a reload takes up this organisation's wait, and no other's"({ start, event, after }) {
        if (event.type === 'xstate.init') deepEqual(after.value, STARTS[start]);
      },
      'each answer leads where it should'({ event, after }) {
        if (event.type.includes('.actor.')) deepEqual(after.value, outcomeOf(event)?.[0]);
      },
      'nothing is remembered before the server has agreed, or after the end'({
        start,
        event,
        after,
        services,
      }) {
        const isBeforeStart =
          start === 'not started' && (event.type === 'xstate.init' || event.label === '500');
        if (isBeforeStart || after.matches('upgraded'))
          equal(services.localStorage.read(KEY), undefined);
      },
      'it cannot be requested while it runs'({ after }) {
        const canRequest = after.can({ type: 'upgrade.requested', migratesGroups: false });
        equal(canRequest, after.matches('idle') || after.matches('failed'));
      },
    },
    effects: {
      keepChoice: ({ event, after }) =>
        includes(after.context, { migratesGroups: event.migratesGroups, failure: undefined }),
      showFailure: ({ event, after }) => equal(after.context.failure?.code, outcomeOf(event)?.[1]),
      rememberWait: ({ after, services }) =>
        equal(services.localStorage.read(KEY), after.matches('waiting') ? 'limited' : 'unlimited'),
      forgetWait: ({ services }) => equal(services.localStorage.read(KEY), undefined),
    },
    causes: {
      requestUpgrade: request(upgradeGroups),
      pollFlag(stage, event) {
        const outcome = event.output as PollOutcome<FlagAnswer>;
        return polling(listFeatureFlags)(stage, {
          ...event,
          output: { ...outcome, answer: flagsFor(outcome.answer) },
        });
      },
      checkFlag: request(listFeatureFlags, flagsFor),
    },
    wiring: {
      'the upgrade is posted once for each request, and never by a reload'(step) {
        const { type, migratesGroups } = step.event;
        includes(
          step.sent(upgradeGroups),
          type === 'upgrade.requested' ? [{ body: { migrate_msm_groups: migratesGroups } }] : [],
        );
      },
      'running out of tries takes 60 of them'({ event }, stage) {
        if (event.label === 'timed out') equal(stage.callsTo(listFeatureFlags).length, 60);
      },
    },
    afterStop: (stage) => deepEqual(stage.pending(listFeatureFlags), []),
  }),
  pollModel(upgradePollMachine, { maxTries: 60, waitAfter: () => 10_000, doneOn: ['on'] }),
];
