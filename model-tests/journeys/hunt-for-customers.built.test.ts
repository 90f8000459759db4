import { test } from 'vitest';
import { alertsWith } from '../../machines/alerts/alerts-page';
import { expect, expectAccessible, sharedBrowser } from '../kit/browser/browser';
import { sharedServer } from '../kit/browser/built-server';
import { button } from '../kit/browser/steps';

const server = sharedServer();
const openPage = sharedBrowser(server);

const HUNT = 'Fake sync service';
const INTERNAL = 'Two other customers had the same lure.';
const SHARED = 'Please rebuild this device.';

test('a provider hunts, works the alert, and the customer sees all but the internal note', async () => {
  const page = await openPage('mdr');
  const dialog = page.getByRole('dialog');
  await page.goto('/mdr/threat-hunting-manager');
  await button(page, 'Add hunt').click();
  await dialog.getByRole('textbox', { name: 'Name' }).fill(HUNT);
  await dialog.getByRole('radio', { name: 'An IOC' }).check();
  await dialog.getByRole('textbox', { name: 'IOC' }).fill('process_name:syncsvc.exe');
  await button(dialog, 'Preview').click();
  const [matches] = (await dialog.getByText(/match(es)? in \d of/).innerText()).split(' ');
  await expectAccessible(page);
  await button(dialog, 'Create hunt').click();

  await expect(page.getByText(`“${HUNT}” raised ${matches} alert`).first()).toBeVisible();
  await page.getByRole('link', { name: /^View \d+ alert/ }).click();
  await page
    .getByRole('row', { name: /Example Works/ })
    .getByText(/matched the hunt/)
    .click();
  const panel = page.getByRole('complementary', { name: 'Managed alert' });
  await button(panel, 'Claim').click();
  await expect(panel.getByText('In progress').first()).toBeVisible();
  await expectAccessible(page);

  await button(panel, 'Determine and close…').click();
  await dialog.getByLabel('Determination').selectOption({ label: 'Likely threat' });
  await dialog.getByLabel('Internal note').fill(INTERNAL);
  await dialog.getByLabel('Note to the customer').fill(SHARED);
  await button(dialog, 'Determine and close 1 alert').click();
  await expect(dialog.getByText('A likely threat needs a sub-determination.')).toBeVisible();
  await dialog.getByLabel('Kind of threat').selectOption({ label: 'Malware' });
  await button(dialog, 'Determine and close 1 alert').click();
  await expect(button(panel, 'Reopen')).toBeVisible();
  await panel.getByRole('tab', { name: 'Notes' }).click();
  await expect(panel.getByText(INTERNAL)).toBeVisible();

  const customer = await openPage('admin');
  await customer.goto(
    alertsWith({ threat_hunt_name: [HUNT], mdr_determination_value: ['LIKELY_THREAT'] }),
  );
  await customer
    .getByRole('row')
    .getByText(/matched the hunt/)
    .click();
  const own = customer.getByRole('complementary');
  await expect(own.getByText('Likely threat (malware)')).toBeVisible();
  await expect(own.getByRole('region', { name: 'Threat hunt' }).first()).toContainText(HUNT);
  for (const tab of [/^Notes/, /^History/]) {
    await own.getByRole('tab', { name: tab }).click();
    await expect(own.getByText(SHARED)).toBeVisible();
    await expect(own.getByText(INTERNAL)).toHaveCount(0);
  }
  await expectAccessible(customer);
});

test('a provider enters a customer, and comes back', async () => {
  const page = await openPage('mdr');
  await page.goto('/mdr/orgs');
  await expect(page.getByRole('row', { name: /Example Works/ })).toBeVisible();
  await expectAccessible(page);
  await button(page, /Example Security Services/).click();
  await page.getByRole('menuitem', { name: 'Switch organisation' }).click();
  await page.getByRole('dialog').getByText('Example Works').click();

  await expect(page.getByText('You are working in Example Works')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Alert queue' })).toHaveCount(0);
  await button(page, 'Return to Example Security Services').click();
  await expect(page.getByText('You are working in')).toHaveCount(0);
  await expect(button(page, /Example Security Services/)).toBeVisible();
});
