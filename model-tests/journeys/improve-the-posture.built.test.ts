import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { switchRules } from '../../api/compliance/rules';
import { expect, expectAccessible, sharedBrowser } from '../kit/browser/browser';
import { sharedServer } from '../kit/browser/built-server';
import { holdRequests, release } from '../kit/browser/held-requests';
import { button } from '../kit/browser/steps';

const server = sharedServer();
const openPage = sharedBrowser(server);

const dialog = (page) => page.getByRole('dialog');
const total = (page) => page.locator('main strong[aria-live]').first();
const link = (page, name) => page.getByRole('main').getByRole('link', { name, exact: true });

async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await file.path(), 'utf8');
}

test('a vulnerability is dismissed, explained, undismissed, and its device reassessed', async () => {
  const page = await openPage('admin');
  await page.goto('/vulnerabilities?s[query]=CVE-2025-49704');
  await button(page, 'CVE-2025-49704').first().click();
  const listed = await total(page).innerText();
  await button(page, 'Dismiss…').click();
  await page.getByLabel('Reason').selectOption('Other');
  await button(dialog(page), 'Dismiss').click();
  await expect(dialog(page)).toContainText('This is required.');
  await expectAccessible(page);
  await page.getByLabel('Notes').fill('  Behind the proxy ');
  await button(dialog(page), 'Dismiss').click();

  await page.getByLabel('Visibility', { exact: true }).selectOption('Dismissed');
  const panel = page.getByRole('complementary', { name: 'Vulnerability' });
  await expect(panel).toContainText('NotesBehind the proxy');
  await button(page, 'Edit reason…').click();
  await dialog(page).getByLabel('Reason').selectOption('Being resolved');
  await button(page, 'Save').click();
  await expect(panel).toContainText('ReasonBeing resolved');
  await button(page, 'Undismiss').click();
  await expect(total(page)).toHaveText('0 vulnerabilities');
  await page.getByLabel('Visibility', { exact: true }).selectOption('Active');
  await expect(total(page)).toHaveText(listed);

  await page.goto('/vulnerabilities/cves/CVE-2024-53197');
  await button(page, 'AWS-WEB-004').click();
  const assessed = page.getByText(/ · Assessed /);
  const before = await assessed.innerText();
  await button(page, 'Reassess').click();
  await expect(assessed).not.toHaveText(before, { useInnerText: true });
  expect(await download(page, button(page, 'Export'))).toContain('CVE-2024-53197');
});

test('a benchmark update is acknowledged, a set tailored, and a device excluded', async () => {
  const page = await openPage('admin', { colorScheme: 'dark' });
  await holdRequests(page, [switchRules]);
  await page.goto('/compliance');
  await button(page, 'Review changes').click();
  await expect(dialog(page)).toContainText('AddedLSASS runs as a protected process');
  await button(page, 'Acknowledge').click();
  await expect(button(page, 'Review changes')).toHaveCount(0);
  await button(page, 'Schedule…').click();
  await page.getByLabel('Time zone').selectOption('Asia/Tokyo');
  await button(page, 'Save').click();
  await expect(page.getByText('Daily at 02:00 Asia/Tokyo')).toBeVisible();

  await button(page, 'Linux server baseline').click();
  await button(page, 'Duplicate…').click();
  await dialog(page).getByLabel('Name').fill('Web servers');
  await button(page, 'Save').click();
  await button(page, 'Web servers').click();
  await link(page, 'Rules').click();
  const rule = page.getByRole('switch', { name: 'The host firewall is on' });
  await rule.click();
  await expect(rule).not.toBeChecked();
  await release(page, switchRules, { failWith: 500 });
  await expect(rule).toBeChecked();
  await rule.click();
  await release(page, switchRules);

  await link(page, 'Workloads').click();
  await page.getByRole('checkbox', { name: 'Select AWS-WEB-004' }).click();
  await button(page, 'Exclude').click();
  await button(dialog(page), 'Exclude').click();
  await expect(dialog(page)).toContainText('This benchmark set is disabled. Enable it first.');
  await button(page, 'Cancel').click();
  await button(page, 'Enable').click();
  await expect(button(page, 'Clear selection')).toHaveCount(0);
  await page.getByRole('checkbox', { name: 'Select AWS-WEB-004' }).click();
  await button(page, 'Exclude').click();
  await button(dialog(page), 'Exclude').click();
  await link(page, 'Excluded 1').click();
  await expect(total(page)).toHaveText('1 device');
  await expectAccessible(page);
  await link(page, 'Results').click();
  await expect(total(page)).toHaveText('5 rules');
});

test("a parent's members are onboarded, found in the inventory, and a template imported", async () => {
  const page = await openPage('admin');
  await page.goto('/settings/public-cloud');
  await expect(total(page)).toHaveText('6 onboarded accounts');
  await button(page, 'Add accounts').click();
  await dialog(page).getByLabel('Provider').selectOption('GCP');
  await page.getByLabel('What to add').selectOption('A parent account and its members');
  await button(page, 'Next').click();
  await dialog(page).getByLabel('Account id').fill('900100');
  await dialog(page).getByLabel('Name').fill('Head office');
  await page.getByLabel('London').check();
  await button(page, 'Next').click();
  await page.getByLabel('Service account').fill('denied@example.iam.gserviceaccount.com');
  await button(page, 'Find members').click();
  await expect(dialog(page)).toContainText('The provider refused the role. Check');
  await expectAccessible(page);
  await page.getByLabel('Service account').fill('reader@example.iam.gserviceaccount.com');
  await button(page, 'Find members').click();
  await dialog(page).getByLabel('payments').check();
  await expect(dialog(page).getByLabel('Head office')).toHaveCount(0);
  await button(page, 'Onboard 1').click();
  await expect(total(page)).toHaveText('8 onboarded accounts');

  await button(page, 'payments').click();
  await page.getByRole('tab', { name: 'Regions' }).click();
  const machines = page.getByRole('tabpanel').getByRole('link').last();
  const count = await machines.innerText();
  await machines.click();
  await expect(total(page)).toHaveText(new RegExp(`^${count} machines? without a sensor`));
  expect(count).not.toBe('0');

  await page.goto('/settings/public-cloud');
  await button(page, 'Import…').click();
  const buffer = Buffer.from(await download(page, button(page, 'Download the template')));
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'accounts.csv', mimeType: 'text/csv', buffer });
  await button(page, 'Import').click();
  await page.getByRole('checkbox', { name: 'Select Web shop' }).click();
  await page.getByRole('checkbox', { name: 'Select payments' }).click();
  await button(page, 'Delete…').click();
  await expect(dialog(page)).toContainText('Delete 2 accounts?');
  await button(page, 'Delete').click();
  await expect(total(page)).toHaveText('7 onboarded accounts');
});
