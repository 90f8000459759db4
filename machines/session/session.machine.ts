import { assertEvent, assign, raise, setup } from 'xstate';
import type { Licence, LicenceAcceptance } from '../../api/session/licence';
import type { Challenge, Session, SignInAnswer } from '../../api/session/sessions';
import type { ChartMeta } from '../kit/chart-meta';
import { eventOf, outputOf } from '../kit/event-params';
import { failureOf, type Failure } from '../kit/failure';
import { persist } from '../kit/persistence';
import type { Services } from '../kit/services';
import type { Arrival } from './organisation-switch.machine';
import { leaveForSignIn, returnFromSignIn, SIGN_IN_PATH } from './return-address';
import type { Confirmation } from './second-factor.machine';
import { sessionActors, type Credentials, type SignedIn } from './session-actors';
import { LOCALE_KEY, type Workspace } from './workspace';

export interface SessionContext {
  services: Services;
  session?: Session;
  challenge?: Challenge;
  licence?: Licence;
  /** Outlives an expired session, so that signing in again finds the page and its drafts intact. */
  workspace?: Workspace;
  failure?: Failure;
}

type SessionEvent =
  | { type: 'credentials.submitted'; credentials: Credentials }
  | { type: 'licence.accepted' }
  | { type: 'load.retried' }
  | ({ type: 'organisation.changed' } & Arrival)
  | { type: 'account.changed' }
  | { type: 'signOut.requested' }
  | { type: 'session.lost' };

function anonymous({ context }: { context: SessionContext }): { services: Services } {
  return { services: context.services };
}

function signedIn({ context }: { context: SessionContext }): SignedIn & { known?: Workspace } {
  const { services, session, workspace } = context;
  if (!session) throw new Error('Every state within `signedIn` has a session.');
  return { services, session, known: workspace };
}

function sessionOf({
  event: { output },
}: {
  event: { output: SignInAnswer | Confirmation };
}): Session {
  if (!output.success) throw new Error('Only a sign-in that succeeded has a session.');
  return output;
}

