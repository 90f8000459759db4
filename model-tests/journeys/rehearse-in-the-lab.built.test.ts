import { test } from 'vitest';
import { searchAlerts } from '../../api/alerts/alerts';
import { actOnDevices } from '../../api/inventory/device-actions';
import { pauseClock, settle } from '../../api/lab/controls';
import { listScenarioRuns } from '../../api/lab/scenarios';
import { expect, expectAccessible, sharedBrowser } from '../kit/browser/browser';
import { sharedServer } from '../kit/browser/built-server';
import { button } from '../kit/browser/steps';

const server = sharedServer();
const openPage = sharedBrowser(server);

const openTab = (page, name) => page.getByRole('link', { name, exact: true }).click();

test('the operator plays an attack, contains it, and resets', async () => {
  const api = server.api();
  const page = await openPage('admin');
  const dialog = page.getByRole('dialog');
  await api.call(pauseClock, { body: { is_paused: true } });
  await page.goto('/lab');
  await button(page.getByRole('group', { name: 'Phishing to ransomware' }), 'Play…').click();
  await button(dialog, 'Play').click();
  await expect(page.getByRole('row', { name: /A macro fetches .* Ran \d+ alerts/ })).toBeVisible();
  await expect(page.getByText('The shares are encrypted')).toHaveCount(0);

  const [{ steps }] = (await api.call(listScenarioRuns, {})).results;
  const body = { device_id: [steps[0].device_id], options: { toggle: 'ON' } };
  await api.call(actOnDevices, { body: { ...body, action_type: 'QUARANTINE' } });
  await api.call(settle, {});
  await openTab(page, 'Clock and data');
  await button(page, 'Advance…').click();
  await dialog.getByLabel('Unit').selectOption({ label: 'Hours' });
  await button(dialog, 'Advance').click();
  await expect(page.getByText(/minutes ahead of this machine/)).toBeVisible();
  await expectAccessible(page);

  await openTab(page, 'Scenarios');
  await expect(page.getByText('Stopped by quarantine')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Debrief' })).toBeVisible();

  await openTab(page, 'Snapshots');
  await button(page, 'Reset…').click();
  await button(dialog, 'Reset').click();
  await expect(page.getByText('The server has been reset.').first()).toBeVisible();
  await openTab(page, 'Scenarios');
  await expect(page.getByText('Nothing has been played')).toBeVisible();
});

test('an engineer drops a script’s connection, and finds the call in the log and the reference', async () => {
  const page = await openPage('admin');
  const dialog = page.getByRole('dialog');
  await page.goto('/lab/faults');
  await button(page, 'Add fault').click();
  await dialog.getByLabel('Path').fill('*/alerts/_search');
  await dialog.getByLabel('For').selectOption({ label: 'API keys' });
  await dialog.getByLabel('What happens').selectOption({ label: 'A dropped connection' });
  await expectAccessible(page);
  await button(dialog, 'Add fault').click();
  await expect(page.getByRole('row', { name: /0 of 1/ })).toBeVisible();

  const search = () => server.api().call(searchAlerts, { body: { query: 'severity:9' } });
  await expect(search()).rejects.toMatchObject({ code: 'NO_ANSWER' });
  expect((await search()).num_found).toBeGreaterThan(0);
  await expect(page.getByRole('row', { name: /1 of 1 Spent/ })).toBeVisible();

  await openTab(page, 'Request log');
  await page.getByRole('row', { name: /Fault/ }).getByText('/_search').click();
  await expect(page.getByRole('complementary')).toContainText('"query": "severity:9"');
  await expectAccessible(page);

  await openTab(page, 'API reference');
  await page.getByRole('searchbox').fill('search alerts counts from 1');
  await page
    .getByRole('link', { name: /^POST \/api\/alerts\/v7\/orgs\/\{org\}\/alerts\/_search/ })
    .click();
  await expect(page.getByText('org.alerts:READ')).toBeVisible();
  await expect(page.getByText('num_available')).toBeVisible();
  await expectAccessible(page);
});
