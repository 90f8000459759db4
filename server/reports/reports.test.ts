import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY } from '../../api/kit/time-range';
import * as api from '../../api/reports/reports';
import { editOrganisation } from '../../api/support/organisations';
import { alerts } from '../alerts/alerts';
import { sharedBackend } from '../app/test-backend';

const server = sharedBackend({ sample: { devices: 12, processes: 100 } });
const call = (route, request = {}) => server.as().call(route, request);
const countAlerts = () =>
  server.backend.world.store.records.org(server.account().org_key).all(alerts).length;

function outbox() {
  const folder = join(server.folder.path, 'outbox');
  return readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
}

const upload = (html) =>
  server.as('mdr').call(api.uploadReportTemplate, { body: new Blob([html]) });
const sendTest = (persona?) =>
  server.as('mdr').call(api.sendTestReport, {
    body: { email_address: 'me@provider.example', org_key: server.account(persona).org_key },
  });

test("a test report fills the provider's template with the customer's figures, as text", async () => {
  const params = { org_key: server.account().org_key };
  await server
    .as('support')
    .call(editOrganisation, { params, body: { name: '<i>Works</i> {{alerts}}' } });
  await expect(upload('{{alert}}')).rejects.toMatchObject({
    message: expect.stringContaining('{{alert}} is not one of'),
  });
  await expect(upload(`{{${' '.repeat(100_000)}`)).rejects.toMatchObject({ status: 400 });
  await upload('<p>{{ company_name }}: {{alerts}} on {{devices}}</p>');
  expect(await sendTest()).toMatchObject({
    status: 'OUTBOX',
    html: `<p>&#60;i&#62;Works&#60;/i&#62; {{alerts}}: ${countAlerts()} on 12</p>`,
  });
  expect(outbox()).toEqual([expect.stringContaining('To: me@provider.example')]);
  await expect(sendTest('outsider')).rejects.toMatchObject({ status: 403 });
});

test('recipients are kept by address, and sent the report when the month ends', async () => {
  const add = (email_address) => call(api.addRecipient, { body: { email_address } });
  const [, second, third] = [
    await add('Zed@example.com'),
    await add('typo@example.com'),
    await add('gone@example.com'),
  ];
  await expect(add(' zed@example.com')).rejects.toMatchObject({ code: 'ALREADY_A_RECIPIENT' });
  await call(api.changeRecipient, { params: second, body: { email_address: 'board@example.com' } });
  await call(api.removeRecipient, { params: third });
  const { results } = await call(api.searchRecipients, { body: {} });
  expect(results.map(({ email_address }) => email_address)).toEqual([
    'board@example.com',
    'zed@example.com',
  ]);

  await call(api.setReportConfiguration, { body: { includeCompanyNameInReports: false } });
  await server.pass(16 * DAY, 16 * DAY);
  expect(outbox()).toHaveLength(1);
  await server.pass(DAY, DAY);
  const monthly = outbox().filter((mail) => mail.includes('2030-01-01 to 2030-01-31'));
  expect(monthly).toHaveLength(2);
  expect(monthly[0]).toContain(`your organisation: ${countAlerts()} on 12`);
});
