import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { searchComputeResources } from '../../api/inventory/compute-resources';
import { searchDevices } from '../../api/inventory/devices';
import { searchInbox } from '../../api/sensors/inbox';
import { getAutoDeregister, getCompanyCodes } from '../../api/sensors/settings';
import { listFeatureFlags } from '../../api/session/rights';
import { expect, expectAccessible, sharedBrowser } from '../kit/browser/browser';
import { sharedServer } from '../kit/browser/built-server';
import { holdRequests, release } from '../kit/browser/held-requests';
import { button, runQuery } from '../kit/browser/steps';

const server = sharedServer();
const openPage = sharedBrowser(server);

const find = (criteria) => server.api().call(searchDevices, { body: { criteria } });
const link = (within, name) => within.getByRole('link', { name, exact: true });
const region = (page, name) => page.getByRole('region', { name, exact: true });
const row = (within, name) => within.getByRole('row', { name });
const dialog = (page) => page.getByRole('dialog');
const confirm = (page, label) => button(dialog(page), label).click();

async function open(address, persona = 'admin', options = {}) {
  const page = await openPage(persona, options);
  await page.goto(address);
  return page;
}

async function chooseAction(page, name) {
  await button(page, 'Device actions').click();
  await page.getByRole('menuitem', { name, exact: true }).click();
}

async function downloaded(page, start) {
  const [download] = await Promise.all([page.waitForEvent('download'), start()]);
  return readFileSync(await download.path(), 'utf8');
}

test('a dynamic group settles and gives a member its policy, which is then quarantined through the inbox', async () => {
  const { num_found: macs } = await find({ os: ['MAC'] });
  const page = await open('/inventory/asset-groups');
  await button(page, 'Create group').click();
  const name = page.getByRole('textbox', { name: 'Name' });
  await page
    .getByRole('combobox', { name: 'Policy' })
    .selectOption({ label: 'Developers (rank 4)' });
  await button(page, 'Add a set').click();
  await page.getByRole('combobox', { name: 'Attribute' }).selectOption('os');
  await page.getByRole('combobox', { name: 'Value' }).selectOption('MAC');
  await expect(region(page, 'Preview')).toContainText(`${macs} devices meet the criteria`);
  await expect(row(region(page, 'Preview'), /Standard Developers/)).toContainText(
    `${macs} devices`,
  );

  for (const [typed, message] of [
    ['None', 'A group cannot be named None'],
    ['servers', 'A group named servers already exists.'],
  ]) {
    await name.fill(typed);
    await button(page, 'Save group').click();
    await expect(page.getByText(message)).toBeVisible();
    await expect(name).toHaveValue(typed);
  }
  await expectAccessible(page);
  await name.fill('Design Macs');
  await button(page, 'Edit as a query').click();
  const query = page.getByRole('textbox', { name: 'Criteria query' });
  await expect(query).toHaveValue('os.equals:MAC');
  await query.fill('oss.equals:MAC');
  await button(page, 'Save group').click();
  await expect(region(page, 'Criteria')).toContainText('Did you mean os.equals?');
  await query.fill('os.equals:MAC');
  // A slow browser could miss the two seconds, so its first reading is the server's answer to the save.
  const created = page.waitForResponse(
    (response) => response.url().endsWith('/groups') && response.ok(),
  );
  await page.route(
    /\/groups\/[\da-f-]{36}$/,
    async (route) => route.fulfill({ json: await (await created).json() }),
    { times: 1 },
  );
  await button(page, 'Save group').click();

  await expect(page.getByText('Updating', { exact: true })).toBeVisible();
  await expect(row(region(page, 'Effective policies'), /Developers/)).toContainText(String(macs));
  await expectAccessible(page);
  await button(page, 'Add devices').click();
  const devices = page.getByRole('textbox', { name: 'Devices' });
  await devices.fill('NOWHERE-1, hr-01');
  await button(dialog(page), 'HR-011').click();
  await confirm(page, 'Add devices');
  await expect(dialog(page)).toContainText('No device is named NOWHERE-1.');
  await expect(devices).toHaveValue('NOWHERE-1, HR-011, ');
  await devices.fill('HR-011');
  await confirm(page, 'Add devices');
  await expect(page.getByText('1 device added.')).toBeVisible();
  await expect(row(page, /HR-011/)).toContainText('ManualDevelopers');

  await link(page, 'DESIGN-005').click();
  await expect(row(region(page, 'Effective policy'), /In force/)).toContainText(
    'Design MacsDevelopers',
  );
  await chooseAction(page, 'Quarantine');
  await expect(dialog(page).getByRole('heading')).toHaveText('Quarantine DESIGN-005');
  await confirm(page, 'Quarantine');
  await expect(row(region(page, 'Effective policy'), /In force/)).toContainText(
    'QuarantinedRestricted',
  );

  await button(page.getByRole('navigation'), 'Settings').click();
  await link(page, 'Inbox').click();
  await expect(row(page, /DESIGN-005/)).toContainText('QuarantineDone');
  await page.getByRole('checkbox', { name: 'Failed' }).click();
  await expect(row(page, /DESIGN-005/)).toHaveCount(0);
  await button(page, 'Update sensor').first().click();
  await expect(page.getByRole('complementary', { name: 'Request' })).toContainText(
    'free disk space',
  );
  await page.reload();
  await expect(page.getByRole('complementary', { name: 'Request' })).toBeVisible();
  await expectAccessible(page);
});

