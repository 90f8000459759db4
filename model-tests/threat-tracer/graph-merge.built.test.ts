import { createClient } from '../../api/kit/client';
import { createGraph, deleteGraph, getGraph, mergeGraph } from '../../api/threat-tracer/graphs';
import { graphLink } from '../../machines/threat-tracer/links';
import { address, domain, sampleEdits } from '../../machines/threat-tracer/samples';
import { expect, sharedBrowser } from '../kit/browser/browser';
import { sharedServer } from '../kit/browser/built-server';
import { release } from '../kit/browser/held-requests';
import { testInBrowser } from '../kit/browser/replay-in-browser';
import { button, clicking, stopClock } from '../kit/browser/steps';
import { models } from './graph-merge.model';

const server = sharedServer('--sample', 'none');
const openPage = sharedBrowser(server);

const text = (shown) => (page) => page.getByText(shown);
const dialog = (page) => page.getByRole('dialog');
const tick = (page, { label }) => page.getByRole('checkbox', { name: `Select ${label}` });

let graphsMade = 0;
let params;

/** The second editor, whose merges and deletions are real. */
function colleague() {
  const { api_token: token, org_key: org } = server.account('admin');
  return createClient({ baseUrl: server.url, fetch, token, org });
}

async function mergeAsColleague(operations) {
  const { version } = await colleague().call(getGraph, { params });
  await colleague().call(mergeGraph, { params, body: { version, operations } });
}

/** Only a 500 is made up. A 404 and a 409 come from the server, after the colleague has acted. */
const answering =
  (route) =>
  async (page, { label }) => {
    if (label === '404') {
      await colleague().call(deleteGraph, { params });
    }
    if (label === '409' || label === 'domain deleted')
      await mergeAsColleague(sampleEdits['delete the domain'].operations);
    await release(page, route, label === '500' ? { failWith: 500 } : {});
  };

const EDITS = {
  async 'add the address'(page) {
    await button(page, 'List view').click();
    await button(page, 'Add node…').click();
    await dialog(page).getByLabel('Type').selectOption({ label: 'Address' });
    await dialog(page).getByLabel('Find').fill(address.label);
    await button(dialog(page), address.label).click();
    // It is there while its merge is still held.
    await expect(tick(page, address)).toBeChecked();
  },
  async 'connect the two'(page) {
    await tick(page, domain).check();
    await button(page, 'Connect…').click();
    await button(dialog(page), 'Connect').click();
  },
  'move the domain': clicking('Arrange'),
};

await testInBrowser({
  model: models[0],
  newPage: () => openPage('admin'),
  holds: [getGraph, mergeGraph],
  async open(page) {
    const seed = { type: 'DOMAIN', entity_id: domain.label };
    const { id } = await colleague().call(createGraph, {
      body: { name: `G${++graphsMade}`, seed },
    });
    params = { graph_id: id };
    await page.goto(graphLink(id));
    await page.getByRole('heading', { name: 'Threat tracer' }).waitFor();
    await stopClock(page);
  },
  // A graph that the server says is deleted cannot then be fetched.
  isPossible: ({ type, label }) => !(type === 'xstate.error.actor.merge' && label === '404'),
  steps: {
    load: answering(getGraph),
    refresh: answering(getGraph),
    fetchLatest: answering(getGraph),
    merge: answering(mergeGraph),
    refreshInterval: (page) => page.clock.fastForward(5000),
    'edit.made': (page, { label }) => EDITS[label](page),
    'edit.undone': clicking(/^Undo/),
    'edit.redone': clicking(/^Redo/),
    'load.retried': (page) => button(page.getByRole('main'), 'Try again').click(),
    'setbacks.retried': (page) => button(page.getByRole('main'), 'Try again').click(),
    'setbacks.dismissed': (page) => button(page.getByRole('main'), 'Dismiss').click(),
    async 'records.changed'(page) {
      await button(page, 'Edit…').click();
      await dialog(page).getByLabel('Description').fill('Changed');
      await button(dialog(page), 'Save').click();
    },
    'leave.attempted': (page) => page.getByRole('main').getByRole('link').first().click(),
    'leave.cancelled': (page) => button(dialog(page), 'Cancel').click(),
    'leave.confirmed': clicking('Leave now'),
  },
  shows: {
    failed: text('The graph could not be loaded.'),
    missing: text('This graph does not exist'),
    'open.sync.saved': (page) => page.getByText('Saved', { exact: true }),
    'open.sync.unsaved.merging': text(/^Saving \d edits?…$/),
    'open.sync.unsaved.rebasing': text('Catching up…'),
    'open.sync.unsaved.stalled': text('Your edits are kept on this page.'),
    'open.page.held.warning': text('Leave with unsaved edits?'),
  },
});
