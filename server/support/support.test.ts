import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { searchAlerts } from '../../api/alerts/alerts';
import { searchAuditLog } from '../../api/audit/logs';
import * as entitled from '../../api/entitlements/entitlements';
import {
  listExecutions,
  searchExecutions,
  startExecution,
} from '../../api/entitlements/executions';
import { listEntitledFeatures } from '../../api/entitlements/features';
import { DAY, HOUR } from '../../api/kit/time-range';
import { startRun } from '../../api/live-query/runs';
import { openLiveSession } from '../../api/live-response/sessions';
import { listPolicies } from '../../api/policies/policies';
import { EVERYTHING } from '../../api/query/condition';
import { listKits } from '../../api/sensors/kits';
import { listFeatureFlags } from '../../api/session/rights';
import { checkSession, signIn } from '../../api/session/sessions';
import * as settings from '../../api/support/configuration';
import { deprovision, getDeprovisionStatus } from '../../api/support/deprovision';
import * as engine from '../../api/support/engine';
import * as orgs from '../../api/support/organisations';
import { alerts } from '../alerts/alerts';
import { sharedBackend } from '../app/test-backend';
import { readProfile } from '../fleet/profiles';
import { devices } from '../inventory/devices';
import { orgWorld } from '../kit/world';

const server = sharedBackend({ sample: { devices: 20, processes: 400 } });
const support = (route, sent = {}) => server.as('support').call(route, sent);
const of = (org_key, route, sent = {}) => support(route, { params: { org_key }, ...sent });
const keyOf = (persona?) => server.account(persona).org_key;
const worldOf = (key) => orgWorld(server.backend.world, key);
const countProcesses = (key) => worldOf(key).telemetry.processes.count(EVERYTHING);

function add(word, more = {}) {
  const domain = `${word}.example`;
  const person = { email: `admin@${domain}`, first_name: 'First', last_name: 'Administrator' };
  return support(orgs.addOrganisation, {
    body: { name: `Example ${word}`, domain, ...person, ...more },
  });
}

async function signedIn({ email: username, password }) {
  const browser = server.browser();
  await browser.call(signIn, { body: { username, password } });
  return browser;
}

/** Makes a request, and gives it as it ended. */
async function request(org_key, operation, product_id, more = {}) {
  await support(startExecution, { body: { org_key, operation, product_id, ...more } });
  await server.pass(2000);
  return (await support(listExecutions, { org: org_key })).results[0];
}

const featuresOf = async (org) =>
  (await support(listEntitledFeatures, { org })).features.map(({ feature_id }) => feature_id);

describe('organisations', () => {
  test('a new one has a default policy, and an administrator who can sign in', async () => {
    const created = await add('bakery');
    expect(created).toMatchObject({
      mode: 'TRIAL',
      status: 'ACTIVE',
      entitlements: [],
      devices: 0,
    });
    const admin = await signedIn(created);
    expect(JSON.stringify(await admin.call(listPolicies, { org: created.org_key }))).toContain(
      'Standard',
    );
    await expect(admin.call(listPolicies, { org: keyOf() })).rejects.toMatchObject({ status: 403 });
    expect((await of(created.org_id, orgs.getOrganisationIdentity)).users).toMatchObject([
      { email: created.email },
    ]);
  });

  test.each([
    [{ domain: 'EXAMPLE.com' }, 'COMPANY_ALREADY_REGISTERED', 'domain'],
    [{ email: 'admin@example.com' }, 'EMAIL_IN_USE', 'email'],
    [{ domain: 'no domain' }, 'INVALID_REQUEST', 'domain'],
  ])('%j is refused at its field', async (more, code, field) => {
    await expect(add('other', more)).rejects.toMatchObject({ code, details: { field } });
  });

  test('an edit reaches both logs, and cannot take another’s domain', async () => {
    const { org_key, org_id } = await add('florist');
    await support(orgs.editNamedOrganisation, { body: { org_id, name: 'Example Flowers' } });
    await expect(
      of(org_key, orgs.editOrganisation, { body: { domain: 'example.com' } }),
    ).rejects.toMatchObject({ status: 409 });
    for (const org of [org_key, keyOf('support')]) {
      const { results } = await support(searchAuditLog, { org, body: { query: 'Flowers' } });
      expect(results).toMatchObject([{ description: 'Edited an organisation: Example Flowers' }]);
    }
  });

  test('a provider sees a customer exactly while it is delegated, and changes nothing', async () => {
    const { org_key } = await add('garage');
    const provider = server.as('mdr');
    const params = { org_key, provider_org: keyOf('mdr') };
    const found = async () =>
      (await provider.call(orgs.searchOrganisations, { body: { query: 'garage' } })).num_found;
    await of(org_key, orgs.assignProvider, { body: params });
    expect(await found()).toBe(1);
    await expect(provider.call(orgs.editOrganisation, { params, body: {} })).rejects.toMatchObject({
      status: 403,
    });
    await support(orgs.removeProvider, { params });
    expect(await found()).toBe(0);
    for (const route of [orgs.getOrganisation, orgs.listEntitlementsOf])
      await expect(provider.call(route, { params })).rejects.toMatchObject({ status: 403 });
    await expect(
      of(org_key, orgs.assignProvider, { body: { provider_org: keyOf() } }),
    ).rejects.toMatchObject({ code: 'INVALID_DELEGATION' });
  });
});

