import { text as readAll } from 'node:stream/consumers';
import { test } from 'vitest';
import { catalogue } from '../../machines/catalogue';
import { describeChart } from '../../machines/visualiser/chart';
import { scriptAddress } from '../../machines/visualiser/stepping';
import { expect, expectAccessible, sharedBrowser } from '../kit/browser/browser';
import { sharedServer } from '../kit/browser/built-server';
import { framesOf, watchMachines } from '../kit/browser/live-watch';
import { button, runQuery } from '../kit/browser/steps';
import { distinctMachines } from '../kit/distinct-charts';

const server = sharedServer('--sample', 'none');
const openPage = sharedBrowser(server);

const state = (page, path) => page.locator(`[data-state="${path}"]`);
const expectActive = (page, path) =>
  expect(state(page, path)).toHaveAttribute('data-active', 'true');
const tab = (page, name) => page.getByRole('tab', { name }).click();

const DRAWINGS_PER_TEST = 25;
const drawings = distinctMachines();
const batches = drawings
  .filter((_, index) => index % DRAWINGS_PER_TEST === 0)
  .map((first, batch) => [
    first.id,
    drawings.slice(batch * DRAWINGS_PER_TEST).slice(0, DRAWINGS_PER_TEST),
  ]);

function watchRequests(page) {
  const requests = [];
  page.on(
    'request',
    (request) => request.resourceType() === 'fetch' && requests.push(request.url()),
  );
  return requests;
}

test.each(batches)('the machines from %s on are drawn', async (_, machines) => {
  const page = await openPage(undefined);
  const requests = watchRequests(page);
  await page.goto('/machines');
  for (const machine of machines) {
    await page.locator(`nav a[href="/machines/${machine.id}"]`).first().click();
    const diagram = page.locator(`[aria-label^="Diagram of ${machine.id}."]`);
    await expect(diagram.locator('[data-state]')).toHaveCount(describeChart(machine).states.length);
  }
  expect(requests).toEqual([]);
});

test('every machine is listed, and is simulated with no sign-in and no request to the API', async () => {
  const page = await openPage(undefined);
  const requests = watchRequests(page);
  await page.goto('/machines');
  const links = page.getByRole('navigation').getByRole('link');
  await links.first().waitFor();
  expect(await links.allTextContents()).toEqual(
    expect.arrayContaining(catalogue.map(({ machine }) => machine.id)),
  );

  await page.goto('/machines/session');
  await button(page, 'restore done').click();
  await button(page, 'readLicence done: not accepted').click();
  await expectActive(page, 'signedIn.offeringLicence');
  await expect(page.getByRole('group', { name: 'Context' })).toContainText('The terms.');
  await button(page, 'Step back').click();
  await expectActive(page, 'signedIn.readingLicence');
  await button(page, 'readLicence failed').click();
  await expectActive(page, 'signedIn.unavailable');
  expect(requests).toEqual([]);
});

test('a reviewer finds a machine, reads it as a table and as source, and exports it', async () => {
  const page = await openPage(undefined);
  await page.goto('/machines');
  await page.getByLabel('Search machines').fill('searchJob.refused');
  await expect(page.getByRole('navigation').getByRole('link')).toHaveText(['investigate']);
  await page.getByRole('link', { name: 'investigate' }).click();
  await page.getByRole('link', { name: '▸ searchPoll' }).click();
  await expect(page.getByText('after 500 ms, growing ×1.5')).toBeVisible();

  for (const [format, content] of [
    ['SVG image', /^<svg.*>timedOut</s],
    ['Mermaid source', /^stateDiagram-v2.*timedOut/s],
  ]) {
    await button(page, 'Export').click();
    const downloading = page.waitForEvent('download');
    await page.getByRole('menuitem', { name: format }).click();
    expect(await readAll(await (await downloading).createReadStream())).toMatch(content);
  }

  await page.getByRole('tab', { name: 'Diagram' }).press('ArrowRight');
  await tab(page, 'Source');
  await expect(page.getByRole('row', { name: /always \[isOutOfTries\] timedOut/ })).toBeVisible();
  await expect(page.getByRole('tabpanel')).toContainText('maxTries: 9');
  await expect(page.getByRole('tabpanel')).toContainText('export function createPoll');
  await expectAccessible(page);
});

test('a generated path plays on the diagram, and so does the address of a failing one', async () => {
  const page = await openPage(undefined);
  await page.goto('/machines/toast');
  await tab(page, 'Paths');
  await page.getByLabel('Filter paths').fill('after 3 s');
  await expectAccessible(page);
  await page.getByRole('region', { name: 'Generated paths' }).getByRole('button').first().click();
  await expectActive(page, 'closed');

  const steps = ['xstate.done.actor.checkHealth (read-only)', 'announcement.confirmed'];
  await page.goto(scriptAddress('read-only', { start: 'first visit', steps }));
  await expectActive(page, 'mode.readOnly.known');
});

test('a tab opened late follows the console, and its timeline can be scrubbed', async () => {
  const working = await openPage('admin');
  const scripts = [];
  working.on('request', (request) => scripts.push(request.url()));
  await working.goto('/investigate');
  await runQuery(working, 'nope:');
  await working.getByText('A value is missing').waitFor();
  expect(scripts.filter((url) => /broadcaster|visualiser/.test(url))).toEqual([]);

  const watching = await working.context().newPage();
  await watching.goto('/machines/investigate?tool=live');
  await expectActive(watching, 'invalid');
  await runQuery(working, 'process_name:cmd.exe');
  await expectActive(watching, 'searching.rows.complete');
  await expectAccessible(watching);

  await watching.getByRole('slider').press('Home');
  await expectActive(watching, 'invalid');
  await button(watching, 'Back to now').click();
  await expectActive(watching, 'searching.rows.complete');
  await working.goto('about:blank');
  await expect(watching.getByText('No console is open')).toBeVisible();
});

test('no password or token crosses the live channel', async () => {
  const page = await openPage(undefined);
  const { username, password, org_key } = server.account();
  await watchMachines(page);
  await page.goto('/');
  await expect.poll(async () => (await framesOf(page)).length).toBeGreaterThan(0);
  await page.getByLabel('Email address').fill(username);
  await page.getByLabel('Password').fill(password);
  await button(page, 'Sign in').click();
  await page.getByRole('heading', { name: 'Dashboard' }).waitFor();

  const sent = JSON.stringify(await framesOf(page));
  expect(sent).toContain('credentials.submitted');
  const [{ value: cookie }] = await page.context().cookies();
  expect([password, username, org_key, cookie].filter((secret) => sent.includes(secret))).toEqual(
    [],
  );
});

test("the drawer shows the current page's machines beside it", async () => {
  const page = await openPage('admin');
  await page.goto('/alerts');
  await button(page, "Show this page's machines").click();
  await expectActive(page, 'refresh.automatic');
  await button(page, 'Pause automatic refresh').click();
  await expectActive(page, 'refresh.paused');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Import' }).click();
  await expectActive(page, 'ready.empty');
});
