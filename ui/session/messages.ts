import { MIN_PASSWORD_LENGTH } from '../../api/session/passwords';
import type { Persona } from '../../api/session/sessions';
import type { SsoRefusal } from '../../api/session/single-sign-on';

export const sessionMessages = {
  signIn: {
    title: 'Sign in',
    again: 'Sign in again',
    expired:
      'Your session has ended. Sign in to carry on where you were: nothing you typed is lost.',
    email: 'Email address',
    password: 'Password',
    submit: 'Sign in',
    personas: 'Or try a sample account',
    visualiser: 'See the state machines',
  },
  secondFactor: {
    titles: {
      CODE: 'Enter your code',
      ENROL: 'Set up your authenticator',
      PUSH: 'Approve the sign-in',
    },
    codeDetail: 'Open your authenticator app, and enter the code that it shows for Parapet.',
    lost: 'If you have lost your phone, an administrator can reset your authenticator.',
    enrolDetail:
      'Your organisation asks for a second factor. Scan this with an authenticator app, and enter the code that it then shows.',
    qrCode: 'QR code for your authenticator app',
    key: 'Or type this key into the app',
    code: 'Six-digit code',
    verify: 'Verify',
    back: 'Back',
    simulated: 'Push is simulated: no phone is contacted, and this panel stands in for one.',
    phone: 'Simulated phone',
    push: (host: string) => `${host} asks: are you signing in to Parapet?`,
    approve: 'Approve',
    deny: 'Deny',
  },
  forgot: {
    open: 'Forgot your password?',
    title: 'Reset your password',
    detail: 'We will mail you a link that sets a new one.',
    confirm: 'Send the link',
    sent: 'If that address has an account, a link is on its way. It works for an hour. A server without mail leaves it with whoever runs it.',
  },
  sso: {
    open: 'Use single sign-on',
    title: 'Single sign-on',
    detail: 'Your address tells us which identity provider to send you to.',
    confirm: 'Continue',
    otherTab: 'Sign in in a new tab, so that this page keeps your work. Then come back here.',
    openTab: 'Open the identity provider',
    resume: 'I have signed in',
    refused: 'Single sign-on failed',
    reasons: new Map<string, string>(
      Object.entries({
        UNKNOWN_REQUEST:
          'This sign-in has expired, has been used, or was not started from Parapet.',
        INVALID_ASSERTION:
          "The identity provider's answer could not be trusted. An administrator can read why in the audit log.",
        UNKNOWN_USER:
          'The identity provider knows you, but this organisation has no user with your address. Ask an administrator to add you.',
      } satisfies Record<SsoRefusal, string>),
    ),
    unknownReason: 'Start again from the sign-in page.',
  },
  password: {
    invitation: 'Welcome to Parapet',
    invitationDetail: 'Choose a password to accept your invitation.',
    reset: 'Choose a new password',
    resetDetail: 'This signs you out everywhere else.',
    current: 'Current password',
    next: 'New password',
    repeated: 'Repeat the new password',
    hint: `At least ${MIN_PASSWORD_LENGTH} characters. A few unrelated words do well.`,
    save: 'Set password',
    done: (username: string) => `Your password is set. Sign in as ${username}.`,
    toSignIn: 'Go to sign-in',
  },
  personas: {
    admin: { name: 'Administrator', can: 'Everything' },
    analyst: { name: 'Analyst', can: 'Triage, hunt and import' },
    viewer: { name: 'Viewer', can: 'Read only' },
    mdr: { name: 'Provider operator', can: 'A managed-service provider' },
    support: { name: 'Support staff', can: 'The platform’s own' },
    outsider: { name: 'Outsider', can: 'An unrelated organisation' },
  } satisfies Record<Persona, { name: string; can: string }>,
  licence: {
    title: 'Licence agreement',
    version: (version: string) => `Version ${version}`,
    read: 'Read the licence',
    accept: 'Accept and continue',
    decline: 'Decline and sign out',
  },
  unavailable: { title: 'Parapet could not open', signOut: 'Sign out' },
  readOnly: {
    title: 'Parapet is in read-only mode',
    detail:
      'You can search and look at everything, but nothing can be changed until the server is started without read-only mode.',
    confirm: 'Got it',
  },
};
