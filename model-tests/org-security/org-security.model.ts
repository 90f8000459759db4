import { deepEqual, equal } from 'node:assert/strict';
import {
  createRecoveryUser,
  getMigration,
  listDnsRecords,
  listDomains,
  saveIdpMetadata,
  setMigrationStatus,
  verifyDomains,
} from '../../api/org-security/migration';
import { getSaml, listCertificates, saveSaml } from '../../api/org-security/saml';
import {
  getSecuritySettings,
  setTwoFactor,
  type PushAccount,
} from '../../api/org-security/settings';
import { getOrganisationLoginUrl } from '../../api/session/single-sign-on';
import { migrationMachine } from '../../machines/org-security/migration.machine';
import {
  certificatesMachine,
  dnsRecordsMachine,
  domainsMachine,
  pushFormMachine,
  samlFormMachine,
  samlSettingsMachine,
  securitySettingsMachine,
  trialSignInMachine,
  type SamlValues,
} from '../../machines/org-security/settings.machine';
import { includes } from '../kit/assertions';
import { request } from '../kit/causes';
import { formModel } from '../kit/charts/form';
import { resourceModel } from '../kit/charts/resource';
import { defineModel } from '../kit/model';

const STEP_OF_ACTOR: Record<string, string> = {
  verifyDomains: 'domains',
  saveMetadata: 'metadata',
  createRecoveryUser: 'recovery',
};

const STATUS_OF_EVENT: Record<string, string> = {
  'start.requested': 'COMPLETED',
  'finalize.confirmed': 'CONFIRMED',
  'revert.requested': 'REVERTED',
};

export const models = [
  defineModel(migrationMachine, {
    invariants: {
      'it can be started exactly when domains, metadata and recovery user are all there'({
        after,
      }) {
        if (!after.matches({ preparing: 'idle' })) return;
        const { domains = [], idpMetadata, recoveryUser } = after.context.migration ?? {};
        const isPrepared =
          domains[0]?.verified === true && idpMetadata !== null && recoveryUser !== null;
        equal(after.can({ type: 'start.requested' }), isPrepared);
      },
      "the step on screen follows the server's status"({ after }) {
        const { status } = after.context.migration ?? {};
        equal(after.matches('finalized'), status === 'CONFIRMED');
        const onTrial = ['started', 'reverting', 'confirming', 'finalizing'] as const;
        equal(
          onTrial.some((state) => after.matches(state)),
          status === 'COMPLETED',
        );
      },
      'a failure changes nothing else'({ event, before, after }) {
        if ('error' in event) equal(after.context.migration, before.context.migration);
      },
      'the recovery password is known only while it is shown'({ after }) {
        equal(
          after.context.password !== undefined,
          after.matches({ preparing: 'showingPassword' }),
        );
      },
    },
    effects: {
      keepMigration: ({ event, after }) =>
        includes(after.context, { migration: event.output, failure: undefined }),
      showPassword: ({ after }) =>
        includes(after.context, {
          password: 'shown once',
          migration: { recoveryUser: { login_id: 9 } },
        }),
      forgetPassword: ({ after }) => equal(after.context.password, undefined),
      showFailure({ event, after }) {
        const actor = event.type.replace('xstate.error.actor.', '');
        includes(after.context.failure, { status: 500, step: STEP_OF_ACTOR[actor] ?? actor });
      },
    },
    causes: {
      load: request(getMigration),
      verifyDomains: request(verifyDomains),
      saveMetadata: request(saveIdpMetadata),
      createRecoveryUser: request(createRecoveryUser),
      start: request(setMigrationStatus),
      finalize: request(setMigrationStatus),
      revert: request(setMigrationStatus),
    },
    wiring: {
      'start sends COMPLETED, finalize CONFIRMED once it is confirmed, and revert REVERTED'(step) {
        const status = STATUS_OF_EVENT[step.event.type];
        const isRefused = step.after.matches('preparing');
        deepEqual(
          step.sent(setMigrationStatus),
          status && !isRefused ? [{ body: { status } }] : [],
        );
      },
      'the metadata is sent as it was given'(step) {
        const { type, metadata } = step.event;
        deepEqual(
          step.sent(saveIdpMetadata),
          type === 'metadata.submitted' ? [{ body: { metadata } }] : [],
        );
      },
    },
  }),

  resourceModel(securitySettingsMachine, { route: getSecuritySettings, reloadsOn: 'security' }),
  resourceModel(certificatesMachine, { route: listCertificates, reloadsOn: 'security' }),
  resourceModel(trialSignInMachine, {
    route: getOrganisationLoginUrl,
    sends: { params: { id: 'EXAMPLE1' } },
    reloadsOn: 'everything',
  }),
  resourceModel(domainsMachine, { route: listDomains, reloadsOn: 'everything' }),
  resourceModel(dnsRecordsMachine, { route: listDnsRecords, reloadsOn: 'everything' }),
  resourceModel(samlSettingsMachine, { route: getSaml, reloadsOn: 'security' }),
  formModel<SamlValues>(samlFormMachine, {
    route: saveSaml,
    bodyFor: ({ certificate }) => ({
      samlConfig: { certificate, ssoLoginUrl: 'https%3A%2F%2Fidp.example%2Fsso%3Fapp%3Da%26b' },
    }),
    changes: ['security'],
    problemsOf: ({ certificate }) =>
      certificate ? undefined : { certificate: { kind: 'required' } },
  }),
  formModel<PushAccount>(pushFormMachine, {
    route: setTwoFactor,
    bodyFor: (duoAuthenticationConfig) => ({ mode: 'PUSH', duoAuthenticationConfig }),
    changes: ['security'],
    problemsOf: ({ integrationKey }) =>
      integrationKey ? undefined : { integrationKey: { kind: 'required' } },
  }),
];
