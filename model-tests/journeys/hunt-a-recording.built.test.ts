import { gzipSync } from 'node:zlib';
import { test } from 'vitest';
import { shortSession, toJsonLines } from '../../server/imports/test-recording';
import { expect, expectAccessible, sharedBrowser } from '../kit/browser/browser';
import { sharedServer } from '../kit/browser/built-server';
import { button, runQuery } from '../kit/browser/steps';

const server = sharedServer('--sample', 'none');
const openPage = sharedBrowser(server);

async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes: [...bytes] },
  );
  await page.getByText('Drop logs here').dispatchEvent('drop', { dataTransfer });
}

test('a recording is imported, hunted in and triaged, and the triage survives a crash', async () => {
  const page = await openPage(undefined);
  await page.goto('/imports');
  await page.getByLabel('Email address').fill(server.account().username);
  await page.getByLabel('Password').fill(server.account().password);
  await expectAccessible(page);
  await button(page, 'Sign in').click();
  await expect(page).toHaveURL('/imports');

  await drop(page, 'notes.txt', Buffer.from('ElfFile\0'));
  await expect(page.getByRole('alert')).toContainText(
    'notes.txt was not imported. It is a binary .evtx log. Convert it first',
  );
  await drop(page, 'lab.jsonl.gz', gzipSync(`${toJsonLines(shortSession())}{"cut`));
  const summary = page.getByRole('region', { name: 'Imported lab.jsonl.gz' });
  await expect(summary).toContainText('New processes5');
  await expect(summary.getByRole('row').last()).toContainText('It is not a JSON object1Line 17');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Investigate this recording' }).click();
  await expect(page.getByText('5 processes')).toBeVisible();
  await runQuery(page, 'process_name:timeout.exe');
  await expect(page.getByText('3 processes')).toBeVisible();
  await page.locator('tbody tr').first().click();
  await page.getByRole('tab', { name: 'Events', exact: true }).click();
  await expect(page.getByRole('tabpanel')).toContainText('ntdll.dll');
  await expectAccessible(page);

  await button(page, 'Save as watchlist').click();
  await button(page, 'Save watchlist').click();
  await expect(page.getByText('This is required.')).toBeVisible();
  await page.getByLabel('Name').fill('Delays <b>& more');
  await expectAccessible(page);
  await button(page, 'Save watchlist').click();
  await expect(page.getByText('It raised 3 alerts.')).toBeVisible();
  await button(page, 'View alerts').click();

  await expect(page.getByText('timeout.exe matched “Delays <b>& more”')).toHaveCount(3);
  await page.getByRole('checkbox', { name: 'Select this page' }).check();
  await button(page, 'Close…').click();
  await page.getByLabel('Note').fill('A test of our own');
  await button(page, 'Close 3 alerts').click();
  await expect(page.getByText('3 alerts marked closed.')).toBeVisible();

  await server.kill();
  await server.start();
  await page.reload();
  await expect(page.getByRole('cell', { name: 'Closed' })).toHaveCount(3);
  await page.locator('tbody tr').first().click();
  await page.getByRole('tab', { name: 'History' }).click();
  await expect(page.getByRole('tabpanel')).toContainText('A test of our ownBy admin@example.com');

  await page.getByRole('link', { name: 'Imports' }).click();
  await page.getByLabel('Choose files').setInputFiles({
    name: 'again.jsonl',
    mimeType: 'text/plain',
    buffer: Buffer.from(toJsonLines(shortSession())),
  });
  await expect(page.getByText('so nothing was added')).toBeVisible();
});
