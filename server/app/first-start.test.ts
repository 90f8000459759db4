import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { searchAlerts } from '../../api/alerts/alerts';
import { searchDevices } from '../../api/inventory/devices';
import { PERSONAS } from '../../api/session/sessions';
import { listWatchlists } from '../../api/watchlists/watchlists';
import { sharedBackend, SMALL_SAMPLE, TEST_NOW } from './test-backend';

const server = sharedBackend({ sample: SMALL_SAMPLE });
const twin = sharedBackend({ sample: SMALL_SAMPLE });
const empty = sharedBackend();

const allAlerts = (from) =>
  from.as().call(searchAlerts, { body: { rows: 10_000, time_range: { range: 'all' } } });

test('credentials.json lists every persona, for its owner alone', () => {
  const path = join(server.folder.path, 'credentials.json');
  const { accounts, org_key, api_token } = JSON.parse(readFileSync(path, 'utf8'));
  expect(accounts.map(({ persona }) => persona)).toEqual([...PERSONAS]);
  expect(accounts[0]).toMatchObject({ org_key, api_token });
  expect(process.platform === 'win32' || (statSync(path).mode & 0o777) === 0o600).toBe(true);
});

test('no password or key is stored as it is', () => {
  const stored = ['users', 'api-keys']
    .map((name) => readFileSync(join(server.folder.path, `records/platform/${name}.json`)))
    .join();
  const { password, api_token } = server.account();
  expect(stored).not.toContain(password);
  expect(stored).not.toContain(api_token.split('/')[0]);
});

test('the same seed gives the same records, and other secrets', async () => {
  expect(await allAlerts(twin)).toEqual(await allAlerts(server));
  expect(twin.account().password).not.toBe(server.account().password);
});

test('the fleet has all six deployment types', async () => {
  const { results } = await server.as().call(searchDevices, { body: {} });
  expect(new Set(results.map(({ deployment_type }) => deployment_type)).size).toBe(6);
});

test("every watchlist detects something, in the past, and each alert's process can be found", async () => {
  const { results } = await allAlerts(server);
  const { results: watchlists } = await server.as().call(listWatchlists, {});
  const fired = new Set(results.flatMap((alert) => alert.watchlists ?? []).map(({ id }) => id));
  expect(watchlists.filter(({ id }) => !fired.has(id))).toEqual([]);
  expect(
    results.filter(({ backend_timestamp }) => Date.parse(backend_timestamp) > TEST_NOW),
  ).toEqual([]);
  const { process_guid, ioc_hit } = results.find((alert) => alert.ioc_hit && !alert.ioc_field);
  expect(
    (await server.findProcesses(`process_guid:${process_guid} AND (${ioc_hit})`)).num_found,
  ).toBe(1);
});

test('the empty sample has an administrator and nothing else', async () => {
  expect(empty.backend.credentials.accounts).toMatchObject([{ persona: 'admin' }]);
  expect((await empty.as().call(searchDevices, { body: {} })).num_found).toBe(0);
});
