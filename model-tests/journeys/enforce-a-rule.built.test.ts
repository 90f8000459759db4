import { test } from 'vitest';
import { searchAlerts } from '../../api/alerts/alerts';
import { searchDevices } from '../../api/inventory/devices';
import { listPolicies } from '../../api/policies/policies';
import { addRule } from '../../api/policies/rules';
import { alertLink } from '../../machines/alerts/alerts-page';
import { liveResponseLink } from '../../machines/live-response/links';
import { policyLink } from '../../machines/policies/links';
import { expect, expectAccessible, sharedBrowser } from '../kit/browser/browser';
import { sharedServer } from '../kit/browser/built-server';
import { button } from '../kit/browser/steps';

const server = sharedServer();
const openPage = sharedBrowser(server);

const PROGRAM = 'whoami.exe';

test('an administrator tests a rule, saves it, copies it through a conflict, and sees it block', async () => {
  const api = server.api();
  const criteria = { os: ['WINDOWS'], status: ['REGISTERED'], deployment_type: ['ENDPOINT'] };
  const { results } = await api.call(searchDevices, { body: { criteria, rows: 200 } });
  const [device] = results.toSorted((one, other) =>
    other.last_contact_time.localeCompare(one.last_contact_time),
  );
  const { policies } = await api.call(listPolicies, {});
  const source = policies.find(({ id }) => id !== device.policy_id);
  const application = { type: 'NAME_PATH', value: PROGRAM };
  await api.call(addRule, {
    params: { policy_id: device.policy_id },
    body: { application, operation: 'RUN', action: 'ALLOW' },
  });

  const page = await openPage('admin');
  const dialog = page.getByRole('dialog');
  await page.goto(policyLink(source.id, 'prevention'));
  const section = page.getByRole('region', { name: 'Block', exact: true });
  await button(section, 'Edit').click();
  await button(section, 'Add rule').click();
  await section.getByLabel('Paths').last().fill(PROGRAM);
  await button(section, 'Test').last().click();
  await dialog.getByLabel('Devices').selectOption({ label: 'All' });
  await expect(dialog.getByText(/it would have matched \d+ process/)).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await button(page, 'Review and save').click();
  await expect(dialog.getByRole('row', { name: /whoami\.exe · Runs/ })).toBeVisible();
  await button(dialog, 'Save policy').click();
  await expect(page.getByText('Policy saved.').first()).toBeVisible();
  await expectAccessible(page);

  await button(section.getByRole('row', { name: PROGRAM }), 'Copy').click();
  await dialog.getByRole('checkbox', { name: device.policy_name }).check();
  await button(dialog, 'Copy rule').click();
  await expect(dialog.getByRole('row', { name: `${device.policy_name} Allow` })).toBeVisible();
  await button(dialog, 'Copy rule').click();
  await expect(page.getByText('Rule copied to 1 policy.').first()).toBeVisible();

  await page.goto(liveResponseLink(device.id));
  await button(page, 'Connect').click();
  await expect(page.getByRole('status').getByText('Active')).toBeVisible();
  await page.getByLabel('Command').fill(`exec ${PROGRAM}`);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log')).toContainText(/policy/i);

  const query = `blocked_name:${PROGRAM} AND device_id:${device.id}`;
  const raised = async () => (await api.call(searchAlerts, { body: { query } })).results;
  await expect.poll(raised).toHaveLength(1);
  await page.goto(alertLink((await raised())[0].id));
  await expect(page.getByRole('complementary').getByRole('heading').first()).toContainText(PROGRAM);
});
