import { readFile } from 'node:fs/promises';
import { test } from 'vitest';
import { searchAlerts } from '../../api/alerts/alerts';
import { createClient } from '../../api/kit/client';
import { nodeHashOf } from '../../api/threat-tracer/content';
import { createGraph, getGraph, mergeGraph } from '../../api/threat-tracer/graphs';
import { alertLink } from '../../machines/alerts/alerts-page';
import { graphLink } from '../../machines/threat-tracer/links';
import { expect, expectAccessible, sharedBrowser } from '../kit/browser/browser';
import { sharedServer } from '../kit/browser/built-server';
import { button } from '../kit/browser/steps';

const server = sharedServer();
const openPage = sharedBrowser(server);

function api() {
  const { api_token: token, org_key: org } = server.account('admin');
  return createClient({ baseUrl: server.url, fetch, token, org });
}

const face = (page, label) => page.locator('.cytoscape-react-node', { hasText: label });
const saved = (page) => page.getByText('Saved', { exact: true });

/** A face is in the page a moment before the canvas has moved it from the origin. */
async function placeOf(page, label) {
  await expect(face(page, label)).toHaveAttribute('style', /translate\([1-9]/);
  return face(page, label).boundingBox();
}

async function download(page, format) {
  await button(page, 'Export').click();
  const file = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: format }).click();
  return readFile(await (await file).path());
}

test('an analyst grows one alert into an intrusion across two devices, and writes it up', async () => {
  const query = 'report_name:"Office application started a shell"';
  const [alert] = (await api().call(searchAlerts, { body: { query } })).results;
  const page = await openPage('analyst');
  const dialog = page.getByRole('dialog');
  const panel = page.getByRole('complementary', { name: 'Graph details' });
  await page.goto(alertLink(alert.id));
  await button(page, 'Trace…').click();
  await dialog.getByLabel('Name').fill('coin miner on a linux host');
  await expect(dialog.getByText('Another graph has this name.')).toBeVisible();
  await dialog.getByLabel('Name').fill('Invoice phishing');
  await button(dialog, 'Create graph').click();
  await expect(face(page, 'powershell.exe')).toContainText(alert.device_name);
  await expect(panel.getByText(alert.reason)).toBeVisible();
  await expectAccessible(page);
  const params = { graph_id: new URL(page.url()).pathname.split('/').at(-1) };

  // On the canvas, by pointer.
  const { x, y } = await placeOf(page, 'powershell.exe');
  await page.mouse.move(x + 60, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 120, { steps: 5 });
  await page.mouse.up();
  const process = nodeHashOf({ type: 'PROCESS', entity_id: alert.process_guid });
  const storedY = async () =>
    (await api().call(getGraph, { params })).nodes[process].display_properties.point.y;
  await expect.poll(storedY).toBeGreaterThan(300);
  await page.keyboard.press('Control+z');
  await expect.poll(storedY).toBe(250);

  // In the list, by keyboard.
  await button(page, 'List view').click();
  const list = page.getByRole('table', { name: 'Nodes' });
  async function explore(node, exploration, finding) {
    await button(list, node).press('Enter');
    await button(panel.getByRole('group', { name: 'Explore' }), exploration).press('Enter');
    await expect(button(list, finding).first()).toBeVisible();
  }
  await explore(/^powershell\.exe/, 'Parent', /^winword\.exe/);
  await explore(/^powershell\.exe/, 'Connections', '203.0.113.66');
  await explore('203.0.113.66', 'Processes', /^upd\.exe/);
  await explore(/^upd\.exe/, 'Children', /^vssadmin\.exe/);
  await expect(panel.getByText('3 found, 3 new')).toBeVisible();
  await expect(list.getByRole('cell', { name: 'Device', exact: true })).toHaveCount(2);
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Activity' }).click();
  await panel.getByLabel('Comment').fill('The beacon has reached a server.');
  await button(panel, 'Add comment').click();
  await expect(panel.getByRole('listitem').first()).toContainText('reached a server');
  await panel.getByRole('searchbox').fill('winword.exe');
  await panel.getByRole('searchbox').press('Enter');
  await expect(panel.getByRole('listitem')).toHaveText([/^Explored the parent of powershell/]);

  const { nodes } = await api().call(getGraph, { params });
  expect(JSON.parse(await download(page, 'As JSON')).nodes).toEqual(nodes);
  expect((await download(page, 'As a PNG image')).toString('latin1', 1, 4)).toBe('PNG');

  await page.getByRole('link', { name: 'View as incident' }).click();
  const involved = page.getByRole('region', { name: 'Involved' });
  await expect(involved.getByRole('cell', { name: 'Device', exact: true })).toHaveCount(2);
  await page.getByLabel('New note').fill('Both devices are to be quarantined.');
  await button(page, 'Add note').click();
  await expect(page.getByRole('region', { name: 'History' })).toContainText('to be quarantined');
  await expectAccessible(page);

  await button(page, 'Edit…').click();
  await expect(dialog.getByText('No other graph has this name.')).toBeVisible();
  await dialog.getByLabel('Name').fill('Invoice ransomware');
  await button(dialog, 'Save').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Invoice ransomware');
  await button(page, 'Delete…').click();
  await button(dialog, 'Delete incident').click();
  await expect(page.getByText('2 incidents')).toBeVisible();
});

