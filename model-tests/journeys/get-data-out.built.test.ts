import { test } from 'vitest';
import { expect, expectAccessible, sharedBrowser } from '../kit/browser/browser';
import { sharedServer } from '../kit/browser/built-server';
import { button } from '../kit/browser/steps';

const server = sharedServer();
const openPage = sharedBrowser(server);

async function statusWith(token, method) {
  const url = `${server.url}/rules/notifications/v1/${server.account().org_key}/rules`;
  return (await fetch(url, { method, headers: { 'X-Auth-Token': token } })).status;
}

test('a narrow key works, is refused beyond its role, and stops working when regenerated', async () => {
  const page = await openPage('admin');
  const dialog = page.getByRole('dialog');
  async function takeToken() {
    const token = await dialog.getByText(/^\w{24}\/\w{10}$/).innerText();
    await button(dialog, 'Close').click();
    return token;
  }
  await page.goto('/settings/connectors/api-keys');
  await button(page, 'Add API key').click();
  await dialog.getByLabel('Name').fill('Playbook');
  await dialog.getByLabel('Role').selectOption({ label: 'View only' });
  await dialog.getByLabel('Authorised addresses').fill('localhost');
  await button(dialog, 'Save').click();
  await expect(dialog.getByText('“localhost” is not an address')).toBeVisible();
  await dialog.getByLabel('Authorised addresses').fill(' 127.0.0.0/8, ');
  await button(dialog, 'Save').click();
  const token = await takeToken();
  expect([await statusWith(token, 'GET'), await statusWith(token, 'POST')]).toEqual([200, 403]);

  const row = page.getByRole('row', { name: /Playbook/ });
  await row.click();
  await button(page, 'Regenerate…').click();
  await button(dialog, 'Regenerate').click();
  const renewed = await takeToken();
  expect([await statusWith(token, 'GET'), await statusWith(renewed, 'GET')]).toEqual([401, 200]);
  await expect(row).not.toContainText('Never');
  await expectAccessible(page);
});

test('an administrator forwards filtered events, and reads what a rule has told them', async () => {
  const page = await openPage('admin');
  const dialog = page.getByRole('dialog');
  await page.goto('/settings/forwarder');
  await button(page, 'Add forwarder').click();
  await dialog.getByLabel('Name').fill('Lake');
  await dialog.getByLabel('Data').selectOption({ label: 'Events' });
  await dialog.getByLabel('Bucket').fill('lake');
  await button(dialog, 'Add filter').click();
  const filter = dialog.getByRole('group', { name: 'Filter 1' });
  await filter.getByLabel('Query').fill('cmd.exe');
  await filter.getByLabel('Name').fill('Shells');
  await expect(filter.getByText('Every term needs a field')).toBeVisible();
  await filter.getByLabel('Query').fill('process_path:*cmd.exe');
  await expectAccessible(page);
  await button(dialog, 'Save').click();
  await button(page, 'Check').click();
  await expect(dialog.getByText('The destination works.')).toBeVisible();
  await button(dialog, 'Close').click();
  await page.getByRole('switch', { name: 'Enable Lake' }).click();
  await expect(page.getByText('Paused')).toBeVisible();

  await button(page, /^Your notifications, \d+ unread/).click();
  await button(dialog, 'Mark all as read').click();
  await expect(button(dialog, 'Mark all as read')).toBeHidden();
  await dialog.getByRole('link').first().click();
  await page.getByRole('tab', { name: 'History' }).click();
  await expect(
    page.getByRole('row', { name: 'Critical alerts admin@example.com Sent' }),
  ).toBeVisible();
});

test('a provider sends a test report', async () => {
  const page = await openPage('mdr');
  await page.goto('/settings/reports');
  await button(page, 'Send a test…').click();
  await page.getByLabel('Email address').fill('mdr@provider.example');
  await page.getByLabel('With the last 30 days of').selectOption({ label: 'Example Clinic' });
  await button(page, 'Send').click();
  await expect(page.getByText(/Threat report for Example Clinic.*outbox/)).toBeVisible();
  await expectAccessible(page);
});
