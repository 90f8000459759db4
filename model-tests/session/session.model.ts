import { deepEqual, equal, ok } from 'node:assert/strict';
import type { ActorRefFrom } from 'xstate';
import { listEntitledFeatures } from '../../api/entitlements/features';
import { ApiError } from '../../api/kit/errors';
import { switchOrganisation } from '../../api/session/delegations';
import { acceptLicence, getLicenceAcceptance } from '../../api/session/licence';
import { getPermissions, listFeatureFlags } from '../../api/session/rights';
import {
  checkSession,
  listPersonas,
  proveSecondFactor,
  signIn,
  signOut,
} from '../../api/session/sessions';
import { readPersisted } from '../../machines/kit/persistence';
import { personasMachine } from '../../machines/session/personas.machine';
import {
  secondFactorMachine,
  type Confirmation,
} from '../../machines/session/second-factor.machine';
import { sessionMachine } from '../../machines/session/session.machine';
import type { Workspace } from '../../machines/session/workspace';
import { includes } from '../kit/assertions';
import { changeTo, request } from '../kit/causes';
import { resourceModel } from '../kit/charts/resource';
import { defineModel, type Cause } from '../kit/model';
import { followingLink } from './organisation-switch.model';

const FIRST_ADDRESS = '/help?from=link';

const loadingRights: Cause = async (stage, event) => {
  if ('error' in event) return stage.refuse(getPermissions, event.error);
  const { rights, permissionsVersion } = event.output as Workspace;
  await stage.answer(getPermissions, {
    version: permissionsVersion,
    permissions: rights.permissions,
  });
  await stage.answer(listEntitledFeatures, {
    features: rights.entitlements.map((feature_id) => ({ feature_id })),
  });
  await stage.answer(listFeatureFlags, {
    uifeatureData: [{ name: 'recording-import', enabled: false }],
  });
};

const confirming: Cause = async (stage, { output }) => {
  const child = stage.snapshot.children.confirm as ActorRefFrom<typeof secondFactorMachine>;
  const confirmation = output as Confirmation;
  child.send({ type: 'proof.submitted', proof: { approved: confirmation.success } });
  includes(stage.pending(proveSecondFactor)[0]?.request.body, { challenge: 'challenge-1' });
  if (confirmation.success) await stage.answer(proveSecondFactor, confirmation);
  else await stage.refuse(proveSecondFactor, new ApiError(401, 'PUSH_DENIED', 'Denied.'));
};

