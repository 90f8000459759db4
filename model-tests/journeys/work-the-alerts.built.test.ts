import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { ALERT_TYPES, facetAlerts, searchAlerts } from '../../api/alerts/alerts';
import { getFirewallConfigs } from '../../api/policies/rule-configs';
import { expect, expectAccessible, sharedBrowser } from '../kit/browser/browser';
import { sharedServer } from '../kit/browser/built-server';
import { holdRequests, release } from '../kit/browser/held-requests';
import { button, runQuery } from '../kit/browser/steps';

const server = sharedServer();
const openPage = sharedBrowser(server);

const rows = (page) => page.locator('tbody tr');
const total = (page, count) =>
  page.getByText(`${count.toLocaleString('en-US')} alerts`, { exact: true });
const find = (body) => server.api().call(searchAlerts, { body });

async function openAlerts(address = '/alerts', options = {}) {
  const page = await openPage('analyst', options);
  await page.goto(address);
  await rows(page).first().waitFor();
  return page;
}

test('going back and reloading keep the filters, the sort, the page and the scroll position', async () => {
  const page = await openAlerts();
  await page.getByRole('checkbox', { name: 'Open', exact: true }).click();
  await button(page, 'Severity').click();
  await button(page, 'Next page').click();
  const { num_found } = await find({ criteria: { workflow_status: ['OPEN'] } });
  await expect(page.getByText(`51–100 of ${num_found}`)).toBeVisible();
  const scroller = page.getByRole('table').locator('..');
  await scroller.evaluate((element) => element.scrollTo(0, 680));
  await expect(page.locator('tr[aria-rowindex="2"]')).toHaveCount(0);

  async function expectAsLeft() {
    await expect(page.getByText(`51–100 of ${num_found}`)).toBeVisible();
    await expect(page.getByRole('checkbox', { name: 'Open', exact: true })).toBeChecked();
    await expect(page.getByRole('columnheader', { name: /Severity/ })).toHaveAttribute(
      'aria-sort',
      'descending',
    );
    await expect(scroller).toHaveJSProperty('scrollTop', 680);
  }
  await page.getByRole('link', { name: 'Help' }).click();
  await page.goBack();
  await expectAsLeft();
  await page.reload();
  await expectAsLeft();
  await page.goto('/alerts');
  await expectAsLeft();

  await page.getByRole('checkbox', { name: 'In progress', exact: true }).click();
  await expect(page.getByText(/^1–50 of/)).toBeVisible();
});

test('page size, columns and widths are remembered, and only visible rows are drawn', async () => {
  const page = await openAlerts();
  await page.getByLabel('Rows per page').selectOption('1000');
  await button(page, 'Columns').click();
  await page.getByRole('menuitemcheckbox', { name: 'Technique' }).click();
  await page.keyboard.press('Escape');
  const { x, y } = await button(page, 'Resize Status').boundingBox();
  await page.mouse.move(x + 4, y + 4);
  await page.mouse.down();
  await page.mouse.move(x + 4 + 60, y);
  await page.mouse.up();

  await page.goto('/alerts?s[searchWindow]=all');
  await expect(page.getByRole('table')).toHaveAttribute('aria-rowcount', '1001');
  await expect(page.getByRole('columnheader', { name: /Technique/ })).toBeVisible();
  await expect(page.getByRole('columnheader', { name: /Status/ })).toHaveJSProperty(
    'offsetWidth',
    174,
  );
  expect(await rows(page).count()).toBeLessThan(40);
});

test('all matching but three closes exactly those', async () => {
  const criteria = { workflow_status: ['OPEN'], severity: [5] };
  const { num_found, results } = await find({ criteria });
  const page = await openAlerts('/alerts?s[c][workflow_status]=OPEN&s[c][severity]=5');
  await rows(page).first().getByRole('checkbox').check();
  await button(page, `Select all ${num_found} matching`).click();
  for (const index of [0, 1, 2]) await rows(page).nth(index).getByRole('checkbox').uncheck();
  await expect(page.getByText(`${num_found - 3} selected`)).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Close…').click();
  await expect(page.getByRole('dialog')).toContainText('on every page of the list');
  await button(page, `Close ${num_found - 3} alerts`).click();
  await expect(total(page, 3)).toBeVisible();
  expect((await find({ criteria })).results).toEqual(results.slice(0, 3));
});

test('the query bar completes fields and values, and shows an error where it is', async () => {
  const page = await openAlerts();
  const bar = page.getByRole('combobox', { name: 'Search alerts' });
  await bar.pressSequentially('report_n');
  await page.getByRole('option', { name: 'report_name' }).click();
  await bar.pressSequentially('recov');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([
    'report_name:"Recovery disabled"',
  ]);
  await expectAccessible(page);
  for (const key of ['ArrowDown', 'Enter', 'Enter']) await bar.press(key);
  await expect(total(page, 2)).toBeVisible();

  await runQuery(page, 'severity:9 AND devce_name:x');
  await expect(page.getByRole('alert')).toContainText(
    'Unknown field at character 16: devce_name is not a field',
  );
  await expect(rows(page)).toHaveCount(0);
  await page.goBack();
  await expect(bar).toHaveValue('report_name:"Recovery disabled"');
});

