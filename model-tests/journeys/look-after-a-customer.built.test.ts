import { test } from 'vitest';
import { signIn } from '../../api/session/sessions';
import { expect, expectAccessible, sharedBrowser } from '../kit/browser/browser';
import { sharedServer } from '../kit/browser/built-server';
import { button } from '../kit/browser/steps';

const server = sharedServer();
const openPage = sharedBrowser(server);

const NAME = 'Example Bakery';

test('support creates, entitles, fills, delegates and at last removes a customer', async () => {
  const page = await openPage('support');
  const dialog = page.getByRole('dialog');
  const openTab = (name) => page.getByRole('main').getByRole('link', { name, exact: true }).click();
  await page.goto('/support/organisations');
  await expect(page.getByText('4 organisations')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Add organisation').click();
  const email = 'admin@bakery.example';
  const typed = {
    Name: NAME,
    Domain: 'example.com',
    'First name': 'First',
    'Last name': 'Administrator',
    'Email address': email,
  };
  for (const [label, value] of Object.entries(typed))
    await dialog.getByLabel(label, { exact: true }).fill(value);
  await button(dialog, 'Add').click();
  await expect(dialog.getByText('Example Works already has this domain.')).toBeVisible();
  await dialog.getByLabel('Domain').fill('bakery.example');
  await button(dialog, 'Add').click();
  const password = await dialog.getByText(/^\w{20}$/).innerText();
  const customer = await openPage(undefined);
  const signInStatus = async () =>
    (await customer.request.post(signIn.path, { data: { username: email, password } })).status();
  await button(dialog, 'Open the organisation').click();

  for (const product of ['Threat hunter', 'Managed detection']) {
    await button(page, 'Add entitlement').click();
    await dialog.getByLabel('Product').selectOption({ label: product });
    await button(dialog, 'Send request').click();
    await expect(page.getByText(`The request for ${product} is done.`)).toBeVisible();
  }
  await expect(page.getByText('Threat hunter, Managed detection')).toBeVisible();
  await expectAccessible(page);

  await openTab('Configuration');
  await button(page, 'Upload…').click();
  await dialog
    .getByLabel('File')
    .setInputFiles({ name: 'payroll.xlsx', mimeType: 'text/plain', buffer: Buffer.from('decoy') });
  await button(dialog, 'Upload').click();
  await expect(page.getByRole('row', { name: /payroll\.xlsx 5 bytes/ })).toBeVisible();
  await expect(page.getByRole('row', { name: 'Accept live response On' })).toBeVisible();
  await expectAccessible(page);

  await openTab('Overview');
  await button(page, 'Load sample data…').click();
  await dialog.getByLabel('Size').selectOption({ label: '30 devices' });
  await button(dialog, 'Load').click();
  await expect(page.getByText('Sample data has been loaded.')).toBeVisible();
  await button(page, 'Assign provider…').click();
  await dialog.getByLabel('Provider').selectOption({ index: 1 });
  await button(dialog, 'Assign').click();
  await expect(page.getByRole('link', { name: 'Example Security Services' })).toBeVisible();
  await expectAccessible(page);

  const provider = await openPage('mdr');
  await provider.goto('/mdr/alert-queue');
  await expect(provider.getByText(NAME).first()).toBeVisible();
  await provider.close();

  async function deprovision(wait) {
    await button(page, 'Deprovision…').click();
    await dialog.getByLabel('Wait').selectOption({ label: wait });
    await button(dialog, 'Deprovision').click();
    await expect(dialog.getByRole('textbox')).toHaveAttribute('aria-invalid', 'true');
    await dialog.getByRole('textbox').fill(NAME);
    await button(dialog, 'Deprovision').click();
    await expect(page.getByText('It will be removed at')).toBeVisible();
  }
  await deprovision('1 hour');
  await page.reload();
  await button(page, 'Cancel the removal').click();
  await expect(page.getByText('nothing was lost')).toBeVisible();
  expect(await signInStatus()).toBe(200);

  await deprovision('10 seconds');
  await expect(page.getByText(`${NAME} has been deprovisioned`)).toBeVisible();
  expect(await signInStatus()).toBe(401);
});

test('support enters an organisation by its number, and comes back', async () => {
  const page = await openPage('support');
  await page.goto('/support/requests');
  await button(page, 'Enter by id or key…').click();
  await page.getByLabel('Id or key').fill('99');
  await page.keyboard.press('Enter');
  await expect(page.getByText(/Organisation 99/)).toBeVisible();
  await page.getByLabel('Id or key').fill('2');
  await page.keyboard.press('Enter');
  await button(page, /^Return to/).click();
  await expect(page.getByRole('link', { name: 'Organisations' })).toBeVisible();
});
