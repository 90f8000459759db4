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
  onboardingMachine,
} from '../../machines/public-cloud/onboarding.machine';
import { includes } from '../kit/assertions';
import { polling, progress, request } from '../kit/causes';
import { pollModel } from '../kit/charts/poll';
import { defineModel } from '../kit/model';

const required = { kind: 'required' };
const LONGER_THAN_ANY_POLL_MS = 60_000;

export const models = [
  pollModel(discoveryPollMachine, { maxTries: 10, waitAfter: () => 1000, doneOn: ['discovered'] }),

  defineModel(onboardingMachine, {
    invariants: {
      'a stored parent starts with its members, and has no earlier step'({ start, event, after }) {
        const isStored = start === 'a stored GCP parent';
        if (event.type === 'xstate.init') equal(after.matches('selectAccounts'), isStored);
        if (after.matches('selectAccounts')) equal(after.can({ type: 'step.reversed' }), !isStored);
      },
      'a step is left exactly when it is filled in'({ event, before, after }) {
        if (event.type !== 'step.completed') return;
        const { name, role_arn } = before.context.values;
        if (before.matches('details')) equal(after.value, name ? 'credential' : 'details');
        if (before.matches('credential'))
          equal(after.value, role_arn ? 'validating' : 'credential');
      },
      'only a validated role is added'({ event, after }) {
        equal(after.matches('adding'), event.type === 'xstate.done.actor.validateRole');
      },
      'a single account ends once it is added, and a parent goes on to its members'({
        event,
        after,
      }) {
        if (event.type === 'xstate.done.actor.addAccount')
          equal(after.matches('onboarded'), !after.context.values.isParent);
      },
      'only a finished discovery counts as listed'({ event, after }) {
        if (event.type.endsWith('.pollDiscovery'))
          deepEqual(after.value, { selectAccounts: event.label === 'done' ? 'listed' : 'stalled' });
      },
      'members are onboarded only once some are chosen'({ after }) {
        if (after.matches('selectAccounts'))
          equal(after.can({ type: 'step.completed' }), after.context.chosen.length > 0);
      },
      'it cannot be cancelled while it stores': ({ after }) =>
        ok(!after.hasTag('busy') || !after.can({ type: 'onboarding.cancelled' })),
    },
    effects: {
      editValues: ({ event, after }) => includes(after.context, { values: event.values }),
      keepInstructions: ({ event, after }) => equal(after.context.instructions, event.output),
      showProblems: ({ after }) =>
        includes(
          after.context.problems,
          after.matches('details') ? { name: required, regions: required } : { role_arn: required },
        ),
      showFailure({ event, after }) {
        const refusal = event.type.endsWith('.validateRole')
          ? 'CREDENTIAL_ERROR'
          : 'INTERNAL_ERROR';
        equal(after.context.failure?.code, event.label === 'timed out' ? undefined : refusal);
      },
      clearFailure: ({ after }) => equal(after.context.failure, undefined),
      offerAccounts: ({ after: { context } }) =>
        deepEqual(
          context.offered.map(({ name }) => name),
          context.values.cloud_provider === 'AWS' ? ['Parent', 'Member'] : ['Member'],
        ),
      chooseAccounts: ({ event, after }) => equal(after.context.chosen, event.chosen),
      forgetAccounts: ({ after }) => includes(after.context, { offered: [], chosen: [] }),
      reloadLists: ({ did }) => deepEqual(did.changes, ['cloud-accounts', 'devices']),
      announceSuccess: ({ after, did }) =>
        includes(did.notifications, [
          { message: after.context.values.isParent ? '2 onboarded' : '1 onboarded' },
        ]),
    },
    causes: {
      async loadInstructions(stage, event) {
        await stage.answer(getExternalId, { external_id: 'x-1' });
        await request(getProvider)(stage, event);
      },
      validateRole: (stage, { error }) =>
        stage.answer(
          validateRole,
          error ? { success: false, error_code: 'CREDENTIAL_ERROR' } : { success: true },
        ),
      addAccount: request(addAccount),
      startDiscovery: request(actOnAccounts),
      'accounts.listed': progress(searchAccounts, ({ family }) => family),
      pollDiscovery: polling(searchAccounts),
      onboardChosen: request(onboardAccounts),
    },
    wiring: {
      'accounts are polled only while the select-accounts step is discovering'({ after }, stage) {
        if (after.matches({ selectAccounts: 'discovering' })) return;
        stage.clock.increment(LONGER_THAN_ANY_POLL_MS);
        deepEqual(stage.pending(searchAccounts), []);
      },
      'each request is about the account that was entered'(step) {
        const { cloud_provider, cloud_provider_account_id, role_arn, isParent } =
          step.after.context.values;
        const ref = { cloud_provider, cloud_provider_account_id };
        const expected = [
          [validateRole, { ...ref, credential: { role_arn } }],
          [addAccount, { ...ref, name: 'Shop', is_onboarded: isParent ? false : undefined }],
          [actOnAccounts, { action: 'FETCH_CHILD_ACCOUNTS', account_ids: [ref] }],
          [searchAccounts, { criteria: { parent_account_id: [cloud_provider_account_id] } }],
          [
            onboardAccounts,
            {
              parent_account_id: ref,
              account_ids: [
                { cloud_provider_account_id: 'parent' },
                { cloud_provider_account_id: 'member' },
              ],
            },
          ],
        ] as const;
        for (const [route, body] of expected)
          for (const sent of step.sent(route)) includes(sent, { body });
      },
    },
  }),
];
