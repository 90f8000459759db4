import { test } from 'vitest';
import { getGrant, principalOf } from '../../api/access/grants';
import { ownRoleRoutes } from '../../api/access/roles';
import { createUser, listUsers } from '../../api/access/users';
import { createForwarder, listFilters } from '../../api/forwarder/configs';
import { createGraph, deleteGraph } from '../../api/threat-tracer/graphs';
import { createReport, getReport } from '../../api/watchlists/reports';
import { createWatchlist } from '../../api/watchlists/watchlists';
import { policyLink } from '../../machines/policies/links';
import { incidentLink } from '../../machines/threat-tracer/links';
import { reportLink } from '../../machines/watchlists/pages';
import { expect, expectAccessible, sharedBrowser } from '../kit/browser/browser';
import { sharedServer } from '../kit/browser/built-server';
import { button } from '../kit/browser/steps';

const server = sharedServer();
const openPage = sharedBrowser(server);

const row = (scope, text) => scope.getByRole('row').filter({ hasText: text });
const dialogOf = (page, name) => page.getByRole('dialog', { name });

test("an administrator narrows a contractor's access, revokes it, and gives it back", async () => {
  const api = server.api();
  const { org_key } = server.account();
  const email = 'contractor@example.com';
  const profiles = [
    { orgs: { allow: [`psc:org:${org_key}`] }, roles: ['psc:role::BETA_LEVEL_1_ANALYST'] },
  ];
  await api.call(createUser, { body: { email, first_name: 'Short', last_name: 'Term', profiles } });
  const { login_id } = (await api.call(listUsers, {})).users.find((user) => user.email === email);
  const stored = () =>
    api.call(getGrant, { params: { principal: principalOf('user', org_key, login_id) } });

  const page = await openPage('admin', { timezoneId: 'UTC' });
  const dialog = page.getByRole('dialog');
  await page.goto('/settings/users');
  await page.getByRole('link', { name: 'Access review' }).click();
  await page.getByRole('link', { name: email }).click();
  await button(page, 'Set last day').click();
  await dialog.getByLabel('Last day').fill('2099-12-31');
  await button(dialog, 'Save').click();
  await button(page, 'Add profile').click();
  await dialog.getByLabel('View All').check();
  await button(dialog, 'Add profile').click();
  await page.getByLabel('Enable profile 2').click();
  await expect(page.getByLabel('Enable profile 2')).not.toBeChecked();
  await expectAccessible(page);
  await button(row(page, 'Level 1 Analyst'), 'Remove').click();
  await button(dialog, 'Remove').click();
  await expect(row(page, 'Level 1 Analyst')).toHaveCount(0);
  expect(await stored()).toMatchObject({
    expires: '2099-12-31T23:59:59.000Z',
    profiles: [{ roles: ['psc:role::BETA_VIEW_ALL'], conditions: { disabled: true } }],
  });

  await button(page, 'Revoke access').click();
  await button(dialog, 'Revoke access').click();
  await button(row(page, email), 'Give a role').click();
  await dialog.getByLabel('Role').selectOption({ label: 'View All' });
  await button(dialog, 'Save').click();
  await expect(row(page.getByRole('region', { name: 'Who has access' }), email)).toContainText(
    'View All',
  );
  expect(await stored()).toMatchObject({ roles: ['psc:role::BETA_VIEW_ALL'], expires: 0 });
});

test('an override is added to a role, and changed, from what the role comes to', async () => {
  await server.api().call(ownRoleRoutes.create, { body: { name: 'Night shift' } });
  const page = await openPage('admin');
  await page.goto('/settings/roles');
  await button(page, 'Night shift').click();
  const details = dialogOf(page, 'Night shift');
  await button(details, 'Add override').click();
  const adding = dialogOf(page, 'Add override');
  await adding.getByLabel('Permission').selectOption({ label: 'Policies' });
  await adding.getByLabel('Read').check();
  await button(adding, 'Save').click();
  await button(details, 'Change').click();
  await dialogOf(page, 'Policies').getByLabel('Create').check();
  await button(dialogOf(page, 'Policies'), 'Save').click();
  // Once as the override, and once among what the role allows.
  await expect(row(details, 'Policies')).toHaveText([/Read, Create/, /Read, Create/]);
});

