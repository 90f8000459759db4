import { deprovision, getDeprovisionStatus } from '../../api/support/deprovision';
import { organisationLink } from '../../machines/support/pages';
import { sharedBrowser } from '../kit/browser/browser';
import { sharedServer } from '../kit/browser/built-server';
import { release } from '../kit/browser/held-requests';
import { testInBrowser } from '../kit/browser/replay-in-browser';
import { answerPoll, button, clicking, stopClock } from '../kit/browser/steps';
import { models } from './deprovision.model';

const server = sharedServer();
const openPage = sharedBrowser(server);

const text = (shown) => (page) => page.getByText(shown);

// A real removal happens once, so it is set for a week ahead and the answers are given the sample's status.
const answer = (page, route, { error, output }) =>
  release(page, route, error ? { failWith: error.status, code: error.code } : { patch: output });

const report = (page, patch) =>
  answerPoll(page, getDeprovisionStatus, 1000, patch ? { patch } : { failWith: 500 });

await testInBrowser({
  model: models[0],
  newPage: () => openPage('support'),
  holds: [getDeprovisionStatus, deprovision],
  async open(page) {
    const { org_key } = server.account('outsider');
    // An earlier path may have left one waiting.
    const data = { operation: 'deregister-cancel' };
    await page.request.post(deprovision.path.replace('{org_key}', org_key), { data });
    await page.goto(organisationLink(org_key));
    await page.getByRole('heading', { name: 'Deprovision' }).waitFor();
    await stopClock(page);
  },
  steps: {
    check: (page, event) => answer(page, getDeprovisionStatus, event),
    cancel: (page, event) => answer(page, deprovision, event),
    'check.requested': clicking('Check again'),
    'removal.cancelled': clicking('Cancel the removal'),
    async 'removal.requested'(page) {
      await page.clock.resume();
      await button(page, 'Deprovision…').click();
    },
    async form(page, { label }) {
      const dialog = page.getByRole('dialog');
      if (label === 'dismissed') return button(dialog, 'Cancel').click();
      await dialog.getByLabel('Wait').selectOption({ label: '7 days' });
      await dialog.getByRole('textbox').fill('Unrelated Books');
      await button(dialog, 'Deprovision').click();
      await stopClock(page);
      return release(page, deprovision);
    },
    'status.reported': (page, { status }) => report(page, status),
    async poll(page, { label, output }) {
      const tries = label === 'timed out' ? 20 : 1;
      for (let tried = 0; tried < tries; tried++) await report(page, output.answer);
    },
  },
  shows: {
    'notInitiated.unknown': text('Whether it is being removed could not be read.'),
    'notInitiated.ready': (page) => button(page, 'Deprovision…'),
    confirming: (page) => page.getByRole('dialog'),
    inProgress: text(/It will be removed at|its data is being erased/),
    'inProgress.timedOut': text('This page has stopped checking.'),
    cancelling: text('Cancelling…'),
    failed: text('customers are still delegated to it'),
    deprovisioned: text('has been deprovisioned'),
  },
});