test('a bulk update reaches exactly the confirmed devices, waits for those offline, and is cancelled', async () => {
  const { results: old } = await find({ deployment_type: ['ENDPOINT'], sensor_version: ['4.0.3'] });
  const page = await open('/inventory/endpoints', 'admin', { colorScheme: 'dark' });
  await page.getByRole('checkbox', { name: '4.0.3' }).click();
  await expect(page.getByText(`${old.length} devices`, { exact: true })).toBeVisible();
  const exported = await downloaded(page, () => button(page, 'Export').click());
  expect(exported.trim().split('\r\n')).toHaveLength(old.length + 1);

  const spared = page.getByRole('checkbox', { name: /^Select [A-Z]/ }).first();
  const sparedName = (await spared.getAttribute('aria-label')).replace('Select ', '');
  await spared.click();
  await button(page, /^Select all/).click();
  await spared.click();
  await expectAccessible(page);
  await chooseAction(page, 'Update sensor');
  const asked = old.filter(({ name, status }) => name !== sparedName && status !== 'DEREGISTERED');
  await expect(dialog(page).getByRole('heading')).toHaveText(
    `Update the sensor on ${asked.length} devices`,
  );
  await page.getByRole('combobox', { name: 'Sensor version' }).selectOption({ label: '4.1.2' });
  await page.getByRole('textbox', { name: 'Name of this update' }).fill('Stragglers');
  await confirm(page, 'Update sensor');
  await expect(page.getByText('Requested. The inbox shows how it goes.')).toBeVisible();

  await link(page, 'Sensor update status').click();
  await button(page, 'Stragglers').click();
  await expect(page.getByText(`${asked.length} sensors`, { exact: true })).toBeVisible();
  await expect(
    page.getByText(`failed, ${asked.filter(({ is_online }) => !is_online).length} waiting`),
  ).toBeVisible();
  await button(page, 'Rename').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Servers to 4.1.2');
  await confirm(page, 'Rename');
  await expect(dialog(page)).toContainText('Stragglers could not be renamed.');
  await confirm(page, 'Cancel');
  await button(page, 'Cancel update').click();
  await confirm(page, 'Cancel update');
  await expect(page.getByText('failed, 0 waiting')).toBeVisible();
});

test("a responder kills an implant and fetches the sensor's log, and a refusal stays in its dialog", async () => {
  const page = await open('/inventory/devices');
  await runQuery(page, 'fin.user001');
  await expect(page.getByText('1 device', { exact: true })).toBeVisible();
  await button(page, 'FIN-001').click();
  await link(page, 'Open device page').click();
  await page.getByRole('tab', { name: 'Running processes' }).click();
  await expect(row(page, /syncsvc/)).toContainText('203.0.113.66:443');
  await expectAccessible(page);
  await button(row(page, /syncsvc/), 'Kill').click();
  await confirm(page, 'Kill process');
  await expect(dialog(page)).toHaveCount(0);
  await expect(row(page, /syncsvc/)).toHaveCount(0);

  await page.getByRole('tab', { name: 'Diagnostics' }).click();
  await button(page, 'Request logs').click();
  await confirm(page, 'Request logs');
  expect(await downloaded(page, () => link(page, /\.log$/).click())).toContain(
    'KILL_PROCESS SUCCESS',
  );

  await page.goto('/inventory/devices/13');
  await expect(page.getByText('This device is offline.')).toBeVisible();
  await page.getByRole('tab', { name: 'Diagnostics' }).click();
  for (const outcome of [
    page.getByText('The inbox shows how it goes.'),
    dialog(page).getByText('is still waiting'),
  ]) {
    await button(page, 'Reset sensor').click();
    await confirm(page, 'Reset sensor');
    await expect(outcome).toBeVisible();
  }
  const { entries } = await server
    .api()
    .call(searchInbox, { body: { deviceId: 13, query: 'action:RESET_SENSOR' } });
  expect(entries).toMatchObject([{ status: 'TRIGGERED' }]);
});

