import { test } from 'vitest';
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
