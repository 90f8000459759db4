import type { Persona } from '../../api/session/sessions';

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
