import { getGroup, listGroups, upgradeGroups } from '../../api/asset-groups/groups';
import { listFeatureFlags } from '../../api/session/rights';
import { groupLink, GROUPS_PATH } from '../../machines/inventory/links';
import { sharedBrowser } from '../kit/browser/browser';
import { sharedServer } from '../kit/browser/built-server';
import { release } from '../kit/browser/held-requests';
import { testInBrowser } from '../kit/browser/replay-in-browser';
import { answerPoll, button, clicking, stopClock } from '../kit/browser/steps';
import { models as detailModels } from './group-detail.model';
import { flagsFor, models as upgradeModels } from './upgrade.model';

const server = sharedServer();
const openPage = sharedBrowser(server);

function refusalOf({ status, code }) {
  return { failWith: status, code };
}

const READINGS = {
  updating: { patch: { status: 'UPDATING' } },
  'with members': {},
  'without members': { patch: { member_count: 0 } },
};

const reading = (page, { label, error }) =>
  release(page, getGroup, error ? refusalOf(error) : READINGS[label]);

await testInBrowser({
  model: detailModels[0],
  newPage: () => openPage('admin'),
  holds: [getGroup],
  async open(page) {
    const { results } = await server.api().call(listGroups, {});
    await page.goto(groupLink(results.find(({ name }) => name === 'Leadership').id));
    await page.getByRole('heading', { name: 'Asset group' }).waitFor();
    await stopClock(page);
  },
  steps: {
    load: reading,
    poll: reading,
    pollInterval: (page) => page.clock.fastForward(1000),
    'load.retried': (page) => button(page, 'Try again').first().click(),
    async 'records.changed'(page) {
      await page.clock.resume();
      await button(page, 'Add devices').click();
      await page.getByRole('textbox', { name: 'Devices' }).fill('FIN-001');
      await button(page.getByRole('dialog'), 'Add devices').click();
    },
  },
  shows: {
    updating: (page) => page.getByText('Updating', { exact: true }),
    'settled.empty': (page) => page.getByText('No members'),
    'settled.populated': (page) =>
      page.getByRole('region', { name: 'Effective policies' }).getByText('Privileged access'),
    unreachable: (page) =>
      page.getByRole('region', { name: 'Membership summary' }).getByText('Something went wrong'),
    overdue: (page) => page.getByText('taking longer than expected'),
    failed: (page) => page.getByText('The group could not be loaded.'),
    gone: (page) => page.getByText('That asset group does not exist.'),
  },
  isPossible: ({ type }, state) => type !== 'records.changed' || state.matches('settled'),
});

// The real upgrade ends in seconds and happens once, so the flag is turned off in the page.
const OFF = { patch: flagsFor({ isOn: false }) };
const ON = { patch: flagsFor({ isOn: true }) };
const WAITS = { 'reloaded while waiting': 'limited', 'reloaded without a limit': 'unlimited' };

async function runOutOfTries(page) {
  for (let tries = 1; tries <= 60; tries++) await answerPoll(page, listFeatureFlags, 10_000, OFF);
}

await testInBrowser({
  model: upgradeModels[0],
  newPage: () => openPage('admin'),
  holds: [upgradeGroups, listFeatureFlags],
  async open(page, start) {
    const entry = [`assetGroupUpgrade-${server.account().org_key}`, WAITS[start]];
    await page.addInitScript(([key, wait]) => wait && localStorage.setItem(key, wait), entry);
    await page.goto(GROUPS_PATH);
    await release(page, listFeatureFlags, OFF);
    await page.getByRole('heading', { name: 'Upgrade to asset groups' }).waitFor();
    await stopClock(page);
  },
  steps: {
    async 'upgrade.requested'(page, { migratesGroups }) {
      await page.getByRole('checkbox').setChecked(migratesGroups);
      await button(page, 'Start the upgrade').click();
    },
    requestUpgrade: (page, { error }) => release(page, upgradeGroups, error && refusalOf(error)),
    pollFlag: (page, { label }) =>
      label === 'timed out'
        ? runOutOfTries(page)
        : release(page, listFeatureFlags, label === 'done' ? ON : { failWith: 500 }),
    'wait.resumed': clicking('Keep waiting'),
    checkFlag: (page, { label }) =>
      release(page, listFeatureFlags, { on: ON, off: OFF }[label] ?? { failWith: 500 }),
    pollInterval: (page) => page.clock.fastForward(10_000),
    failingInterval: (page) => page.clock.fastForward(30_000),
  },
  shows: {
    idle: (page) => button(page, 'Start the upgrade'),
    waiting: (page) => page.getByText('Upgrading.'),
    exhausted: (page) => page.getByText('has not finished after ten minutes'),
    unlimited: (page) => page.getByText('Upgrading.'),
    'unlimited.backingOff': (page) => page.getByText('Still trying.'),
    failed: (page) => page.getByText('The upgrade ran into an error.'),
    upgraded: (page) => page.getByRole('link', { name: 'Open asset groups' }),
  },
});