test("a forwarder's filter and a report's IOC are each changed alone", async () => {
  const api = server.api();
  const filters = ['Web', 'Mail'].map((name) => ({
    name,
    action: 'INCLUDE',
    query: 'remote_port:443',
  }));
  const { id: config_id } = await api.call(createForwarder, {
    body: { name: 'Lake', type: 'event', s3_bucket_name: 'lake', filters },
  });
  const page = await openPage('admin');
  await page.goto('/settings/forwarder');
  await button(row(page, 'Lake'), 'View').click();
  await page.getByLabel('Enable Web').click();
  await expect(page.getByLabel('Enable Web')).not.toBeChecked();
  await button(row(dialogOf(page, 'Lake'), 'Mail'), 'Delete…').click();
  await button(dialogOf(page, /Mail/), 'Delete').click();
  await expect(page.getByText('The filter was deleted.')).toBeVisible();
  expect(await api.call(listFilters, { params: { config_id } })).toMatchObject([
    { name: 'Web', enabled: false },
  ]);

  const { id: watchlist_id } = await api.call(createWatchlist, { body: { name: 'Tuning' } });
  const iocs_v2 = ['a.exe', 'b.exe'].map((name) => ({
    match_type: 'query',
    values: [`process_name:${name}`],
  }));
  const { id: report_id } = await api.call(createReport, {
    body: { title: 'Tools', severity: 4, iocs_v2, watchlist_id },
  });
  const stored = () => api.call(getReport, { params: { report_id }, query: {} });
  await page.goto(reportLink(report_id, watchlist_id));
  await button(page.getByRole('group', { name: 'IOC 2' }), 'Change').click();
  await page.getByRole('dialog').getByRole('textbox').fill('process_name:c.exe');
  await button(page, 'Save IOC').click();
  await expect(page.getByText('IOC saved.')).toBeVisible();
  expect((await stored()).iocs_v2.flatMap(({ values }) => values)).toEqual([
    'process_name:a.exe',
    'process_name:c.exe',
  ]);
  await button(page, 'Delete report').click();
  await button(page.getByRole('dialog'), 'Delete report').click();
  await expect(page.getByText('No reports yet')).toBeVisible();
  await expect(stored()).rejects.toMatchObject({ status: 404 });
});

test('leaving by the palette, or signing out, with unsaved changes asks first', async () => {
  const page = await openPage('admin');
  async function signOut() {
    await button(page, /^Account:/).click();
    await page.getByRole('menuitem', { name: 'Sign out' }).click();
  }
  await page.goto(policyLink(1));
  await button(page, /^Edit/).first().click();
  await page.getByLabel('Description').fill('Not saved yet');
  await button(page, 'Go to').click();
  await page.getByRole('option', { name: 'Alerts Monitor' }).click();
  await expect(page.getByRole('listbox', { includeHidden: true })).toHaveCount(0);
  await button(dialogOf(page, 'Leave without saving?'), 'Cancel').click();
  await signOut();
  await button(dialogOf(page, 'Leave unsaved changes?'), 'Cancel').click();
  await expect(page.getByLabel('Description')).toHaveValue('Not saved yet');
  await signOut();
  await button(page, 'Discard and go on').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sign in');
});

test('an open incident notices that a colleague has deleted its graph', async () => {
  const { id } = await server.api().call(createGraph, { body: { name: 'Short-lived' } });
  const page = await openPage('admin');
  await page.clock.install();
  await page.goto(incidentLink(id));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Short-lived');
  await server.api().call(deleteGraph, { params: { graph_id: id } });
  await page.clock.fastForward(5000);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Incidents');
});
