import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { searchAlerts } from '../../api/alerts/alerts';
import { changeAlertWorkflow } from '../../api/alerts/workflow';
import { stopTagging } from '../../api/watchlists/watchlists';
import { expect, expectAccessible, sharedBrowser } from '../kit/browser/browser';
import { sharedServer } from '../kit/browser/built-server';
import { holdRequests, release } from '../kit/browser/held-requests';
import { button } from '../kit/browser/steps';

const server = sharedServer();
const openPage = sharedBrowser(server);

const RULE = `
title: Network settings listed
id: 5b0d6c1e-3f0a-4c57-9a55-0c2f6f1d7e01
author: Example Works
level: low
tags: [attack.discovery, attack.t1016]
logsource: { category: process_creation, product: windows }
detection:
  selection:
    Image|endswith: '\\ipconfig.exe'
    CommandLine|contains|windash: ' -all'
  condition: selection
`;

const rows = (page) => page.locator('tbody tr');
const link = (page, name) => page.getByRole('link', { name, exact: true });
const toggle = (page, name) => page.getByRole('switch', { name, exact: true });
const choose = (scope, label, option) => scope.getByLabel(label).selectOption({ label: option });

test('a rule is imported and run on history, and its alerts are closed but for two, then restored', async () => {
  const page = await openPage('admin');
  await page.goto('/enforce/watchlists');
  await button(page, 'Import Sigma rules…').click();
  await page
    .getByLabel('Choose files')
    .setInputFiles({ name: 'rule.yml', mimeType: 'text/yaml', buffer: Buffer.from(RULE) });
  await expect(page.getByText(/gave \d+ hits and \d+ new alerts/)).toBeVisible();
  await link(page, 'View alerts').click();

  const body = { criteria: { report_name: ['Network settings listed'] }, rows: 10_000 };
  const find = async () => (await server.api().call(searchAlerts, { body })).results;
  const statuses = async () => (await find()).map(({ workflow }) => workflow.status);
  const raised = await find();
  await server.api().call(changeAlertWorkflow, {
    body: { criteria: { id: [raised[5].id] }, status: 'IN_PROGRESS' },
  });
  await expect.poll(statuses).toContain('IN_PROGRESS');
  const before = await statuses();

  await rows(page).first().click();
  const summary = page.getByRole('tabpanel');
  await expect(summary).toContainText('AuthorExample Works');
  await expect(summary).toContainText('System Network Configuration Discovery (T1016)');
  await link(page, 'Process tree').click();
  await expect(page).toHaveURL(`/triage?alertId=${raised[0].id}`);
  await expect(page.getByRole('main')).toContainText('cmd.exe');
  await page.goBack();

  await rows(page).first().getByRole('checkbox').check();
  await button(page, 'Close panel').click();
  await button(page, `Select all ${raised.length} matching`).click();
  for (const index of [0, 1]) await rows(page).nth(index).getByRole('checkbox').uncheck();
  await button(page, 'Close…').click();
  const closed = raised.length - 2;
  await button(page, `Close ${closed} alerts`).click();
  await expect(page.getByText(`${closed} alerts marked closed.`)).toBeVisible();
  expect(await statuses()).toEqual(['OPEN', 'OPEN', ...Array(closed).fill('CLOSED')]);

  await button(page, `Undo the change to ${closed} alerts`).click();
  await expect(page.getByText(`${closed} alerts restored.`)).toBeVisible();
  expect(await statuses()).toEqual(before);

  await page.goto('/enforce/watchlists/attack');
  await button(page, /^System Network Configuration Discovery/).click();
  await expectAccessible(page);
  await link(page, `View ${raised.length} alerts`).click();
  await expect(page.getByText(`${raised.length} alerts`, { exact: true })).toBeVisible();
});