test('a large graph is grouped, keeps its view, and says what could not be done', async () => {
  const seed = { type: 'ADDRESS', entity_id: '192.0.2.200' };
  const { id, version } = await api().call(createGraph, { body: { name: 'Sinkhole', seed } });
  const params = { graph_id: id };
  const operations = Array.from({ length: 500 }, (_, index) => {
    const label = `${index}.example`;
    const point = { x: 360 + Math.floor(index / 40) * 260, y: 250 + (index % 40) * 68 };
    const node = { type: 'DOMAIN', entity_id: label, label, display_properties: { point } };
    const edge = { source: nodeHashOf(node), target: nodeHashOf(seed), label: 'resolved to' };
    return [
      { type: 'ADD_NODE', node },
      { type: 'ADD_EDGE', edge },
    ];
  }).flat();
  await api().call(mergeGraph, { params, body: { version, operations } });

  const page = await openPage('admin');
  const toasts = page.getByRole('region', { name: 'Notifications' });
  const failing = (path) =>
    page.route(path, (route) => route.fulfill({ status: 500 }), { times: 1 });
  await failing('**/graphs/_search');
  await page.goto('/threat-tracer');
  await expect(toasts).toContainText('The graphs could not be listed.');
  await page.goto(graphLink(id));

  const group = await placeOf(page, '500 domains');
  await page.mouse.click(group.x + 20, group.y + 20);
  await button(page, 'Show each').click();
  await expect(page.locator('.cytoscape-react-node')).toHaveCount(0);
  await button(page, 'Group again').click();

  await page.getByRole('searchbox', { name: 'Find nodes' }).fill('192.0.2');
  await page.keyboard.press('Enter');
  await failing('**/_merge');
  await button(page, 'Processes').click();
  await expect(toasts).toContainText('The exploration could not be run.');
  await expect(page.getByText('Exploring 192.0.2.200 failed')).toBeVisible();
  await button(page.getByRole('main'), 'Try again').click();
  await expect(page.getByRole('group', { name: 'Explore' })).toContainText(
    /Processes\s*Nothing found/,
  );

  await failing('**/_merge');
  await button(page, /^Delete the selection/).click();
  await expect(toasts).toContainText('The graph could not be updated.');
  await expect(saved(page)).toBeVisible();
  await expect(face(page, '500 domains')).toBeVisible();

  await page.getByRole('tab', { name: 'Activity' }).click();
  await failing('**/comments');
  await page.getByLabel('Comment').fill('Kept');
  await page.keyboard.press('Control+Enter');
  await expect(toasts).toContainText('The comment could not be added.');
  await expect(page.getByLabel('Comment')).toHaveValue('Kept');

  await button(page, 'Minimap').click();
  await button(page, 'Zoom out').click();
  const storedZoom = async () => (await api().call(getGraph, { params })).display_properties.zoom;
  await expect.poll(storedZoom).toBeCloseTo(0.8);
  await page.reload();
  await expect(button(page, 'Minimap')).toHaveAttribute('aria-pressed', 'false');
  await expect(page.locator('.cytoscape-react-nodes-and-edges')).toHaveAttribute(
    'style',
    /scale\(0\.8\)/,
  );
});
