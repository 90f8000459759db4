import { test } from 'vitest';
import { searchAlerts } from '../../api/alerts/alerts';
import { isFinished, listJobs } from '../../api/jobs/jobs';
import { alertLink } from '../../machines/alerts/alerts-page';
import { rowLink } from '../../machines/investigate/investigate-page';
import { binaryLink, treeLink, triageLink } from '../../machines/investigate/links';
import { HOSTILE_TEXT } from '../../server/app/sweep/hostile-text';
import { SAMPLE_UPLOADS, sendUpload } from '../../server/app/sweep/uploads';
import { expect, sharedBrowser } from '../kit/browser/browser';
import { sharedServer } from '../kit/browser/built-server';

const server = sharedServer('--sample', 'none');
const open = sharedBrowser(server);

const target = {
  account: (persona) => server.account(persona),
  send: (method, path, init) => fetch(server.url + path, { method, ...init }),
};

test('imported text is shown as text on every page that it reaches', async () => {
  // The rule comes before the logs, so that they raise its alert.
  for (const [serial, sample] of SAMPLE_UPLOADS.entries()) {
    const named = { ...sample, name: HOSTILE_TEXT };
    const response = await sendUpload(target, named, sample.write(HOSTILE_TEXT, serial));
    expect(response.status).toBe(200);
  }
  const jobs = async () => (await server.api().call(listJobs, {})).results;
  await expect.poll(async () => (await jobs()).every(isFinished)).toBe(true);

  const [alert] = (await server.api().call(searchAlerts, { body: {} })).results;

  const page = await open('admin');
  const main = page.getByRole('main');
  for (const path of [
    '/imports',
    alertLink(alert.id),
    triageLink(alert.id),
    rowLink('processes', alert.process_guid),
    treeLink(alert.process_guid),
    binaryLink(alert.process_sha256),
    '/inventory/devices',
    '/settings/reputation',
  ]) {
    await page.goto(path, { waitUntil: 'networkidle' });
    await expect(main, path).toContainText('‹U+202E›txt.exe', { ignoreCase: true });
    await expect(main, path).not.toContainText('\u202E');
    await expect(page.locator('#live'), path).toHaveCount(0);
  }
});