describe('entitlements', () => {
  test('a product opens its routes, until the end of its last day', async () => {
    const created = await add('school');
    const { org_key } = created;
    const search = () =>
      server.findProcesses('*:*', {
        call: (route, sent) => support(route, { ...sent, org: org_key }),
      });
    await expect(search()).rejects.toMatchObject({ code: 'NOT_ENTITLED' });

    const today = new Date(server.clock.now()).toISOString().slice(0, 10);
    expect(await request(org_key, 'REGISTER', 'threat-hunter', { end_date: today })).toMatchObject({
      status: 'SUCCESS',
    });
    await expect(search()).resolves.toBeDefined();
    const lastMoment = Date.parse(`${today}T23:59:59.999Z`);
    await server.pass(lastMoment - server.clock.now(), DAY);
    expect(await featuresOf(org_key)).toEqual(['threat-hunter']);
    await server.pass(1);
    await expect(search()).rejects.toMatchObject({ code: 'NOT_ENTITLED' });

    await request(org_key, 'REENTITLE', 'threat-hunter', { entitlement_id: 1 });
    expect(await featuresOf(org_key)).toEqual(['threat-hunter']);
    await support(entitled.deactivateEntitlement, { params: { org_key, id: 1 } });
    const own = await (await signedIn(created)).call(entitled.listEntitlements, { org: org_key });
    expect(own.results).toMatchObject([{ status: 'INACTIVE' }]);
    expect(await featuresOf(org_key)).toEqual([]);
  });

  test('requests go one at a time, and one that cannot be met fails with its reason', async () => {
    const { org_key } = await add('library');
    expect(await request(org_key, 'ENTITLE', 'threat-hunter')).toMatchObject({
      error_code: 'NOT_REGISTERED',
    });
    const body = { org_key, operation: 'REGISTER', product_id: 'threat-hunter' };
    await support(startExecution, { body });
    await expect(support(startExecution, { body })).rejects.toMatchObject({
      code: 'REQUEST_IN_PROGRESS',
    });
    await server.pass(2000);
    expect(await request(org_key, 'ENTITLE', 'threat-hunter')).toMatchObject({
      status: 'FAILED',
      error_code: 'ALREADY_ENTITLED',
    });
    const criteria = { org_key: [org_key], status: ['FAILED'] };
    expect((await support(searchExecutions, { body: { criteria } })).num_found).toBe(2);

    const dates = { begin_date: '2031-01-02', end_date: '2031-01-01' };
    await expect(request(org_key, 'ENTITLE', 'endpoint-defense', dates)).rejects.toMatchObject({
      details: { field: 'end_date' },
    });
    await expect(request(org_key, 'ENTITLE', 'data-retention')).rejects.toMatchObject({
      details: { field: 'retention_days' },
    });
  });

  test.each([
    ['hotel', { mode: 'PAID', action: 'START' }, { mode: 'PAID', entitlements: ['threat-hunter'] }],
    ['cinema', { mode: 'TRIAL', action: 'END' }, { status: 'TRIAL_ENDED', entitlements: [] }],
  ])('the trial of the %s ends with %j', async (word, body, outcome) => {
    const { org_key } = await add(word);
    await request(org_key, 'REGISTER', 'threat-hunter', { eval: true });
    expect(await of(org_key, orgs.changeContract, { body })).toMatchObject(outcome);
    await expect(of(org_key, orgs.changeContract, { body })).rejects.toMatchObject({ status: 409 });
  });
});

