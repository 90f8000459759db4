import { ApiError } from '../../api/kit/errors';
import { MINUTE } from '../../api/kit/time-range';
import { PARENT_TWO_FACTOR_DISABLED } from '../../api/session/delegations';
import type { LicenceAcceptance } from '../../api/session/licence';
import type { Session } from '../../api/session/sessions';
import { resourceSamples } from '../kit/chart-samples';
import { toFailure } from '../kit/failure';
import { done, failed, samplesFor, UNAVAILABLE, type CatalogueEntry } from '../kit/samples';
import { SANDBOX_NOW } from '../kit/sandbox';
import { accountCatalogue } from './account-catalogue';
import { delegationsMachine } from './delegations.machine';
import { organisationSwitchMachine } from './organisation-switch.machine';
import { personasMachine } from './personas.machine';
import { readOnlyMachine } from './read-only.machine';
import { secondFactorMachine } from './second-factor.machine';
import { sessionMachine } from './session.machine';
import type { Workspace } from './workspace';

const session: Session = {
  success: true,
  message: 'Success',
  authType: 'PASSWORD',
  firstName: 'Sample',
  lastName: 'Analyst',
  loginId: 2,
  loginName: 'analyst@example.com',
  loginOrgId: 1,
  loginOrgKey: 'EXAMPLE1',
  loginOrgName: 'Example Works',
  currentOrgId: 1,
  currentOrgKey: 'EXAMPLE1',
  currentOrgName: 'Example Works',
  currentOrgSimulated: true,
  canSwitchOrg: true,
  orgSamlEnabled: false,
  emulatedRole: null,
  locale: 'de-DE',
  timeZone: null,
  isNewUser: false,
  redirectUrl: '/',
  sessionExpiresAt: SANDBOX_NOW + 30 * MINUTE,
  serverTime: SANDBOX_NOW,
};

const extended: Session = { ...session, sessionExpiresAt: SANDBOX_NOW + 45 * MINUTE };

const customer = { id: 2, orgKey: 'EXAMPLE2', name: 'Example Clinic' };

const switched: Session = {
  ...session,
  currentOrgId: customer.id,
  currentOrgKey: customer.orgKey,
  currentOrgName: customer.name,
};

const destination = { org: customer.orgKey, name: customer.orgKey, address: '/help?from=provider' };

const accepted: LicenceAcceptance = {
  success: true,
  acceptedEula: true,
  acceptedVersion: '1',
  current: { version: '1', paragraphs: ['The terms.'] },
};

const workspace: Workspace = {
  session,
  rights: { permissions: ['org.alerts:READ'], entitlements: ['threat-hunter'], flags: [] },
  permissionsVersion: '"first"',
};

const promoted: Workspace = {
  session: extended,
  rights: { ...workspace.rights, permissions: ['org.alerts:READ', 'org.alerts.close:EXECUTE'] },
  permissionsVersion: '"second"',
};

const noSession = new ApiError(401, 'UNAUTHENTICATED', 'Sign in, or send a valid API key.');
const wrongPassword = new ApiError(
  401,
  'BAD_CREDENTIALS',
  'The email address or the password is wrong.',
);
const noTwoFactor = new ApiError(
  403,
  PARENT_TWO_FACTOR_DISABLED,
  'Your own organisation must turn on two-factor authentication first.',
);
const challenge = { kind: 'PUSH', id: 'challenge-1', host: 'push.example' };
const wrongCode = new ApiError(400, 'WRONG_CODE', 'This code is wrong, or has been used.');
const denied = new ApiError(401, 'PUSH_DENIED', 'The sign-in was denied.');
const otherOrganisation = { orgKey: 'EXAMPLE3', searches: { '/alerts': 's[query]=theirs' } };

export const sessionCatalogue: CatalogueEntry[] = [
  {
    machine: sessionMachine,
    source: 'session/session.machine.ts',
    samples: samplesFor<typeof sessionMachine>({
      starts: {
        'following a link': {
          address: '/help?from=link',
          localStorage: { persistence: JSON.stringify(otherOrganisation) },
        },
      },
      events: [
        done('restore', session),
        failed('restore', noSession),
        {
          type: 'credentials.submitted',
          credentials: { username: session.loginName, password: 'not a real one' },
        },
        done('signIn', session),
        done('signIn', { success: false, message: '', challenge }, 'second factor'),
        failed('signIn', wrongPassword),
        done('confirm', session, 'confirmed'),
        done('confirm', { success: false, failure: toFailure(denied) }, 'denied'),
        done('readLicence', accepted, 'accepted'),
        done(
          'readLicence',
          { ...accepted, acceptedEula: false, acceptedVersion: null },
          'not accepted',
        ),
        done('acceptLicence', accepted),
        done('loadRights', workspace),
        done('loadRights', { ...workspace, session: switched }, 'in the customer'),
        done('check', extended),
        done('check', switched, 'switched by another tab'),
        failed('check', UNAVAILABLE),
        done('refreshRights', promoted),
        { type: 'organisation.changed', session: switched, address: destination.address },
      ],
      key: (context) => [
        context.workspace !== undefined,
        context.failure !== undefined,
        context.session?.currentOrgKey,
        context.workspace?.session.currentOrgKey,
      ],
      allows(state, { type, label }) {
        const { session: current, workspace: open } = state.context;
        const isAway = current?.currentOrgKey === customer.orgKey;
        if (type === 'xstate.done.actor.loadRights') return isAway === (label !== undefined);
        // In a customer it behaves as it does at home.
        return !(isAway && open);
      },
    }),
  },
  {
    machine: secondFactorMachine,
    source: 'session/second-factor.machine.ts',
    samples: samplesFor<typeof secondFactorMachine>({
      starts: { challenged: { input: () => ({ challengeId: challenge.id }) } },
      events: [
        { type: 'proof.submitted', proof: { code: '123456' } },
        done('prove', session),
        failed('prove', wrongCode),
        failed('prove', denied),
      ],
      key: ({ failure }) => failure?.status,
    }),
  },
  ...accountCatalogue,
  {
    machine: readOnlyMachine,
    source: 'session/read-only.machine.ts',
    samples: samplesFor<typeof readOnlyMachine>({
      starts: {
        'first visit': {},
        'already confirmed': { sessionStorage: { readOnlyModalConfirmed: 'true' } },
      },
      events: [
        done('checkHealth', { success: true, readOnly: false }, 'writable'),
        done('checkHealth', { success: true, readOnly: true }, 'read-only'),
      ],
      key: ({ wasAnnounced }) => wasAnnounced,
    }),
  },
  {
    machine: organisationSwitchMachine,
    source: 'session/organisation-switch.machine.ts',
    samples: samplesFor<typeof organisationSwitchMachine>({
      starts: { 'at home': { input: ({ callback }) => ({ session, report: callback('report') }) } },
      events: [
        { type: 'organisation.chosen', destination },
        done('requestSwitch', switched),
        failed('requestSwitch', noTwoFactor),
      ],
    }),
  },
  {
    machine: delegationsMachine,
    source: 'session/delegations.machine.ts',
    samples: resourceSamples(
      { q: 'clinic' },
      { success: true, numHits: 1, entries: [customer], organizations: [customer] },
    ),
  },
  {
    machine: personasMachine,
    source: 'session/personas.machine.ts',
    samples: resourceSamples(undefined, {
      results: [
        { persona: 'analyst', username: session.loginName, org_name: session.currentOrgName },
      ],
    }),
  },
];
