import { expect, test } from 'vitest';
import * as api from '../../api/audit/logs';
import { createConnector, regenerateKey, updateConnector } from '../../api/connectors/api-keys';
import { downloadJobFile } from '../../api/jobs/jobs';
import { DAY, toIso } from '../../api/kit/time-range';
import { signIn } from '../../api/session/sessions';
import { refusalOf } from '../access/test-people';
import { sharedBackend } from '../app/test-backend';
import { recordInAuditLog } from './audit-log';

const server = sharedBackend({ sample: { devices: 0, processes: 0 } });

const admin = (route, request = {}) => server.as().call(route, request);
const guess = (username) =>
  refusalOf(server.browser().call(signIn, { body: { username, password: 'wrong' } }));

test('the sample has a burst of guesses, which search and facets find', async () => {
  const body = {
    criteria: { flagged: true, create_time: { range: '-5d' } },
    exclusions: { actor_ip: ['192.0.2.0/24'] },
  };
  expect((await admin(api.searchAuditLog, { body })).num_found).toBe(6);
  const { results } = await admin(api.facetAuditLog, {
    body: { ...body, terms: { fields: ['actor_ip'] } },
  });
  expect(results[0].values).toMatchObject([{ id: '203.0.113.77', total: 6 }]);
});

test('an export holds the matches, and what a stranger typed stays text', async () => {
  await guess('=cmd()@example.com');
  const { job_id } = await admin(api.exportAuditLog, {
    body: { criteria: { actor: ['=cmd()@example.com'] }, format: 'csv' },
  });
  const lines = (await (await admin(downloadJobFile, { params: { job_id } })).text())
    .trim()
    .split('\r\n');
  expect(lines).toHaveLength(2);
  expect(lines[1]).toContain(",'=cmd()@example.com,,Failed to sign in: unknown user,");
});

test('each key has its own queue, from three days before it was made, across a restart', async () => {
  const [one, other] = [await server.withRole('SIEM'), await server.withRole('SIEM')];
  const { results: backlog } = await one.call(api.drainAuditQueue, {});
  const since = toIso(server.clock.now() - 3 * DAY);
  const recent = await admin(api.searchAuditLog, {
    body: {
      time_range: { start: since },
      rows: 1000,
      sort: [{ field: 'create_time', order: 'ASC' }],
    },
  });
  expect(backlog).toEqual(recent.results);
  await server.restart();
  expect((await one.call(api.drainAuditQueue, {})).results).toEqual([]);

  await guess(server.account().username);
  const { notifications } = await one.call(api.drainLegacyAuditQueue, {});
  expect(notifications).toMatchObject([
    {
      loginName: 'admin@example.com',
      orgName: 'Example Works',
      flagged: true,
      eventTime: server.clock.now(),
    },
  ]);
  expect(notifications[0].eventId).toMatch(/^[\da-f]{32}$/);
  expect((await other.call(api.drainAuditQueue, {})).results).toHaveLength(backlog.length + 1);
});

test("changes to keys are worded as collectors' rules expect", async () => {
  const collector = await server.withRole('SIEM');
  await collector.call(api.drainAuditQueue, {});
  const { connectorId: id } = await admin(createConnector, {
    body: { name: 'Key', connectorType: 'SIM' },
  });
  await admin(updateConnector, { params: { connector_id: id }, body: { name: 'Key' } });
  await admin(regenerateKey, { params: { connector_id: id } });
  expect(
    (await collector.call(api.drainAuditQueue, {})).results.map(({ description }) => description),
  ).toEqual([
    `Added API ID ${id} (Key)`,
    `Updated API ID ${id} (Key)`,
    `Regenerated API key for API ID ${id} (Key)`,
  ]);
});

test('a long log is collected in batches, and never reports more than can be paged', async () => {
  const { org_key: orgKey } = server.account('outsider');
  const change = {
    orgKey,
    actor: 'a',
    address: '',
    path: '/',
    description: 'd',
    flagged: false,
    now: server.clock.now(),
  };
  await server.backend.world.store.transact((records) => {
    for (let count = 0; count < 10_001; count++) recordInAuditLog(records.org(orgKey), change);
  });
  const own = server.as('outsider');
  expect(await own.call(api.searchAuditLog, { body: { rows: 0 } })).toMatchObject({
    num_found: 10_000,
    num_matched: 10_001,
  });
  expect((await own.call(api.drainAuditQueue, {})).results).toHaveLength(2500);
  expect((await own.call(api.drainAuditQueue, {})).results[0].id).toBe(2501);
});
