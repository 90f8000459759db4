import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { exportAlerts } from '../../api/alerts/alerts';
import { createConnector, deleteConnector } from '../../api/connectors/api-keys';
import { MINUTE, toIso } from '../../api/kit/time-range';
import { startRun } from '../../api/live-query/runs';
import * as bell from '../../api/notifications/app-notifications';
import * as api from '../../api/notifications/rules';
import { signIn } from '../../api/session/sessions';
import { alerts, raiseAlert } from '../alerts/alerts';
import { alertsRaised } from '../alerts/raised';
import { sharedBackend } from '../app/test-backend';
import { orgWorld } from '../kit/world';

const received = [];
const smtp = new SMTPServer({
  disabledCommands: ['AUTH', 'STARTTLS'],
  disableReverseLookup: true,
  onRcptTo: ({ address }, _, done) =>
    done(address.startsWith('refused') ? new Error('No such user') : undefined),
  onData: (stream, { envelope }, done) =>
    void text(stream).then(
      (message) => (
        received.push({ to: envelope.rcptTo.map(({ address }) => address), message }),
        done()
      ),
    ),
});
const outside = {};
beforeAll(async () => {
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  outside.smtpUrl = `smtp://127.0.0.1:${smtp.server.address().port}`;
});
afterAll(() => new Promise((resolve) => smtp.close(resolve)));

const server = sharedBackend({ sample: { devices: 12, processes: 100 }, outside });
const call = (route, request = {}) => server.as().call(route, request);
const addRule = (name, more) =>
  call(api.createNotificationRule, { body: { name, trigger: 'SEVERITY', ...more } });
const historyOf = async ({ id }) =>
  (await call(api.searchNotificationHistory, { body: { criteria: { rule_id: [id] } } })).results;
const remove = ({ id }) => call(api.deleteNotificationRule, { params: { rule_id: id } });

const watchlistAlert = () =>
  orgWorld(server.backend.world, server.account().org_key)
    .records.all(alerts)
    .find(({ type }) => type === 'WATCHLIST');

let raised = 0;
async function raise(...changes) {
  const org = orgWorld(server.backend.world, server.account().org_key);
  const model = watchlistAlert();
  await org.transact((records) => {
    for (const change of changes)
      raiseAlert(
        records,
        { ...model, threat_id: 'new', id: `new-${raised++}`, ...change },
        toIso(org.clock.now()),
      );
  });
  // All of them, as evaluating history does.
  await org.announce(alertsRaised, { ids: org.records.all(alerts).map(({ id }) => id) });
  await server.pass(1000);
}

test("alerts raised together make one mail, once, in which a device's text stays text", async () => {
  await server.pass(MINUTE, MINUTE);
  const rule = await addRule('Severe\r\nBcc: thief@example.org', {
    minimum_severity: 8,
    emails: ['SOC@example.com'],
  });
  await raise(
    { severity: 8, reason: '<b>one</b>\r\nX-Forged: yes' },
    { severity: 10 },
    { severity: 7 },
  );
  await raise();
  expect(received).toMatchObject([{ to: ['soc@example.com'] }]);
  const [{ message }] = received;
  expect(message).toContain('Content-Type: text/plain');
  expect(message).toContain('2 alerts');
  expect(message).not.toMatch(/^(?:Bcc|X-Forged):/m);
  expect(await historyOf(rule)).toMatchObject([{ status: 'SENT' }, { status: 'SENT' }]);
  await remove(rule);
});

test('mail that is refused is tried five times, and then shown as failed', async () => {
  const rule = await addRule('Refused', { emails: ['refused@example.com'] });
  await raise({});
  await server.pass(9 * MINUTE, MINUTE);
  expect(await historyOf(rule)).toMatchObject([{ status: 'PENDING' }]);
  await server.pass(2 * MINUTE, MINUTE);
  expect(await historyOf(rule)).toMatchObject([
    { status: 'FAILED', error: 'The mail server refused it.' },
  ]);
  await remove(rule);
});

test('a subscribed key collects what its rules match, once, and cannot be deleted', async () => {
  const { connectorId, apiKey } = await call(createConnector, {
    body: { name: 'Collector', connectorType: 'SIM' },
  });
  const [{ id: watchlist }] = watchlistAlert().watchlists;
  const connector_ids = [connectorId];
  const rules = [
    await addRule('Denied', { trigger: 'POLICY_ACTION', policy_actions: ['DENY'], connector_ids }),
    await addRule('Listed', { trigger: 'WATCHLIST', watchlist_ids: [watchlist], connector_ids }),
  ];
  await raise(
    { sensor_action: 'DENY', watchlists: [] },
    { sensor_action: 'TERMINATE', watchlists: [] },
    {},
  );
  const collect = async () => {
    const headers = { 'X-Auth-Token': `${apiKey}/${connectorId}` };
    return (await (await server.send('GET', api.takeNotifications.path, { headers })).json())
      .notifications;
  };
  expect(await collect()).toMatchObject([
    { type: 'POLICY_ACTION', ruleName: 'Denied' },
    { type: 'THREAT', ruleName: 'Listed' },
  ]);
  expect(await collect()).toEqual([]);

  const params = { connector_id: connectorId };
  await expect(call(deleteConnector, { params })).rejects.toMatchObject({
    status: 409,
    code: 'ALERT_SUBSCRIPTION',
  });
  await Promise.all(rules.map(remove));
  await call(deleteConnector, { params });
});

test.each([
  ['critical alerts', { in_app: true }, 'name'],
  ['Nobody', {}, 'emails'],
  ['Typo', { emails: ['soc@'] }, 'emails'],
  ['No list', { trigger: 'WATCHLIST', watchlist_ids: ['gone'], in_app: true }, 'watchlist_ids'],
  ['No key', { connector_ids: ['NOSUCHKEY1'] }, 'connector_ids'],
])('the rule %s is refused at its field', async (name, more, field) => {
  await expect(addRule(name, more)).rejects.toMatchObject({ details: { field } });
});

test("the bell holds a user's own exports and live queries, until they are dismissed", async () => {
  const browser = server.browser();
  const { username, password } = server.account('analyst');
  const { loginId: login_id } = await browser.call(signIn, { body: { username, password } });
  const list = () => browser.call(bell.listAppNotifications, { params: { login_id } });
  await call(exportAlerts, { body: { format: 'CSV' } });
  expect(await list()).toEqual({ readtime: null, results: [] });

  await browser.call(exportAlerts, { body: { format: 'CSV' } });
  for (const notify_on_finish of [true, false])
    await browser.call(startRun, { body: { sql: 'SELECT 1', notify_on_finish } });
  await server.pass(2000);
  const { results } = await list();
  expect(results).toMatchObject([{ kind: 'LIVE_QUERY' }, { kind: 'EXPORT' }]);
  const { readtime } = await browser.call(bell.markAllRead, { params: { login_id } });
  await browser.call(bell.dismissAppNotification, { params: { login_id, id: results[0].id } });
  expect(await list()).toEqual({ readtime, results: [results[1]] });
  await expect(browser.call(bell.getReadTime, { params: { login_id: 1 } })).rejects.toMatchObject({
    status: 403,
  });
});
