import type { TwoFactorMode } from '../../api/org-security/settings';

export const securityMessages = {
  title: 'Sign-in security',
  tabs: {
    '/settings/security': 'Settings',
    '/settings/security/migration': 'Identity-provider migration',
  },
  sample:
    'The sample’s own accounts always sign in with a password alone. Add a user to try these settings.',
  on: 'On',
  off: 'Off',
  twoFactor: {
    title: 'Two-factor authentication',
    hint: 'Asked of everyone who signs in with a password.',
    modes: {
      NONE: { name: 'Off', detail: 'A password is enough.' },
      AUTHENTICATOR_APP: {
        name: 'Authenticator app',
        detail:
          'Each sign-in also needs a six-digit code. A user without an app enrols one at their next sign-in.',
      },
      PUSH: {
        name: 'Push (simulated)',
        detail:
          'The sign-in page shows a stand-in for the phone. It is for rehearsal, and protects nothing.',
      },
    } satisfies Record<TwoFactorMode, { name: string; detail: string }>,
    useApp: 'Require an authenticator app',
    useAppTitle: 'Require an authenticator app?',
    useAppConfirm: 'Require it',
    usePush: 'Use push',
    editPush: 'Edit push account',
    pushTitle: 'Push provider',
    host: 'API host name',
    key: 'Integration key',
    pushAccount: 'Push account',
    disable: 'Turn off',
    disableTitle: 'Turn two-factor authentication off?',
    disableDetail:
      'A password will be enough for everyone. A provider’s users cannot enter its customers while it is off. Enrolled apps are remembered.',
    saved: 'Two-factor authentication is changed.',
  },
  domains: {
    title: 'Domains',
    hint: 'Those of your users’ addresses. A migration verifies them, against simulated DNS.',
  },
  save: 'Save',
  saml: {
    title: 'Single sign-on (SAML)',
    hint: 'Users are matched by the email address in the assertion’s NameID.',
    none: 'No identity provider is set up. Once one is, it is offered beside passwords.',
    setUp: 'Set up',
    trial: {
      button: 'Try it',
      title: 'Try single sign-on',
      detail:
        'Open this address in a private window, so that your own session stays. It works once. The audit log says why a sign-in was refused.',
      address: 'Address',
    },
    edit: 'Edit',
    provider: 'Identity provider',
    kind: 'Kind',
    kinds: { OTHER: 'Any SAML 2.0 provider', ONE_LOGIN: 'OneLogin' },
    loginUrl: 'Sign-in address',
    issuer: 'Issuer',
    issuerHint: 'The provider’s entity id.',
    certificate: 'Signing certificates',
    certificateHint:
      'In PEM. Paste the old and the new together while the provider changes its key.',
    enabled: 'Offer it on the sign-in page',
    saved: 'Single sign-on is saved.',
    remove: 'Remove',
    removeTitle: 'Remove single sign-on?',
    removeDetail: 'Users without a password will have to ask for one from the sign-in page.',
    removed: 'Single sign-on is removed.',
    tell: 'Tell your identity provider',
    entityId: 'Audience (entity id)',
    consumerUrl: 'Assertion consumer address',
    columns: { subject: 'Certificate', expires: 'Expires' },
    expired: 'Expired',
  },
};

export const migrationMessages = {
  intro:
    'Moves everyone from passwords to your identity provider. Until you finalize it, it can be reverted.',
  states: { done: 'Done', open: 'To do' },
  domains: {
    title: '1. Verify your domains',
    hint: 'DNS is simulated: nothing is looked up, and verifying always finds these records.',
    verify: 'Verify',
    columns: { domain: 'Domain', users: 'Users', record: 'TXT record', status: 'Status' },
    verified: 'Verified',
    unverified: 'Not verified',
  },
  metadata: {
    title: '2. Connect the identity provider',
    field: 'The provider’s SAML metadata',
    fieldHint: 'Paste the XML. Its issuer, sign-in address and certificates are read from it.',
    save: 'Save metadata',
  },
  recovery: {
    title: '3. Create a recovery user',
    hint: 'A Super Admin who keeps a password, for when the identity provider fails.',
    create: 'Create',
    renew: 'Renew password',
    exists: (name: string) => `The recovery user is ${name}.`,
    dialog: 'The recovery user',
    once: 'Store this somewhere safe. It cannot be shown again.',
    name: 'Email address',
    password: 'Password',
    stored: 'I have stored it',
  },
  start: {
    title: '4. Start',
    hint: 'From then on, passwords are refused. Open sessions go on.',
    button: 'Start migration',
    unprepared: 'Finish the three steps above first.',
    reverted: 'The last migration was reverted, and passwords work again.',
  },
  finish: {
    title: '5. Finalize or revert',
    hint: 'Sign in through the provider in a private window first: that must have worked once.',
    finalize: 'Finalize',
    revert: 'Revert',
    confirmTitle: 'Finalize the migration?',
    confirmDetail:
      'Every password and authenticator but the recovery user’s is erased. This cannot be undone.',
    finalized: 'The migration is complete. Change the provider’s certificates on the Settings tab.',
  },
};
