import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { shortSession, toEventXml } from '../../server/imports/test-recording';
import { expect, expectAccessible, sharedBrowser } from '../kit/browser/browser';
import { sharedServer } from '../kit/browser/built-server';
import { button } from '../kit/browser/steps';

const server = sharedServer('--sample', 'none');
const openPage = sharedBrowser(server);

const RULES = `title: Delay
logsource: { category: process_creation }
detection: { delay: { Image|endswith: timeout.exe }, condition: delay }
---
title: Web <b>rule
logsource: { category: webserver }
detection: { path: { uri: x }, condition: path }`;

test('a folder is imported, its records are read, rules fire on it, and it is removed', async () => {
  const folder = join(server.folder.path, 'lab-logs');
  const other = {
    Channel: 'System',
    EventID: 7045,
    Hostname: 'LAB-PC',
    '@timestamp': '2024-03-05T09:00:00Z',
    ServiceName: 'Updater',
  };
  mkdirSync(folder);
  writeFileSync(join(folder, 'events.xml'), shortSession().map(toEventXml).join('\r\n'));
  writeFileSync(join(folder, 'system.json'), JSON.stringify([other]));
  writeFileSync(join(folder, 'Security.evtx'), 'ElfFile\0');

  const page = await openPage('admin');
  await page.goto('/imports');
  await page.getByLabel('Choose a folder').setInputFiles(folder);
  const summary = page.getByRole('region', { name: 'Imported lab-logs/' });
  await expect(summary).toContainText('Records read17New processes5');
  await expect(summary.getByRole('row', { name: /Security\.evtx/ })).toContainText('wevtutil');
  await expect(page.getByRole('region', { name: 'All imports' })).toContainText('Complete');
  await expectAccessible(page);

  await summary.getByRole('link', { name: 'System event 7045 is kept only as a record' }).click();
  await expect(page.getByText('1 record', { exact: true })).toBeVisible();
  await page.locator('tbody tr').first().click();
  await expect(page.getByRole('tabpanel')).toContainText('"ServiceName":"Updater"');
  await expectAccessible(page);
  await page.getByRole('tabpanel').getByRole('link', { name: 'lab-logs/system.json' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('lab-logs/');
  await page.getByRole('link', { name: 'All imports' }).click();

  await button(page, 'Import Sigma rules…').click();
  const dialog = page.getByRole('dialog');
  await dialog
    .getByLabel('Choose files')
    .setInputFiles({ name: 'rules.yml', mimeType: 'text/yaml', buffer: Buffer.from(RULES) });
  await expect(dialog).toContainText('1 rule converted, and 1 refused.');
  await expect(dialog).toContainText('Web <b>rulerules.yml, line 5');
  await expect(dialog).toContainText('3 hits and 3 new alerts');
  await expectAccessible(page);
  await dialog.getByRole('link', { name: 'View alerts' }).click();
  await expect(page.getByText('3 alerts', { exact: true })).toBeVisible();

  await page.getByRole('link', { name: 'Imports' }).click();
  await button(page, 'Remove…').click();
  await expect(dialog).toContainText('with 5 processes, 8 events');
  await dialog.getByRole('checkbox').check();
  await button(page, 'Remove import').click();
  await expect(page.getByText('Nothing has been imported yet.')).toBeVisible();
  await page.getByRole('link', { name: 'Alerts' }).click();
  await expect(page.getByText('0 alerts', { exact: true })).toBeVisible();
});