describe('configuration', () => {
  const own = (route, sent = {}) => server.as().call(route, sent);

  test("an organisation's own flag overrides the global one", async () => {
    const set = (enabled) => ({ body: { uifeatureData: [{ name: 'public-cloud', enabled }] } });
    const isOn = async () =>
      (await own(listFeatureFlags)).uifeatureData.find(({ name }) => name === 'public-cloud')
        .enabled;
    await support(settings.setGlobalFlags, set(false));
    expect(await isOn()).toBe(false);
    await of(keyOf(), settings.setOrganisationFlags, set(true));
    expect(await isOn()).toBe(true);
    await of(keyOf(), settings.setOrganisationFlags, set(null));
    expect(await isOn()).toBe(false);
  });

  test('published kits are what it can install, and macOS has no 3.x', async () => {
    const publish = (kitIds) => of(keyOf(), settings.publishKits, { body: { kitIds } });
    await expect(publish({ WINDOWS: [], MAC: ['MAC-3.9.2'] })).rejects.toMatchObject({
      code: 'UNKNOWN_KIT',
    });
    await publish({ MAC: ['MAC-4.2.0'] });
    const { publishedKits } = await own(listKits, { query: {} });
    expect(Object.keys(publishedKits.MAC)).toEqual(['4.2.0']);
    expect(Object.keys(publishedKits.WINDOWS)).toHaveLength(3);
  });

  test('a canary file lies on Windows devices until it is deleted', async () => {
    function upload(name, content = 'decoy') {
      const body = new FormData();
      body.set('file', new File([content], name));
      return of(keyOf(), settings.uploadCanaryFile, { body });
    }
    const { records } = worldOf(keyOf());
    const onDevice = () =>
      readProfile(records, records.get(devices, 1), 'files').filter(
        ({ path }) => /budget/i.test(path) && path.includes('public'),
      );
    await upload('Budget.xlsx');
    expect((await upload('budget.xlsx', 'longer decoy')).files).toMatchObject([{ size: 12 }]);
    expect(onDevice()).toMatchObject([{ size: 12 }]);
    await expect(upload('a:b.txt')).rejects.toMatchObject({ code: 'INVALID_FILE' });
    await expect(upload('empty.txt', '')).rejects.toMatchObject({ code: 'INVALID_FILE' });
    await of(keyOf(), settings.deleteCanaryFiles, { query: { name: 'BUDGET.xlsx' } });
    expect(onDevice()).toEqual([]);
  });

  test('internal settings take effect, and a stale save is a conflict', async () => {
    await expect(of(keyOf(), settings.getInternalSettings)).rejects.toMatchObject({
      status: 404,
      code: settings.NO_SETTINGS_YET,
    });
    const body = { version: 0, telemetry: true, live_response: false, live_query: false };
    await of(keyOf(), settings.saveInternalSettings, { body });
    await expect(of(keyOf(), settings.saveInternalSettings, { body })).rejects.toMatchObject({
      status: 409,
    });
    await expect(own(openLiveSession, { body: { device_id: 1 } })).rejects.toMatchObject({
      code: 'LIVE_RESPONSE_DISABLED',
    });
    await expect(own(startRun, { body: { sql: 'SELECT 1' } })).rejects.toMatchObject({
      code: 'LIVE_QUERY_DISABLED',
    });
  });

  test('a replay raises again only what is missing', async () => {
    const org = worldOf(keyOf());
    const before = await of(keyOf(), engine.getEngineDetails);
    await org.transact((records) =>
      records.remove(alerts, records.all(alerts).find(({ type }) => type === 'WATCHLIST').id),
    );
    await of(keyOf(), engine.startReplay, { body: { hours: 720 } });
    await server.pass(1);
    expect((await of(keyOf(), engine.listReplays)).results).toMatchObject([
      { status: 'SUCCESS', alerts: 1 },
    ]);
    expect((await of(keyOf(), engine.getEngineDetails)).alerts).toBe(before.alerts);
  });

  test('retention expires simulated telemetry, and never what was imported', async () => {
    const device_timestamp = new Date(server.clock.now() - 400 * DAY).toISOString();
    await worldOf(keyOf()).telemetry.write({
      processes: [
        { process_guid: 'old', device_timestamp, data_origin: 'IMPORTED', import_id: [1] },
      ],
    });
    const [all, others] = [await countProcesses(keyOf()), await countProcesses(keyOf('outsider'))];
    const choose = async (id) => (
      await of(keyOf(), settings.setRetention, { body: { id } }),
      server.pass(1)
    );
    await request(keyOf(), 'ENTITLE', 'data-retention', { custom_attr: { retention_days: 20 } });
    await choose('short');
    expect(await countProcesses(keyOf())).toBe(all);

    await support(entitled.deactivateEntitlement, { params: { org_key: keyOf(), id: 5 } });
    await choose('short');
    expect(await countProcesses(keyOf())).toBeLessThan(all * 0.7);
    await server.pass(8 * DAY, 8 * DAY);
    await choose('short');
    expect(await countProcesses(keyOf())).toBe(1);
    expect(await countProcesses(keyOf('outsider'))).toBe(others);
  });
});

