import { beforeAll } from 'vitest';
import { createUser } from '../../api/access/users';
import { setTwoFactor } from '../../api/org-security/settings';
import { switchOrganisation } from '../../api/session/delegations';
import { acceptLicence, getLicenceAcceptance } from '../../api/session/licence';
import { getPermissions } from '../../api/session/rights';
import { checkSession, signIn, signOut } from '../../api/session/sessions';
import { giveSession, sharedBrowser } from '../kit/browser/browser';
import { sharedServer } from '../kit/browser/built-server';
import { release } from '../kit/browser/held-requests';
import { testInBrowser } from '../kit/browser/replay-in-browser';
import { answering, button, clicking } from '../kit/browser/steps';
import { models } from './session.model';

const server = sharedServer();
const openPage = sharedBrowser(server);

const heading = (name) => (page) => page.getByRole('heading', { level: 1, name });

// The personas are never asked for a second factor, so one path signs in as somebody else.
const challenged = { username: 'challenged@example.com' };
beforeAll(async () => {
  const person = { email: challenged.username, first_name: 'Challenged', last_name: 'User' };
  const body = { ...person, role_urn: 'psc:role::BETA_VIEW_ALL', add_without_invite: true };
  challenged.password = (await server.api().call(createUser, { body })).password;
  const duoAuthenticationConfig = { apiHostName: 'push.example', integrationKey: 'KEY' };
  await server.api().call(setTwoFactor, { body: { mode: 'PUSH', duoAuthenticationConfig } });
});

await testInBrowser({
  model: models[0],
  newPage: () => openPage(undefined),
  holds: [checkSession, signIn, getLicenceAcceptance, acceptLicence, getPermissions, signOut],
  open: (page) => page.goto('/help?from=link'),
  steps: {
    async restore(page, { error }) {
      if (!error) await giveSession(page, server, 'mdr');
      await release(page, checkSession);
    },
    async 'credentials.submitted'(page) {
      await page.getByLabel('Email address').fill(server.account('mdr').username);
      await page.getByLabel('Password').fill(server.account('mdr').password);
      await button(page, 'Sign in').click();
    },
    signIn(page, { error, label }) {
      if (error)
        return release(page, signIn, {
          send: { username: 'nobody@example.com', password: 'wrong' },
        });
      return release(page, signIn, label === 'second factor' ? { send: challenged } : {});
    },
    confirm: (page, { label }) => button(page, label === 'confirmed' ? 'Approve' : 'Deny').click(),
    async 'account.changed'(page) {
      await button(page, /^Account/).click();
      await page.getByRole('menuitem', { name: 'Your account' }).click();
      await button(page, 'Change formats').click();
      await button(page, 'Save').click();
    },
    // The first accounts have all accepted the licence.
    readLicence: (page, event) =>
      event.label === 'not accepted'
        ? release(page, getLicenceAcceptance, { patch: { acceptedEula: false } })
        : answering(getLicenceAcceptance)(page, event),
    'licence.accepted': clicking('Accept and continue'),
    acceptLicence: answering(acceptLicence),
    loadRights: answering(getPermissions),
    'load.retried': clicking('Try again'),
    untilExpiry: (page) => page.clock.fastForward('30:00'),
    async check(page, event) {
      if (event.label === 'switched by another tab')
        await page.request.put(switchOrganisation.path, { data: { org_id: 2 } });
      await answering(checkSession)(page, event);
    },
    async 'organisation.changed'(page) {
      await button(page, /^Organisation/).click();
      await page.getByRole('menuitem', { name: 'Switch organisation' }).click();
      await page.getByRole('searchbox').fill('clinic');
      await button(page, /^Example Clinic/).click();
    },
    refreshRights: answering(getPermissions),
    async 'session.lost'(page) {
      await page.context().clearCookies();
      // The bell may meet the 401 first, and the console is then already hidden.
      await page.getByRole('link', { name: 'Alerts', includeHidden: true }).dispatchEvent('click');
    },
    async 'signOut.requested'(page) {
      await button(page, /^Account|[Ss]ign out$/).click();
      const inMenu = page.getByRole('menuitem', { name: 'Sign out' });
      await inMenu.or(heading('Sign in')(page)).waitFor();
      if (await inMenu.isVisible()) await inMenu.click();
    },
    signOut: answering(signOut),
  },
  shows: {
    signedOut: heading(/^Sign in/),
    confirming: heading('Approve the sign-in'),
    'signedIn.offeringLicence': heading('Licence agreement'),
    'signedIn.unavailable': heading('Parapet could not open'),
    'signedIn.active': heading(/^(Help|Dashboard|Your account)$/),
  },
  isPossible({ type }, state) {
    if (type === 'session.lost') return state.matches({ signedIn: 'active' });
    return type !== 'signOut.requested' || !state.hasTag('opening');
  },
});