test('sensors are installed on the eligible instances, and the settings are saved', async () => {
  const body = { criteria: { deployment_type: ['AWS'], eligibility: ['ELIGIBLE'] } };
  const { results } = await server.api().call(searchComputeResources, { body });
  const [running, stopped] = ['running', 'stopped'].map((state) =>
    results.find(({ instance_state }) => instance_state === state),
  );
  const page = await open('/inventory/aws/not-enabled');
  await page.getByRole('checkbox', { name: 'Select this page' }).click();
  await button(page, 'Install sensor').click();
  await expect(dialog(page)).toContainText(`Install a sensor on ${results.length} machines`);
  await page.getByRole('combobox', { name: 'Sensor version' }).selectOption({ label: '4.1.2' });
  await confirm(page, 'Install');
  await expect(row(page, stopped.name)).toContainText('Failed');
  await expect(row(page, running.name)).toHaveCount(0);
  await button(page, stopped.name).click();
  await expect(page.getByText('The machine was powered off.')).toBeVisible();
  await link(page, 'Devices').click();
  await expect(row(page, running.name)).toContainText('Online');

  await button(page.getByRole('navigation'), 'Settings').click();
  await link(page, 'Sensors').click();
  await button(
    page.getByRole('group', { name: 'Deregister silent virtual desktops' }),
    'Edit',
  ).click();
  await page.getByRole('checkbox', { name: 'Enabled' }).check();
  await page.getByRole('textbox', { name: 'After' }).fill('3');
  await confirm(page, 'Save');
  await expect(page.getByText('After 3 days')).toBeVisible();
  expect((await server.api().call(getAutoDeregister, {})).vdi).toEqual({
    enabled: true,
    inactiveInterval: 259_200_000,
  });
  const { registrationPassword } = await server.api().call(getCompanyCodes, {});
  await expect(page.getByText(registrationPassword)).toBeVisible();
  await button(row(page, /^Registration/), 'Replace').click();
  await confirm(page, 'Replace');
  await expect(page.getByText(registrationPassword)).toHaveCount(0);
});

test('without their flags, cloud instances and virtual desktops are listed among the endpoints', async () => {
  const page = await openPage('viewer');
  await holdRequests(page, [listFeatureFlags]);
  await page.goto('/inventory/endpoints');
  await release(page, listFeatureFlags, {
    patch: { uifeatureData: [{ name: 'workload-management', enabled: true }] },
  });
  const { num_found } = await find({ deployment_type: ['ENDPOINT', 'VDI', 'AWS', 'AZURE', 'GCP'] });
  await expect(page.getByText(`${num_found} devices`, { exact: true })).toBeVisible();
  await expect(link(page, /^(?:Workloads|Virtual desktops|AWS)$/)).toHaveText(['Workloads']);
  await expect(page.getByRole('checkbox', { name: 'Select this page' })).toHaveCount(0);
});

test('an organisation on legacy groups reorders them, and upgrades to asset groups', async () => {
  const page = await openPage('outsider');
  await page.clock.install();
  await page.goto('/inventory/sensor-groups');
  await expect(row(page, /Finance/)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Add group').click();
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Offices');
  await page.getByRole('textbox', { name: 'Subnet' }).fill('10.10');
  await confirm(page, 'Save');
  await expect(dialog(page)).toContainText('Write a subnet as in');
  await page.getByRole('textbox', { name: 'Subnet' }).fill('10.10.0.0/16');
  await confirm(page, 'Save');
  await button(page, 'Move Offices up').click();
  await button(page, 'Apply now').click();
  await expect(link(row(page, /Engineering/), '0')).toBeVisible();

  await link(page, 'Upgrade to asset groups').click();
  await page.getByRole('checkbox').check();
  await button(page, 'Start the upgrade').click();
  await expect(page.getByText('Upgrading.')).toBeVisible();
  const { api_token, org_key } = server.account('outsider');
  const flags = () =>
    page.request.get(listFeatureFlags.path.replace('{org}', org_key), {
      headers: { 'X-Auth-Token': api_token },
    });
  await expect
    .poll(async () => (await (await flags()).json()).uifeatureData)
    .toContainEqual({ name: 'asset-groups', enabled: true });
  await page.clock.fastForward(10_000);
  await link(page, 'Open asset groups').click();
  await expect(row(page, /Offices/)).toContainText('Dynamic');
  await expect(link(page, 'Sensor groups')).toHaveCount(0);
});
