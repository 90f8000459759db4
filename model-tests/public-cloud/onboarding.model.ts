import { deepEqual, equal, ok } from 'node:assert/strict';
import {
  actOnAccounts,
  addAccount,
  onboardAccounts,
  searchAccounts,
  validateRole,
} from '../../api/public-cloud/accounts';
import { getExternalId, getProvider } from '../../api/public-cloud/providers';
import {
  discoveryPollMachine,
  memberSelectionMachine,
} from '../../machines/public-cloud/member-selection.machine';
import { onboardingMachine } from '../../machines/public-cloud/onboarding.machine';
import { includes } from '../kit/assertions';
import { polling, progress, request } from '../kit/causes';
import { pollModel } from '../kit/charts/poll';
import { defineModel, type Step } from '../kit/model';

const required = { kind: 'required' };
const LONGER_THAN_ANY_WAIT_MS = 60_000;

function reloadLists({ did }: Step<unknown>): void {
  deepEqual(did.changes, ['cloud-accounts', 'devices']);
}

export const models = [
  defineModel(onboardingMachine, {
    invariants: {
      'a step is left exactly when it is filled in'({ event, before, after }) {
        if (event.type !== 'step.completed') return;
        const { name, role_arn } = before.context.values;
        if (before.matches('details')) equal(after.value, name ? 'credential' : 'details');
        if (before.matches('credential')) equal(after.value, role_arn ? 'adding' : 'credential');
      },
      'a single account ends once it is added, and a parent goes on to its members'({
        event,
        after,
      }) {
        if (event.type === 'xstate.done.actor.addAccount')
          equal(after.value, after.context.values.isParent ? 'parentAdded' : 'onboarded');
      },
      'it cannot be cancelled while it stores': ({ after }) =>
        ok(!after.matches('adding') || !after.can({ type: 'onboarding.cancelled' })),
    },
    effects: {
      editValues: ({ event, after }) => includes(after.context, { values: event.values }),
      keepInstructions: ({ event, after }) => equal(after.context.instructions, event.output),
      showProblems: ({ after }) =>
        includes(
          after.context.problems,
          after.matches('details') ? { name: required, regions: required } : { role_arn: required },
        ),
      showFailure: ({ after }) =>
        equal(
          after.context.failure?.code,
          after.matches('credential') ? 'CREDENTIAL_ERROR' : 'INTERNAL_ERROR',
        ),
      clearFailure: ({ after }) => equal(after.context.failure, undefined),
      reloadLists,
      announceSuccess: ({ did }) => includes(did.notifications, [{ message: '1 onboarded' }]),
    },
    causes: {
      async loadInstructions(stage, event) {
        await stage.answer(getExternalId, { external_id: 'x-1' });
        await request(getProvider)(stage, event);
      },
      async addAccount(stage, { error }) {
        await stage.answer(
          validateRole,
          error ? { success: false, error_code: 'CREDENTIAL_ERROR' } : { success: true },
        );
        if (!error) await stage.answer(addAccount, {});
      },
    },
    wiring: {
      'the role is validated first, and only an accepted one is added'(step) {
        const { cloud_provider_account_id, role_arn, isParent } = step.after.context.values;
        const body = { cloud_provider_account_id, credential: { role_arn } };
        const added = {
          body: { ...body, name: 'Shop', is_onboarded: isParent ? false : undefined },
        };
        includes(step.sent(validateRole), step.after.matches('adding') ? [{ body }] : []);
        includes(
          step.sent(addAccount),
          step.event.type === 'xstate.done.actor.addAccount' ? [added] : [],
        );
      },
    },
  }),

  pollModel(discoveryPollMachine, { maxTries: 10, waitAfter: () => 1000, doneOn: ['discovered'] }),

  defineModel(memberSelectionMachine, {
    invariants: {
      'only a finished discovery counts as listed'({ event, after }) {
        if (event.type.endsWith('.pollDiscovery'))
          equal(after.value, event.label === 'done' ? 'listed' : 'stalled');
      },
      'members are onboarded only once some are chosen'({ after }) {
        if (after.matches('listed'))
          equal(after.can({ type: 'step.completed' }), after.context.chosen.length > 0);
      },
    },
    effects: {
      offerAccounts: ({ start, after }) =>
        deepEqual(
          after.context.offered.map(({ name }) => name),
          start === 'an AWS parent' ? ['Parent', 'Member'] : ['Member'],
        ),
      chooseAccounts: ({ event, after }) => equal(after.context.chosen, event.chosen),
      showFailure: ({ event, after }) =>
        equal(after.context.failure?.status, event.label === 'timed out' ? undefined : 500),
      clearFailure: ({ after }) => equal(after.context.failure, undefined),
      reloadLists,
      announceSuccess: ({ did }) => includes(did.notifications, [{ message: '2 onboarded' }]),
    },
    causes: {
      startDiscovery: request(actOnAccounts),
      'accounts.listed': progress(searchAccounts, ({ family }) => family),
      pollDiscovery: polling(searchAccounts),
      onboardChosen: request(onboardAccounts),
    },
    wiring: {
      'accounts are polled only while the step is discovering'({ after }, stage) {
        if (after.matches('discovering')) return;
        stage.clock.increment(LONGER_THAN_ANY_WAIT_MS);
        deepEqual(stage.pending(searchAccounts), []);
      },
      'each request is about its own parent'(step) {
        const { cloud_provider, cloud_provider_account_id } = step.after.context.values;
        const ref = { cloud_provider, cloud_provider_account_id };
        const account_ids = ['parent', 'member'].map((id) => ({ cloud_provider_account_id: id }));
        const expected = [
          [actOnAccounts, { action: 'FETCH_CHILD_ACCOUNTS', account_ids: [ref] }],
          [searchAccounts, { criteria: { parent_account_id: [cloud_provider_account_id] } }],
          [onboardAccounts, { parent_account_id: ref, account_ids }],
        ] as const;
        for (const [route, body] of expected)
          for (const sent of step.sent(route)) includes(sent, { body });
      },
    },
  }),
];
