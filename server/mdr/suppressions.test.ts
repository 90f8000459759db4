import { expect, test } from 'vitest';
import { DAY } from '../../api/kit/time-range';
import {
  countRuleHits,
  createRule,
  deleteRule,
  DURATIONS,
  facetRules,
  getRule,
  searchRules,
  setRuleStatus,
  updateRule,
} from '../../api/mdr/suppressions';
import { alertsRaised } from '../alerts/raised';
import { sharedBackend } from '../app/test-backend';
import { orgWorld } from '../kit/world';
import { arrive } from '../watchlists/test-arrivals';
import { TestProvider } from './test-provider';

const server = sharedBackend({ sample: { devices: 12, processes: 100 } });
const provider = new TestProvider(server);

const draftFor = (device, rest = {}) => ({
  name: `Quiet ${device}`,
  criteria: { device_name: [device] },
  duration_category: '24_HOURS',
  ...rest,
});
const create = (body) => provider.api.call(createRule, { body });
const setStatus = (rule_ids, status) =>
  provider.api.call(setRuleStatus, { body: { rule_ids, status } });
const hitsOf = async (id) =>
  (await provider.api.call(countRuleHits, { body: { rule_ids: [id] } })).results[0];

async function raiseOn(device_name, rest = {}) {
  const [guid] = await arrive(server, {
    process_name: 'c:\\tools\\psexec.exe',
    device_name,
    ...rest,
  });
  return (await provider.find(`process_guid:${guid}`))[0];
}
const statusOn = async (...args) => (await raiseOn(...args)).mdr_workflow_status;

test('a rule closes arriving alerts that match it, once, and leaves the customer’s own open', async () => {
  const earlier = await raiseOn('lab-1');
  server.clock.advance(1);
  const { guid } = await create(draftFor('lab-1', { exclusions: { process_username: ['guest'] } }));
  const suppressed = await raiseOn('lab-1');
  expect(suppressed).toMatchObject({
    mdr_workflow: { status: 'TRIAGE_COMPLETE', changed_by_rule_id: guid },
    mdr_determination_value: 'NOT_REVIEWED',
    workflow: { status: 'OPEN' },
  });
  expect(await statusOn('lab-2')).toBe('UNCLAIMED');
  expect(await statusOn('lab-1', { process_username: ['guest'] })).toBe('UNCLAIMED');

  await orgWorld(server.backend.world, earlier.org_key).announce(alertsRaised, {
    ids: [earlier.id, suppressed.id],
  });
  expect(await hitsOf(guid)).toMatchObject({
    sevenDaysHitCount: 1,
    totalHitCount: 1,
    last_hit_time: suppressed.backend_timestamp,
  });
});

test('a rule expires on the clock, and enabling it starts its duration again', async () => {
  const { guid } = await create(draftFor('lab-3'));
  server.clock.advance(DAY - 1);
  expect(await statusOn('lab-3')).toBe('TRIAGE_COMPLETE');
  server.clock.advance(1);
  expect(await statusOn('lab-3')).toBe('UNCLAIMED');
  expect((await provider.api.call(getRule, { params: { rule_id: guid } })).status).toBe('EXPIRED');

  server.clock.advance(7 * DAY);
  await setStatus([guid], 'ACTIVE');
  expect(await statusOn('lab-3')).toBe('TRIAGE_COMPLETE');
  expect(await hitsOf(guid)).toMatchObject({ sevenDaysHitCount: 1, totalHitCount: 2 });
});

test('the six durations end when they say', async () => {
  const days = [];
  for (const duration_category of DURATIONS) {
    const { expire_time, create_time } = await create(draftFor('lab-4', { duration_category }));
    days.push(expire_time && (Date.parse(expire_time) - Date.parse(create_time)) / DAY);
  }
  expect(days).toEqual([1, 7, 30, 180, 365, null]);
});

test('disabling, editing and deleting each change what is suppressed', async () => {
  const { guid } = await create(draftFor('lab-5'));
  const params = { rule_id: guid };
  await expect(setStatus([guid, 'no-such-rule'], 'DISABLED')).rejects.toMatchObject({
    status: 404,
  });
  expect(await statusOn('lab-5')).toBe('TRIAGE_COMPLETE');
  await setStatus([guid], 'DISABLED');
  expect(await statusOn('lab-5')).toBe('UNCLAIMED');
  const { results } = await provider.api.call(facetRules, {
    body: { query: 'lab-5', terms: { fields: ['status'] } },
  });
  expect(results[0].values).toMatchObject([{ id: 'DISABLED', total: 1 }]);

  await provider.api.call(updateRule, { params, body: draftFor('lab-6', { status: 'ACTIVE' }) });
  expect([await statusOn('lab-5'), await statusOn('lab-6')]).toEqual([
    'UNCLAIMED',
    'TRIAGE_COMPLETE',
  ]);
  await provider.api.call(deleteRule, { params });
  expect(await statusOn('lab-6')).toBe('UNCLAIMED');
  expect(
    (await provider.api.call(searchRules, { body: { criteria: { id: [guid] } } })).num_found,
  ).toBe(0);
});

test('a rule reaches only the customers that it names, while they are managed', async () => {
  const { org_key } = server.account();
  const [{ org_key: clinic }] = await provider.find('account_name:clinic');
  await create(draftFor('', { criteria: { device_name: ['lab-7'], org_key: [clinic] } }));
  expect(await statusOn('lab-7')).toBe('UNCLAIMED');

  const { guid } = await create(draftFor('lab-8'));
  await provider.whileChanged(org_key, { providerKeys: [] }, async () => {
    await raiseOn('lab-8');
  });
  expect((await hitsOf(guid)).totalHitCount).toBe(0);
});

test('a rule that would match more than it says is refused', async () => {
  for (const [criteria, status] of [
    [{}, 400],
    [{ org_key: [server.account().org_key] }, 400],
    [{ device_name: [] }, 400],
    [{ device_name: ['lab'], devise_name: ['lab'] }, 400],
    [{ severity: ['high'] }, 400],
    [{ device_name: ['lab'], org_key: [server.account('outsider').org_key] }, 403],
  ]) {
    await expect(create(draftFor('', { criteria }))).rejects.toMatchObject({ status });
  }
});