export const models = [
  defineModel(sessionMachine, {
    // The samples' sessions last 30 minutes, and 45 once extended.
    delays: {
      untilExpiry: ({ context }) =>
        (context.session?.sessionExpiresAt ?? 0) - Date.UTC(2030, 0, 15, 12),
    },
    invariants: {
      'there is a session exactly while signed in'({ after }) {
        equal(after.context.session !== undefined, after.matches('signedIn'));
      },
      'the password is never in the context'({ after }) {
        ok(!JSON.stringify(after.context).includes('not a real one'));
      },
      'a password that is challenged opens nothing, and only a confirmation does'({
        event,
        after,
      }) {
        if (!/done\.actor\.(?:signIn|confirm)$/.test(event.type)) return;
        equal(after.matches('signedIn'), event.label === undefined || event.label === 'confirmed');
        equal(after.matches('confirming'), event.label === 'second factor');
      },
      'a challenge, which may hold a secret, is kept only while it is being answered'({ after }) {
        equal(after.context.challenge !== undefined, after.matches('confirming'));
      },
      'a change to the account is fetched at once, without closing the console'({ event, after }) {
        if (event.type === 'account.changed')
          deepEqual(after.value, { signedIn: { active: 'checking' } });
      },
      'the console stays shut until the licence is accepted'({ event, after }) {
        if (!event.type.endsWith('done.actor.readLicence')) return;
        deepEqual(after.value, {
          signedIn: event.label === 'accepted' ? 'loadingRights' : 'offeringLicence',
        });
      },
      'only a failed check, a 401 or signing out ends a session'({ event, before, after }) {
        const endsIt = ['xstate.error.actor.check', 'session.lost', 'signOut.requested'].includes(
          event.type,
        );
        equal(before.matches('signedIn') && !after.matches('signedIn'), endsIt);
      },
      'a session that ends by itself leaves the page where it is'({ event, before, after, did }) {
        if (event.type !== 'session.lost' && event.type !== 'xstate.error.actor.check') return;
        equal(after.context.workspace, before.context.workspace);
        deepEqual(did.navigations, []);
      },
      'nothing of one organisation is open while the session is in another'({ after }) {
        const { session, workspace } = after.context;
        if (session && workspace) equal(workspace.session.currentOrgKey, session.currentOrgKey);
      },
      'rights that could not be refreshed stand'({ event, before, after }) {
        if (event.type === 'xstate.error.actor.refreshRights')
          equal(after.context.workspace, before.context.workspace);
      },
    },
    effects: {
      keepSession: ({ event, after }) =>
        includes(after.context, { session: event.session ?? event.output, failure: undefined }),
      clearSession: ({ after }) => equal(after.context.session, undefined),
      keepChallenge: ({ after }) =>
        includes(after.context, { challenge: { id: 'challenge-1' }, failure: undefined }),
      forgetChallenge: ({ after }) => equal(after.context.challenge, undefined),
      loseSession: ({ after }) => equal(after.value, 'signedOut'),
      showLicence: ({ after }) => equal(after.context.licence?.version, '1'),
      showFailure: ({ event, after }) =>
        equal(
          after.context.failure?.message,
          (event.error as Error | undefined)?.message ?? 'The sign-in was denied.',
        ),
      keepWorkspace: ({ event, after }) => equal(after.context.workspace, event.output),
      leaveForSignIn({ services }) {
        equal(services.location.read(), '/login');
        equal(services.sessionStorage.read('returnURI'), FIRST_ADDRESS);
      },
      openWorkspace({ services, did, after }, { eventsReceived, actionsRun }) {
        const orgKey = after.context.session?.currentOrgKey;
        // Signing out on purpose forgets the page; otherwise it is the one first asked for.
        if (!eventsReceived.includes('signOut.requested') && !actionsRun.includes('openAddress'))
          equal(services.location.read(), FIRST_ADDRESS);
        equal(services.sessionStorage.read('returnURI'), undefined);
        equal(services.sessionStorage.read('orgKey'), orgKey);
        equal(services.localStorage.read('locale'), 'de-DE');
        includes(readPersisted(services.localStorage), { orgKey, searches: undefined });
        deepEqual(did.changes, ['everything']);
      },
      followOtherTab: ({ after }) => deepEqual(after.value, { signedIn: 'loadingRights' }),
      openAddress: ({ event, services }) => equal(services.location.read(), event.address ?? '/'),
      closeWorkspace: ({ after }) => equal(after.context.workspace, undefined),
      showSignIn: ({ services }) => equal(services.location.read(), '/login'),
    },
    causes: {
      restore: request(checkSession),
      signIn: request(signIn),
      confirm: confirming,
      'account.changed': changeTo('account'),
      readLicence: request(getLicenceAcceptance),
      acceptLicence: request(acceptLicence),
      loadRights: loadingRights,
      check: request(checkSession),
      refreshRights: loadingRights,
      async 'organisation.changed'(stage, event) {
        await followingLink(stage, event);
        await stage.answer(switchOrganisation, event.session);
      },
      signOut: request(signOut),
      'session.lost': ({ sandbox }) => sandbox.services.unauthorized.send(),
    },
    wiring: {
      'the credentials go to the server as they were typed'(step) {
        const { type, credentials } = step.event;
        includes(
          step.sent(signIn),
          type === 'credentials.submitted' ? [{ body: credentials }] : [],
        );
      },
      'the version that was shown is the one accepted'(step) {
        const acceptance = { params: { login_id: 2 }, body: { version: '1' } };
        includes(
          step.sent(acceptLicence),
          step.event.type === 'licence.accepted' ? [acceptance] : [],
        );
      },
      'permissions are asked for with the version tag that is known'(step) {
        const tag = step.after.context.workspace?.permissionsVersion;
        for (const { query, headers } of step.sent(getPermissions)) {
          deepEqual(query, { targetOrgKey: step.after.context.session?.currentOrgKey });
          equal(headers?.['If-None-Match'], tag);
        }
      },
      'the rights are those that the server gave'({ event, after }) {
        if (/done\.actor\.\w+Rights/.test(event.type))
          deepEqual(after.context.workspace, event.output);
      },
    },
  }),

  defineModel(secondFactorMachine, {
    invariants: {
      'only the server can confirm a sign-in'({ event, after }) {
        equal(after.output?.success === true, event.type === 'xstate.done.actor.prove');
      },
      'a wrong code may be tried again, and a 401 ends the attempt with its reason'({
        event,
        after,
      }) {
        if (event.label === '400') equal(after.value, 'waiting');
        if (event.label === '401')
          includes(after.output, { success: false, failure: { code: 'PUSH_DENIED' } });
      },
      'the code is never in the context'({ after }) {
        ok(!JSON.stringify(after.context).includes('123456'));
      },
    },
    effects: {
      keepSession: ({ event, after }) => equal(after.output, event.output),
      showFailure: ({ event, after }) => equal(String(after.context.failure?.status), event.label),
      forgetFailure: ({ after }) => deepEqual(after.output, { success: false, failure: undefined }),
    },
    causes: { prove: request(proveSecondFactor) },
    wiring: {
      'the proof is sent once, with its challenge'(step) {
        const body = { challenge: 'challenge-1', code: '123456' };
        includes(
          step.sent(proveSecondFactor),
          step.event.type === 'proof.submitted' ? [{ body }] : [],
        );
      },
    },
  }),

  resourceModel(personasMachine, { route: listPersonas, reloadsOn: 'everything' }),
];