test('rows do not wait for facets, and a failed search replaces them and offers a retry', async () => {
  const page = await openPage('analyst');
  await holdRequests(page, [searchAlerts, facetAlerts]);
  await page.goto('/alerts');
  await release(page, searchAlerts);
  await expect(rows(page).first()).toBeVisible();

  await button(page, 'Refresh').click();
  await release(page, searchAlerts, { failWith: 429 });
  await expect(page.getByRole('alert')).toContainText('Too many requests');
  await expect(page.getByRole('link', { name: 'Get support' })).toHaveAttribute('target', '_blank');
  await expect(rows(page)).toHaveCount(0);
  await button(page, 'Try again').click();
  await release(page, searchAlerts);
  await expect(rows(page).first()).toBeVisible();
});

test('a session that expires in a dialog is resumed in place, and the draft is saved once', async () => {
  const [{ id, alert_url }] = (await find({ criteria: { severity: [10] } })).results;
  const page = await openAlerts(alert_url);
  await button(page, 'Mark in progress').click();
  await page.getByLabel('Note').fill('Typed before the session ended');
  const address = page.url();

  await page.context().clearCookies();
  // The bell may meet the 401 first, and the dialog is then already hidden.
  const save = page.getByRole('button', { name: 'Mark 1 alert in progress', includeHidden: true });
  await save.dispatchEvent('click');
  const signIn = page.getByRole('alertdialog', { name: 'Sign in again' });
  await signIn.getByLabel('Password').fill(server.account('analyst').password);
  await button(signIn, 'Sign in').click();
  await expect(signIn).toBeHidden();

  await expect(page.getByLabel('Note')).toHaveValue('Typed before the session ended');
  expect(page.url()).toBe(address);
  await button(page, 'Mark 1 alert in progress').click();
  await page.getByRole('tab', { name: 'History' }).click();
  await expect(page.getByRole('tabpanel').getByText('Typed before the session ended')).toHaveCount(
    1,
  );
  expect((await find({ criteria: { id: [id] } })).results[0].workflow.status).toBe('IN_PROGRESS');
});

test('the panel is worked by keyboard, pivots on a value, and leads to the process', async () => {
  const page = await openAlerts('/alerts?s[c][minimum_severity]=9');
  await rows(page).first().getByRole('button').focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('complementary', { name: 'Alert details' })).toBeFocused();
  await page.keyboard.press('k');
  await expect(rows(page).first()).toHaveAttribute('aria-current', 'true');

  await button(page, 'Actions for Name').click();
  await page.getByRole('menuitem', { name: 'Filter by this' }).click();
  await expect(button(page, 'Remove filter Device: app-003')).toBeVisible();
  await page.getByRole('complementary').getByRole('link', { name: 'Investigate' }).click();
  await expect(page.getByText('1 process found', { exact: true })).toBeVisible();
  await expect(page.getByRole('complementary', { name: 'Process details' })).toContainText(
    'bcdedit',
  );
});

test('every dashboard number opens a list with that number, in a zone far from UTC', async () => {
  const page = await openPage('analyst', { timezoneId: 'Asia/Kolkata' });
  await page.goto('/');
  const links = [
    page.getByRole('link', { name: /^[\d,]+ alerts$/ }),
    page.getByRole('link', { name: /: \d+ alerts$/ }).nth(-3),
    page.getByRole('region', { name: 'Top devices' }).getByRole('link').first(),
  ];
  for (const link of links) {
    const label = (await link.getAttribute('aria-label')) ?? (await link.innerText());
    await link.click();
    await expect(total(page, Number(/(\d+)(?: alerts)?$/.exec(label)[1]))).toBeVisible();
    await page.goBack();
  }

  await links[1].click();
  await page.getByRole('button', { name: /^Time range/ }).click();
  await expect(page.getByLabel('From', { exact: true })).toHaveValue(/T00:00(:00)?$/);
  await page.getByLabel('To', { exact: true }).fill('2001-01-01T00:00');
  await button(page, 'Apply').click();
  await expect(page.getByLabel('To', { exact: true })).toHaveJSProperty(
    'validationMessage',
    'The end must not be before the start.',
  );
});