export const sessionMachine = setup({
  types: {
    input: {} as { services: Services },
    context: {} as SessionContext,
    events: {} as SessionEvent,
    children: {} as { switcher: 'switcher'; confirm: 'secondFactor' },
    /** On the way to the console, with nothing for the user to do. */
    tags: {} as 'opening',
  },
  actors: sessionActors,
  guards: {
    isAdmitted: (_, { success }: SignInAnswer | Confirmation) => success,
    hasAcceptedLicence: (_, { acceptedEula }: LicenceAcceptance) => acceptedEula,
    hasMoved: ({ context }, { currentOrgKey }: Session) =>
      currentOrgKey !== context.session?.currentOrgKey,
  },
  actions: {
    keepSession: assign((_, session: Session) => ({ session, failure: undefined })),
    clearSession: assign({ session: undefined, failure: undefined }),
    keepChallenge: assign((_, challenge: Challenge | undefined) => ({
      challenge,
      failure: undefined,
    })),
    forgetChallenge: assign({ challenge: undefined }),
    loseSession: raise({ type: 'session.lost' }),
    showLicence: assign((_, { current }: LicenceAcceptance) => ({
      licence: current,
      failure: undefined,
    })),
    showFailure: assign((_, failure: Failure | undefined) => ({ failure })),
    keepWorkspace: assign((_, workspace: Workspace) => ({ workspace, failure: undefined })),
    leaveForSignIn: ({ context }) => leaveForSignIn(context.services),
    openWorkspace: ({ context: { services } }, { session }: Workspace) => {
      const orgKey = session.currentOrgKey;
      // One organisation's saved searches must not show in another.
      persist(services.localStorage, (saved) =>
        saved.orgKey === orgKey ? {} : { orgKey, searches: undefined },
      );
      services.sessionStorage.write('orgKey', orgKey);
      services.localStorage.write(LOCALE_KEY, session.locale ?? undefined);
      returnFromSignIn(services);
      services.changes.send('everything');
    },
    followOtherTab: raise((_, session: Session) => ({
      type: 'organisation.changed' as const,
      session,
      address: '/',
    })),
    openAddress: ({ context }, { address }: Arrival) => context.services.location.replace(address),
    closeWorkspace: assign({ workspace: undefined }),
    showSignIn: ({ context }) => context.services.location.push(SIGN_IN_PATH),
  },
  delays: {
    // Both times are the server's, so a wrong clock in the browser does not matter.
    untilExpiry: ({ context: { session } }) =>
      session ? session.sessionExpiresAt - session.serverTime : 0,
  },
}).createMachine({
  id: 'session',
  description:
    'Signs the user in, with a second factor if one is asked for, has the licence agreement accepted, keeps the session and its permissions fresh, and reopens the console in another organisation.',
  meta: { delays: { untilExpiry: 'sessionExpiresAt' } } satisfies ChartMeta,
  context: ({ input }) => input,
  initial: 'restoring',
  states: {
    restoring: {
      tags: 'opening',
      description: 'The cookie may still hold a session.',
      invoke: {
        id: 'restore',
        src: 'checkSession',
        input: anonymous,
        onDone: { target: 'signedIn', actions: { type: 'keepSession', params: outputOf } },
        onError: { target: 'signedOut', actions: 'leaveForSignIn' },
      },
    },

    signedOut: {
      on: { 'credentials.submitted': 'signingIn' },
    },

    signingIn: {
      invoke: {
        id: 'signIn',
        src: 'signIn',
        // Straight from the event: a password never rests in the context.
        input: ({ context, event }) => {
          assertEvent(event, 'credentials.submitted');
          return { services: context.services, credentials: event.credentials };
        },
        onDone: [
          {
            guard: { type: 'isAdmitted', params: outputOf },
            target: 'signedIn',
            actions: { type: 'keepSession', params: sessionOf },
          },
          {
            target: 'confirming',
            actions: {
              type: 'keepChallenge',
              params: ({ event: { output } }) => (output.success ? undefined : output.challenge),
            },
          },
        ],
        onError: { target: 'signedOut', actions: { type: 'showFailure', params: failureOf } },
      },
    },

    confirming: {
      description: 'The password was right. There is no session until the second factor is too.',
      exit: 'forgetChallenge',
      invoke: {
        id: 'confirm',
        src: 'secondFactor',
        input: ({ context: { services, challenge } }) => ({
          services,
          challengeId: challenge?.id ?? '',
        }),
        onDone: [
          {
            guard: { type: 'isAdmitted', params: outputOf },
            target: 'signedIn',
            actions: { type: 'keepSession', params: sessionOf },
          },
          {
            target: 'signedOut',
            actions: {
              type: 'showFailure',
              params: ({ event: { output } }) => (output.success ? undefined : output.failure),
            },
          },
        ],
      },
    },

    signedIn: {
      description: 'Only a 401 or a failed check ends it. Other failures do not.',
      invoke: { id: 'watchAccount', src: 'watchAccount', input: anonymous },
      exit: 'clearSession',
      on: { 'signOut.requested': 'signingOut', 'session.lost': 'signedOut' },
      initial: 'readingLicence',
      states: {
        readingLicence: {
          tags: 'opening',
          invoke: {
            id: 'readLicence',
            src: 'readLicence',
            input: signedIn,
            onDone: [
              { guard: { type: 'hasAcceptedLicence', params: outputOf }, target: 'loadingRights' },
              { target: 'offeringLicence', actions: { type: 'showLicence', params: outputOf } },
            ],
            onError: { target: 'unavailable', actions: { type: 'showFailure', params: failureOf } },
          },
        },
        offeringLicence: {
          on: { 'licence.accepted': 'acceptingLicence' },
        },
        acceptingLicence: {
          invoke: {
            id: 'acceptLicence',
            src: 'acceptLicence',
            input: ({ context }) => ({
              ...signedIn({ context }),
              version: context.licence?.version ?? '',
            }),
            onDone: 'loadingRights',
            onError: {
              target: 'offeringLicence',
              actions: { type: 'showFailure', params: failureOf },
            },
          },
        },
        loadingRights: {
          tags: 'opening',
          invoke: {
            id: 'loadRights',
            src: 'loadWorkspace',
            input: signedIn,
            onDone: {
              target: 'active',
              actions: [
                { type: 'keepWorkspace', params: outputOf },
                { type: 'openWorkspace', params: outputOf },
              ],
            },
            onError: { target: 'unavailable', actions: { type: 'showFailure', params: failureOf } },
          },
        },
        unavailable: {
          description: 'The console cannot open without the licence answer and the rights.',
          on: { 'load.retried': 'readingLicence' },
        },
        active: {
          description:
            'The console is on screen. Emulating a role or choosing a locale is an `account.changed`.',
          invoke: {
            id: 'switcher',
            src: 'switcher',
            input: ({ context, self }) => ({
              ...signedIn({ context }),
              report: (arrival: Arrival) => self.send({ type: 'organisation.changed', ...arrival }),
            }),
          },
          on: {
            'account.changed': '.checking',
            'organisation.changed': {
              target: 'loadingRights',
              actions: [
                { type: 'keepSession', params: ({ event }) => event.session },
                'closeWorkspace',
                { type: 'openAddress', params: eventOf },
              ],
            },
          },
          initial: 'valid',
          states: {
            valid: { after: { untilExpiry: 'checking' } },
            checking: {
              description:
                'A successful check extends the session, and follows it if another tab has switched. A failed one raises `session.lost`.',
              invoke: {
                id: 'check',
                src: 'checkSession',
                input: anonymous,
                onDone: [
                  {
                    guard: { type: 'hasMoved', params: outputOf },
                    actions: { type: 'followOtherTab', params: outputOf },
                  },
                  {
                    target: 'refreshingRights',
                    actions: { type: 'keepSession', params: outputOf },
                  },
                ],
                onError: { actions: 'loseSession' },
              },
            },
            refreshingRights: {
              description: 'Asked with the version tag. On failure the known rights stand.',
              invoke: {
                id: 'refreshRights',
                src: 'loadWorkspace',
                input: signedIn,
                onDone: { target: 'valid', actions: { type: 'keepWorkspace', params: outputOf } },
                onError: 'valid',
              },
            },
          },
        },
      },
    },

    signingOut: {
      entry: ['closeWorkspace', 'showSignIn'],
      invoke: {
        id: 'signOut',
        src: 'signOut',
        input: anonymous,
        onDone: 'signedOut',
        onError: { target: 'signedOut', actions: { type: 'showFailure', params: failureOf } },
      },
    },
  },
});