test('a watchlist is written, corrected, run, tuned and switched off', async () => {
  const page = await openPage('admin');
  await page.goto('/enforce/watchlists');
  await button(page, 'New watchlist').click();
  await page.getByLabel('Name').fill('Mining <watch>');
  await button(page, 'Save').click();
  await expect(page.getByText('No reports yet')).toBeVisible();

  await button(page, 'Add report').click();
  await page.getByLabel('Title').fill('Pools');
  const editor = (position) =>
    page.getByRole('dialog').getByRole('group', { name: `IOC ${position}` });
  await editor(1).getByRole('textbox').fill('process_nme:kworkerd');
  await button(page, 'Add IOC').click();
  await choose(editor(2), 'Matches by', 'Equality');
  await choose(editor(2), 'Field', 'netconn_ipv4');
  await editor(2).getByRole('textbox').fill('203.0.113.120\n203.0.113.121\n');
  await button(page, 'Save report').click();
  await expect(editor(1)).toContainText(
    'IOC 1, character 1: process_nme is not a field. Did you mean process_name?',
  );
  await expectAccessible(page);
  await editor(1).getByRole('textbox').fill('process_name:kworkerd');
  await button(page, 'Save report').click();

  await button(page, 'Run on history').click();
  await button(page, 'Run 1 report on history').click();
  await expect(page.getByText('Found 2 hits, and raised 2 new alerts.')).toBeVisible();
  await link(page, '2').click();
  await expect(page.getByText('2 processes found', { exact: true })).toBeVisible();
  await page.goBack();

  await button(page, 'Pools').click();
  const panel = page.getByRole('complementary', { name: 'Report details' });
  await button(panel.getByRole('group', { name: 'IOC 1' }), 'Remove').click();
  await button(page, 'Remove IOC 1').click();
  await expect(panel.getByRole('group', { name: /^IOC/ })).toHaveCount(1);
  await toggle(panel, 'Ignore').click();
  await expect(toggle(panel, 'Ignore')).toBeChecked();
  await expectAccessible(page);
  const download = page.waitForEvent('download');
  await button(panel, 'Download').click();
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8')).reports).toMatchObject([
    { title: 'Pools', iocs_v2: [{ values: ['203.0.113.120', '203.0.113.121'] }] },
  ]);

  await holdRequests(page, [stopTagging]);
  await page.reload();
  await toggle(page, 'Enabled').click();
  await release(page, stopTagging, { failWith: 500 });
  await expect(page.getByRole('alert')).toContainText(
    '“Mining <watch>” no longer raises alerts, but it still tags processes.',
  );
  await expect(toggle(page, 'Raises alerts')).not.toBeChecked();
  await expect(toggle(page, 'Enabled')).toBeChecked();

  const address = page.url();
  await button(page, 'Delete').click();
  await button(page, 'Delete watchlist').click();
  await expect(page).toHaveURL('/enforce/watchlists');
  await page.goto(address);
  await expect(page.getByRole('heading', { name: 'Watchlist not found' })).toBeVisible();
});

test('feed reports are found by facet and ignored together, which shows on their alerts', async () => {
  const page = await openPage('admin', { colorScheme: 'dark' });
  await page.goto('/enforce/watchlists/feeds');
  await expect(link(page, 'View watchlist')).toHaveCount(5);
  await expectAccessible(page);
  await link(page, 'Feed reports').click();
  await page.getByRole('checkbox', { name: 'Credential theft', exact: true }).click();
  await expect(page.getByText('10 reports', { exact: true })).toBeVisible();
  await page.getByRole('checkbox', { name: 'Select ProcDump pointed at LSASS' }).check();
  await button(page, 'Select all 10 matching').click();
  await page.getByRole('checkbox', { name: 'Select ProcDump pointed at LSASS' }).uncheck();
  await button(page, 'Ignore').click();
  await button(page, 'Ignore 9 reports').click();
  await expect(page.getByRole('cell', { name: 'Ignored' })).toHaveCount(9);

  await button(page, 'Password hive copied').click();
  await link(page, 'View alerts').click();
  await rows(page).first().click();
  await expect(toggle(page, 'Mute this report')).toBeChecked();
  await toggle(page, 'Mute this report').click();
  await expect(page.getByText('The report runs again.')).toBeVisible();
  await expectAccessible(page);

  await page.goto('/enforce/watchlists/feeds/ParapetCredentials?open=gone');
  await expect(page.getByRole('cell', { name: 'Ignored' })).toHaveCount(8);
  await expect(page.getByText('Report not found')).toBeVisible();
  await page.goto('/enforce/watchlists/feeds/gone');
  await expect(page.getByRole('heading', { name: 'Feed not found' })).toBeVisible();
});
