import { expect, test } from 'vitest';
import { getPolicy, updatePolicy } from '../../api/policies/policies';
import {
  decideRecommendation,
  searchRecommendations,
} from '../../api/recommendations/recommendations';
import { createOverride, getOverride } from '../../api/reputation/overrides';
import { sharedBackend, SMALL_SAMPLE } from '../app/test-backend';

const server = sharedBackend({ sample: SMALL_SAMPLE });
const call = (route, request = {}) => server.as().call(route, request);

const search = async (criteria) =>
  (await call(searchRecommendations, { body: { criteria } })).results;
const decide = ({ recommendation_id }, action, rest = {}, persona = 'admin') =>
  server
    .as(persona)
    .call(decideRecommendation, { params: { recommendation_id }, body: { action, ...rest } });
const rulesOf = async (policy_id) => (await call(getPolicy, { params: { policy_id } })).rules;

test('each is counted from the telemetry, and none would approve a file of the intrusions', async () => {
  const all = await search();
  expect(new Set(all.map(({ new_rule }) => new_rule.override_type ?? 'RULE'))).toEqual(
    new Set(['SHA256', 'CERT', 'IT_TOOL', 'RULE']),
  );
  for (const { query, impact } of all)
    expect((await server.findProcesses(query)).num_found).toBe(impact.event_count);
  expect(JSON.stringify(all)).not.toMatch(/syncsvc|upd\.exe|kworkerd|"Microsoft/);
  const scores = all.map(({ impact }) => impact.impact_score);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
});

test('accepting makes the override, and any other decision removes it', async () => {
  const found = (await search({ policy_type: ['reputation_override'] })).find(
    ({ new_rule }) => new_rule.sha256_hash,
  );
  const hashes = [found.new_rule.sha256_hash];
  for (const [action, status] of [
    ['REJECT', 'REJECTED'],
    ['RESET', 'NEW'],
  ]) {
    const { workflow } = await decide(found, 'ACCEPT', { comment: 'Ours' });
    const params = { override_id: workflow.ref_id };
    expect(await call(getOverride, { params })).toMatchObject({
      ...found.new_rule,
      description: 'Ours',
    });
    expect(await search({ hashes, status: ['NEW'] })).toEqual([]);
    await decide(found, action);
    await expect(call(getOverride, { params })).rejects.toMatchObject({ status: 404 });
    expect(await search({ hashes })).toMatchObject([{ workflow: { status } }]);
  }
  await call(createOverride, { body: { ...found.new_rule, override_list: 'BLACK_LIST' } });
  expect(await search({ hashes })).toEqual([]);
});

test('accepting adds the rule to its targets, and a reset removes only what it added', async () => {
  const [found] = await search({ policy_type: ['sensor_policy'] });
  const before = await rulesOf(found.policy_id);
  const give = (action) =>
    call(updatePolicy, {
      params: { policy_id: 6 },
      body: { rules: [{ ...found.new_rule, action }] },
    });
  const targetPolicyIds = [found.policy_id, 6];

  await expect(decide(found, 'ACCEPT', {}, 'analyst')).rejects.toMatchObject({ status: 403 });
  await give('ALLOW');
  await expect(decide(found, 'ACCEPT', { targetPolicyIds })).rejects.toMatchObject({
    code: 'RULE_CONFLICT',
  });
  expect(await rulesOf(found.policy_id)).toEqual(before);

  await give('DENY');
  await decide(found, 'ACCEPT', { targetPolicyIds });
  expect(await rulesOf(found.policy_id)).toMatchObject([...before, found.new_rule]);
  await decide(found, 'RESET');
  expect([await rulesOf(found.policy_id), await rulesOf(6)]).toMatchObject([
    before,
    [found.new_rule],
  ]);
});
