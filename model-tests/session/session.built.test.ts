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
    signIn: (page, { error }) =>
      release(
        page,
        signIn,
        error ? { send: { username: 'nobody@example.com', password: 'wrong' } } : {},
      ),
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
      await page.getByRole('link', { name: 'Alerts' }).click();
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
    'signedIn.offeringLicence': heading('Licence agreement'),
    'signedIn.unavailable': heading('Parapet could not open'),
    'signedIn.active': heading(/^(Help|Dashboard)$/),
  },
  isPossible({ type }, state) {
    if (type === 'session.lost') return state.matches({ signedIn: 'active' });
    return type !== 'signOut.requested' || !state.hasTag('opening');
  },
});