describe('deprovisioning', () => {
  const operate = (key, operation, wait_seconds = 3600) =>
    of(key, deprovision, { body: { operation, wait_seconds } });

  test('can be cancelled during the wait, and after it leaves nothing but other organisations', async () => {
    const created = await add('doomed');
    const { org_key } = created;
    await of(org_key, orgs.loadSampleData, { body: {} });
    await server.pass(1);
    expect(await of(org_key, orgs.getOrganisation)).toMatchObject({
      devices: 30,
      sample_load: { status: 'SUCCESS' },
    });
    await expect(of(org_key, orgs.loadSampleData, { body: {} })).rejects.toMatchObject({
      code: 'ORGANISATION_NOT_EMPTY',
    });
    const [own, others] = [await countProcesses(org_key), await countProcesses(keyOf('outsider'))];
    await expect(of(org_key, getDeprovisionStatus)).rejects.toMatchObject({
      status: 404,
      code: 'DEREGISTRATION_NOTFOUND',
    });

    await operate(org_key, 'deregister-wait');
    await server.pass(HOUR - 1, HOUR);
    await operate(org_key, 'deregister-cancel');
    await server.pass(HOUR, HOUR);
    const admin = await signedIn(created);
    expect((await admin.call(searchAlerts, { org: org_key, body: {} })).num_found).toBeGreaterThan(
      0,
    );
    expect(await countProcesses(org_key)).toBe(own);

    await operate(org_key, 'deregister-wait', 5);
    await server.restart();
    await server.pass(5000);
    expect((await of(org_key, getDeprovisionStatus)).status).toBe('REMOVING');
    await expect(admin.call(checkSession, {})).rejects.toMatchObject({ status: 401 });
    await expect(operate(org_key, 'deregister-cancel')).rejects.toMatchObject({
      code: 'NOT_WAITING',
    });

    await server.pass(1000);
    await server.restart();
    expect(await of(org_key, getDeprovisionStatus)).toMatchObject({
      status: 'DEPROVISIONED',
      execution_status: 'SUCCESS',
    });
    await expect(signedIn(created)).rejects.toMatchObject({ status: 401 });
    await expect(of(org_key, orgs.getOrganisation)).rejects.toMatchObject({ status: 404 });
    expect([await countProcesses(org_key), await countProcesses(keyOf('outsider'))]).toEqual([
      0,
      others,
    ]);
    const folder = join(server.folder.path, 'records/orgs', org_key);
    const left = readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith('.json'))
      .flatMap((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')).entries);
    expect(left).toEqual([]);
    expect(existsSync(join(server.folder.path, 'files', org_key))).toBe(false);
  });

  test("stops the organisation's keys", async () => {
    await operate(keyOf('outsider'), 'deregister-wait', 0);
    await server.pass(2000);
    await expect(server.as('outsider').call(listPolicies, {})).rejects.toMatchObject({
      status: 401,
    });
  });

  test('fails for a provider with customers, and is refused for support itself', async () => {
    await operate(keyOf('mdr'), 'deregister-wait', 0);
    await server.pass(2000);
    expect(await of(keyOf('mdr'), getDeprovisionStatus)).toMatchObject({
      execution_status: 'FAILED',
      error_code: 'HAS_CUSTOMERS',
    });
    expect(
      (await server.as('mdr').call(orgs.listOrganisations, { query: {} })).results,
    ).toHaveLength(3);
    await expect(operate(keyOf('support'), 'deregister-wait')).rejects.toMatchObject({
      status: 409,
    });
  });
});
