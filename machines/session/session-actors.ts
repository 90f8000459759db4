import { fromCallback, fromPromise, type EventObject } from 'xstate';
import {
  acceptLicence,
  getLicenceAcceptance,
  type LicenceAcceptance,
} from '../../api/session/licence';
import {
  checkSession,
  signIn,
  signInAsPersona,
  signOut,
  type Persona,
  type Session,
  type SignInAnswer,
} from '../../api/session/sessions';
import type { Services } from '../kit/services';
import { organisationSwitchMachine } from './organisation-switch.machine';
import { secondFactorMachine } from './second-factor.machine';
import { loadWorkspace, type Workspace } from './workspace';

export type Credentials =
  | { username: string; password: string }
  | { persona: Persona }
  /** The user has signed in through their identity provider in another tab, to keep this one. */
  | { fromOtherTab: true };

interface Anonymous {
  services: Services;
}

export interface SignedIn extends Anonymous {
  session: Session;
}

export const sessionActors = {
  checkSession: fromPromise<Session, Anonymous>(({ input, signal }) =>
    input.services.api.call(checkSession, { signal }),
  ),

  signIn: fromPromise<SignInAnswer, Anonymous & { credentials: Credentials }>(
    ({ input: { services, credentials: body } }) => {
      if ('fromOtherTab' in body) return services.api.call(checkSession, {});
      return 'persona' in body
        ? services.api.call(signInAsPersona, { body })
        : services.api.call(signIn, { body });
    },
  ),

  signOut: fromPromise<undefined, Anonymous>(({ input }) => input.services.api.call(signOut, {})),

  readLicence: fromPromise<LicenceAcceptance, SignedIn>(
    ({ input: { services, session }, signal }) =>
      services.api.call(getLicenceAcceptance, { params: { login_id: session.loginId }, signal }),
  ),

  acceptLicence: fromPromise<LicenceAcceptance, SignedIn & { version: string }>(
    ({ input: { services, session, version } }) =>
      services.api.call(acceptLicence, {
        params: { login_id: session.loginId },
        body: { version },
      }),
  ),

  loadWorkspace: fromPromise<Workspace, SignedIn & { known?: Workspace }>(({ input, signal }) =>
    loadWorkspace(input.services.api, input.session, input.known, signal),
  ),

  secondFactor: secondFactorMachine,

  switcher: organisationSwitchMachine,

  /** Hears of any 401, and of any change to the user's own rights or formats. */
  watchAccount: fromCallback<EventObject, Anonymous>(({ input: { services }, sendBack }) => {
    const stops = [
      services.unauthorized.listen(() => sendBack({ type: 'session.lost' })),
      services.changes.listen((topic) => {
        if (topic === 'account') sendBack({ type: 'account.changed' });
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }),
};
