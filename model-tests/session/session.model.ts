import { deepEqual, equal, ok } from 'node:assert/strict';
import { listEntitledFeatures } from '../../api/entitlements/features';
import { switchOrganisation } from '../../api/session/delegations';
import { acceptLicence, getLicenceAcceptance } from '../../api/session/licence';
import { getPermissions, listFeatureFlags } from '../../api/session/rights';
import { checkSession, listPersonas, signIn, signOut } from '../../api/session/sessions';
import { readPersisted } from '../../machines/kit/persistence';
import { personasMachine } from '../../machines/session/personas.machine';
import { sessionMachine } from '../../machines/session/session.machine';
import type { Workspace } from '../../machines/session/workspace';
import { includes } from '../kit/assertions';
import { request } from '../kit/causes';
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
      loseSession: ({ after }) => equal(after.value, 'signedOut'),
      showLicence: ({ after }) => equal(after.context.licence?.version, '1'),
      showFailure: ({ event, after }) =>
        equal(after.context.failure?.message, (event.error as Error).message),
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

  resourceModel(personasMachine, { route: listPersonas, reloadsOn: 'everything' }),
];
