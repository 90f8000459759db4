import { readFile } from 'node:fs/promises';
import { test } from 'vitest';
import { expect, expectAccessible, sharedBrowser } from '../kit/browser/browser';
import { sharedServer } from '../kit/browser/built-server';
import { button } from '../kit/browser/steps';

const server = sharedServer();
const openPage = sharedBrowser(server);

test('a responder finds an implant by live query, removes it, and proves that it is gone', async () => {
  const page = await openPage('admin');
  await page.goto('/livequery/history');
  await button(page, 'New query').click();
  const dialog = page.getByRole('dialog');
  await button(dialog, 'Run').click();
  await expect(dialog.getByText('This is required')).toHaveCount(2);
  await dialog.getByLabel('Name').fill('Implants');
  await dialog.getByRole('textbox', { name: 'SQL' }).fill('SELECT nope FROM use');
  await page.keyboard.press('Tab');
  await button(dialog, 'Run').click();
  await expect(dialog.getByText('SQL error: no such column: nope.')).toBeVisible();
  await dialog.getByRole('tab', { name: 'Recommended' }).click();
  await dialog.getByRole('radio', { name: /running from writable folders/ }).check();
  await expectAccessible(page);
  await button(dialog, 'Run').click();

  const implants = page.getByRole('row').filter({ hasText: 'syncsvc.exe' });
  await expect(page.getByText(/offline, which answer when/)).toBeVisible();
  await expect(implants).toHaveCount(1);
  await expectAccessible(page);
  const firstRun = page.url();
  await implants.click();
  await page.getByRole('link', { name: 'Live response' }).last().click();
  await button(page, 'Connect').click();
  await expect(page.getByRole('status').getByText('Active')).toBeVisible();

  const screen = page.getByRole('log');
  const prompt = page.getByLabel('Command');
  async function type(line, answer) {
    await prompt.fill(line);
    await prompt.press('Enter');
    await expect(screen).toContainText(answer);
  }
  await type('ps', 'syncsvc.exe');
  const [, pid, folder] = /^\s*(\d+) .*(c:\\users.*)syncsvc\.exe/im.exec(await screen.innerText());
  await type(`delete ${folder}syncsvc.exe`, 'A running process is using the file.');
  await type(`kill ${pid}`, /Done\.\s*$/);
  await prompt.fill(`delete ${folder}syncs`);
  await prompt.press('Tab');
  await expect(prompt).toHaveValue(/syncsvc\.exe$/);
  await prompt.press('Enter');
  await expect(screen).toContainText(/syncsvc\.exe\s*Done\.\s*$/);
  await expectAccessible(page);

  const saved = page.waitForEvent('download');
  await button(page, 'Transcript').click();
  expect(await readFile(await (await saved).path(), 'utf8')).toContain(`kill ${pid}`);

  await page.goto(firstRun);
  await button(page, 'Run again…').click();
  await button(dialog, 'Run').click();
  await expect(page).not.toHaveURL(firstRun);
  await page.getByRole('link', { name: 'Changes' }).click();
  await expect(page.getByText('0 rows added and 1 removed, on 1 device.')).toBeVisible();
  await expect(implants).toContainText('Removed');
});
