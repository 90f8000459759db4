import { test } from 'vitest';
import { searchAlerts } from '../../api/alerts/alerts';
import { expect, expectAccessible, sharedBrowser } from '../kit/browser/browser';
import { sharedServer } from '../kit/browser/built-server';
import { button } from '../kit/browser/steps';

const server = sharedServer();
const openPage = sharedBrowser(server);

const title = (page) => page.getByRole('heading', { level: 1 });

test.each(['light', 'dark'])(
  'every page in the navigation is accessible in the %s theme',
  async (colorScheme) => {
    const page = await openPage('admin', { colorScheme });
    await page.goto('/');
    await title(page).waitFor();
    const addresses = await page
      .locator('nav a')
      .evaluateAll((links) => links.map((link) => link.getAttribute('href')));
    expect(addresses.length).toBeGreaterThan(5);
    for (const address of addresses) {
      await page.goto(address, { waitUntil: 'networkidle' });
      await expect(title(page)).toHaveCount(1);
      await expect(page.getByRole('progressbar')).toHaveCount(0);
      await expectAccessible(page);
    }
  },
);

test('a viewer is offered nothing that a viewer cannot do', async () => {
  const page = await openPage(undefined);
  await page.goto('/alerts');
  await button(page, /^Viewer/).click();
  await page.locator('tbody tr').first().click();
  await page.getByRole('tab', { name: 'Summary' }).waitFor();
  await expect(page.getByRole('table').getByRole('checkbox')).toHaveCount(0);
  await expect(button(page, 'Close…')).toHaveCount(0);
  await expect(page.getByRole('link', { name: 'Live response' })).toHaveCount(0);
  await page.getByRole('link', { name: 'Imports' }).click();
  await expect(title(page)).toHaveText('Imports');
  await expect(button(page, 'Choose files')).toHaveCount(0);
  await page.goto('/live-response');
  await expect(title(page)).toHaveText('No permission');
});

test('the navigation scrolls to a page that it lists far down', async () => {
  const page = await openPage('admin');
  await page.goto('/help');
  await expect(page.locator('nav [aria-current=page]')).toBeInViewport();
});

test('the chosen theme outlasts a reload, and an unknown address says so', async () => {
  const page = await openPage('admin');
  await page.goto('/no/such/page');
  await expect(title(page)).toHaveText('Page not found');
  await button(page, 'Theme').click();
  await page.getByRole('menuitemradio', { name: 'Dark' }).click();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('signing out ends the session, and the next organisation sees nothing of the last', async () => {
  const page = await openPage('admin');
  await page.goto('/alerts?s[query]=ours');
  await button(page, /^Account/).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await button(page, /^Outsider/).click();
  await expect(button(page, 'Organisation: Unrelated Books')).toBeVisible();
  await page.getByRole('link', { name: 'Alerts', exact: true }).click();
  await expect(page.getByRole('combobox', { name: 'Search alerts' })).toHaveValue('');
});

test('a page that crashes takes no other with it', async () => {
  const page = await openPage('admin');
  // React logs what a boundary catches, and here that is expected.
  await page.addInitScript(() => (console.error = () => undefined));
  await page.route('**/alerts/_search', (route) =>
    route.fulfill({ json: { results: [null], num_found: 1, num_available: 1 } }),
  );
  await page.goto('/alerts');
  await expect(title(page)).toHaveText('Something went wrong');
  await page.getByRole('link', { name: 'Help' }).click();
  await expect(title(page)).toHaveText('Help');
});

test('the palette goes to a page, a device, an alert and a binary, and runs an action', async () => {
  const { results } = await server.api().call(searchAlerts, {
    body: { query: 'process_sha256:*', rows: 1 },
  });
  const [alert] = results;
  const page = await openPage('admin');
  await page.goto('/');
  await title(page).waitFor();
  async function go(text, offer) {
    await page.keyboard.press('Control+k');
    await page.getByRole('combobox', { name: 'Go to' }).fill(text);
    const offers = page.getByRole('listbox');
    await expect(offers.getByRole('option', { selected: true })).toContainText(offer);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('combobox', { name: 'Go to' })).toHaveCount(0);
  }

  await go('autoclose', 'Autoclose rules');
  await expect(title(page)).toHaveText('Autoclose rules');
  await go(alert.device_name, new RegExp(`^${alert.device_name}Device`, 'i'));
  await expect(page).toHaveURL(`/inventory/devices/${alert.device_id}`);
  await go(alert.id, 'Open this alert');
  await expect(page.getByRole('complementary', { name: 'Alert' })).toContainText(alert.device_name);
  await go(alert.process_sha256, 'Open this binary');
  await expect(page).toHaveURL(`/binary/${alert.process_sha256}`);
  await go('dark', 'Use the dark theme');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');

  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Tick or untick the row');
  await expectAccessible(page);
});

test('a table has no column of actions for a user who may do none of them', async () => {
  for (const [persona, columns] of [
    ['admin', 1],
    ['viewer', 0],
  ]) {
    const page = await openPage(persona);
    for (const address of ['/enforce/policies', '/enforce/recommendations']) {
      await page.goto(address);
      await page.locator('tbody td').first().waitFor();
      await expect(page.getByRole('columnheader', { name: /^Actions/ })).toHaveCount(columns);
    }
  }
});

test('the palette offers only the pages that are open to the user', async () => {
  const page = await openPage('viewer');
  await page.goto('/');
  await button(page, 'Go to').click();
  await expect(page.getByRole('option', { name: 'Alerts Monitor' })).toBeVisible();
  await expect(page.getByRole('option', { name: 'Add an asset group' })).toHaveCount(0);
  await expectAccessible(page);
});