test('each type of alert has its own summary, and a missing policy is passed over', async () => {
  const page = await openPage('analyst', { colorScheme: 'dark' });
  const summary = page.getByRole('tabpanel');
  const open = async (type) =>
    page.goto((await find({ criteria: { type: [type] } })).results[0].alert_url);
  const expected = {
    CB_ANALYTICS: 'Mode nowAlert only',
    WATCHLIST: 'Mute this report',
    DEVICE_CONTROL: 'Serial number',
    HOST_BASED_FIREWALL: 'Block and alert, in test mode',
    INTRUSION_DETECTION_SYSTEM: 'Signature',
    CONTAINER_RUNTIME: 'Clusterproduction',
  };
  for (const type of ALERT_TYPES) {
    await open(type);
    await expect(summary).toContainText(expected[type]);
  }
  await button(page, 'False positive').click();
  await button(page, 'Set the determination of 1 alert').click();
  await expect(summary).toContainText('DeterminationFalse positive');
  await expectAccessible(page);

  await holdRequests(page, [getFirewallConfigs]);
  await open('HOST_BASED_FIREWALL');
  await release(page, getFirewallConfigs, { failWith: 404 });
  await expect(summary).toContainText(/Hits\d+ alerts on \d+ devices/);
  await expect(summary.getByRole('progressbar')).toHaveCount(0);
  await expect(summary.getByRole('alert')).toHaveCount(0);
});

test('a threat is tagged, given a rule, drilled into and closed as a group', async () => {
  const page = await openAlerts(
    '/alerts?s[c][workflow_status]=OPEN&s[c][report_name]=Execution policy bypassed&s[sort][field]=severity',
  );
  const criteria = { workflow_status: ['OPEN'], report_name: ['Execution policy bypassed'] };
  const { num_found, results } = await find({ criteria });
  const deviceCount = new Set(results.map(({ device_id }) => device_id)).size;
  await page.getByRole('checkbox', { name: 'Group by threat' }).click();
  await expect(page.getByText(`1 threat · ${num_found} alerts`)).toBeVisible();
  await expect(page.getByRole('columnheader', { name: /First alert/ })).toHaveAttribute(
    'aria-sort',
    'descending',
  );

  await rows(page).first().click();
  await page.getByLabel('Add tags').fill(' builds , , set-up ');
  await page.keyboard.press('Enter');
  await button(page, 'Remove tag set-up').click();
  await expect(button(page, /^Remove tag/)).toHaveText(['builds']);
  await button(page, 'Close later alerts…').click();
  await button(page, 'Add rule').click();
  await expect(page.getByText('(benign or known good): 0 so far')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Device actions').click();
  await page.getByRole('menuitem', { name: /^Quarantine/ }).click();
  await expect(page.getByRole('dialog')).toContainText(`${deviceCount} devices`);
  await page.keyboard.press('Escape');

  await button(page, `View ${num_found} alerts`).click();
  await expect(total(page, num_found)).toBeVisible();
  await page.reload();
  const download = page.waitForEvent('download');
  await expect(total(page, num_found)).toBeVisible();
  await button(page, 'Export').click();
  expect(readFileSync(await (await download).path(), 'utf8').match(/,builds,/g)).toHaveLength(
    num_found,
  );
  await button(page, 'Back to the earlier list').click();
  await button(page, 'Close…').click();
  await button(page, `Close ${num_found} alerts`).click();
  await expect(page.getByText('Nothing matches this search')).toBeVisible();

  await page.getByRole('link', { name: 'Autoclose rules' }).click();
  const rule = page.getByRole('row', { name: /Execution policy bypassed/ });
  await expect(rule).toBeVisible();
  await expectAccessible(page);
  await button(rule, 'Remove rule').click();
  await expect(rule).toHaveCount(0);
});

test('alerts are noted, closed and restored without the mouse', async () => {
  const criteria = { workflow_status: ['OPEN'], severity: [8] };
  const { results, num_found } = await find({ criteria });
  const page = await openAlerts('/alerts?s[c][workflow_status]=OPEN&s[c][severity]=8');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('j', 'x', 'j', 'j', 'k', 'x', 'c');
  await expect(page.getByLabel('Reason for closing')).toBeFocused();
  await press('Control+Enter');
  await expect(total(page, num_found - 2)).toBeVisible();
  expect((await find({ criteria })).results).toEqual(results.slice(2));
  await press('u');
  await expect(total(page, num_found)).toBeVisible();

  await rows(page).first().getByRole('button').focus();
  await press('o', 'n');
  await expect(page.getByLabel('New note')).toBeFocused();
  await page.keyboard.type('check jobs');
  await press('Control+Enter');
  await page.getByRole('tab', { name: 'Notes' }).click();
  await button(page, 'Reply').click();
  await page.keyboard.type('no cron jobs');
  await press('Control+Enter');
  const thread = page.getByRole('tabpanel').getByRole('listitem');
  await expect(thread.locator('p')).toHaveText(['check jobs', 'no cron jobs']);

  const colleague = await openPage('admin');
  await colleague.goto(results[0].alert_url);
  await colleague.getByRole('tab', { name: 'Notes' }).click();
  await expect(colleague.getByText('Unread')).toHaveCount(2);
  await expectAccessible(colleague);
  await button(colleague, 'Mark 2 notes read').click();
  await expect(colleague.getByText('Unread')).toHaveCount(0);
  await button(colleague, 'Delete').first().click();
  await button(colleague, 'Delete note').click();
  await expect(colleague.getByText('No notes yet.')).toBeVisible();
});
