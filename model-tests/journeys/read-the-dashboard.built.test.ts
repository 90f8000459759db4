import { test } from 'vitest';
import { getAlertHistogram } from '../../api/alerts/alerts';
import { listThreatNotices } from '../../api/dashboard/reference';
import { expect, expectAccessible, sharedBrowser } from '../kit/browser/browser';
import { sharedServer } from '../kit/browser/built-server';
import { holdRequests, release } from '../kit/browser/held-requests';
import { button } from '../kit/browser/steps';

const server = sharedServer();
const openPage = sharedBrowser(server);

const widget = (page, name) => page.getByRole('region', { name, exact: true });

/** The last number in a link's name is what it counts. */
async function expectSameCount(page, link) {
  const name = (await link.getAttribute('aria-label')) ?? (await link.innerText());
  const [count] = name.match(/\d[\d,]*/g).slice(-1);
  expect(count, name).not.toBe('0');
  await link.click();
  await expect(page.locator('main strong[aria-live]').first(), name).toHaveText(
    new RegExp(`^${count} `),
  );
  await page.goBack();
}

test('every widget opens a list that shows the same number', async () => {
  const page = await openPage('admin');
  // The sample is younger than this, so nothing leaves the window during the test.
  await page.goto('/?s[searchWindow]=-1M');
  const linkOf = (name, options) => widget(page, name).getByRole('link', options).first();
  const first = [
    'Alerts',
    'Prevented actions',
    'Top devices',
    'Top reports',
    'Top users',
    'Top ATT&CK techniques',
    'Attack indicators',
    'Processes by reputation',
    'Threat intelligence',
    'Compute resources',
  ];
  for (const name of first) await expectSameCount(page, linkOf(name));
  await expectSameCount(page, linkOf('Device status', { name: 'Endpoints, Inactive' }));
  await expectSameCount(page, linkOf('Vulnerabilities', { name: 'Critical, Active' }));
  await expectSameCount(page, linkOf('Vulnerabilities', { name: 'Important, Devices' }));

  await page.getByRole('checkbox', { name: 'Group by threat' }).click();
  await expectSameCount(page, linkOf('Alerts', { name: /^[\d,]+ threats$/ }));
  await expectSameCount(page, linkOf('Alerts', { name: /: [1-9]\d* threats$/ }));
  await expect(widget(page, 'Getting started')).toContainText('5 of 6 done');
});

test('a widget fails and retries alone, and MALFORMED_JSON resets the filters', async () => {
  const page = await openPage('analyst');
  await holdRequests(page, [listThreatNotices, getAlertHistogram]);
  await page.goto('/?s[searchWindow]=-1w');
  await release(page, listThreatNotices, { failWith: 500 });
  await expect(widget(page, 'Top devices').getByRole('link')).toHaveCount(10);
  await button(widget(page, 'Threat intelligence'), 'Try again').click();
  await release(page, listThreatNotices);
  await expect(widget(page, 'Threat intelligence').getByRole('link')).toHaveCount(10);

  await release(page, getAlertHistogram, { failWith: 400, code: 'MALFORMED_JSON' });
  await expect(page.getByLabel('Time range')).toHaveValue('-2w');
  await expect(page).toHaveURL('/');
});

test('widgets are dragged, resized, removed and added, and stay so', async () => {
  const page = await openPage('analyst', { colorScheme: 'dark' });
  const placeOf = (id) =>
    page.evaluate(
      (i) => JSON.parse(localStorage.persistence).dashboardLayout?.find((item) => item.i === i),
      id,
    );
  async function drag(name, dx, dy) {
    await button(page, name).hover();
    const { x, y, width, height } = await button(page, name).boundingBox();
    await page.mouse.down();
    await expect(page.locator('[data-held="true"]')).toHaveCount(1);
    await page.mouse.move(x + width / 2 + dx, y + height / 2 + dy);
    await page.mouse.up();
  }
  await page.goto('/');
  await button(page, 'Customise').click();
  await drag('Move Vulnerabilities', -710, 0);
  await drag('Resize Vulnerabilities', 90, 60);
  await button(page, 'Resize Vulnerabilities').press('ArrowRight');
  await button(page, 'Remove Top devices').click();
  await expect
    .poll(() => placeOf('vulnerabilities'))
    .toEqual({ h: 6, w: 6, i: 'vulnerabilities', x: 0, y: 0 });
  await expectAccessible(page);

  await page.reload();
  await expect(
    page
      .getByRole('heading', { level: 2 })
      .filter({ hasText: /^(Vulnerabilities|Alerts|Top devices)$/ }),
  ).toHaveText(['Vulnerabilities', 'Alerts']);
  await button(page, 'Customise').click();
  await button(page, 'Add widget').click();
  await page.getByRole('menuitem', { name: 'Top devices' }).click();
  await button(page, 'Done').click();
  await expect(widget(page, 'Top devices').getByRole('link')).toHaveCount(10);
});
