import { expect, test } from 'vitest';
import { obstacleToContainment } from './containment.machine';
import { draftOfRule, ruleForAlert, valuesOfRule } from './rule-values';
import { queuePage } from './pages';
import { targetSelection, workOpenTo } from './workflow-rules';

test('editing a rule and saving it changes nothing, even what the form does not show', () => {
  const draft = {
    name: 'Patching',
    description: '',
    criteria: { org_key: ['EXAMPLE1'], process_name: ['a.exe', 'b.exe'] },
    exclusions: { org_key: ['EXAMPLE2'], device_policy: ['Servers'] },
    duration_category: '1_YEAR',
  };
  expect(draftOfRule(valuesOfRule({ ...draft, guid: 'rule-1' }))).toEqual(draft);
});

test('a rule from an alert without a report or a process tests its threat, in its customer', () => {
  const alert = { org_key: 'EXAMPLE1', account_name: 'Example', reason: 'USB', threat_id: 'ab' };
  expect(draftOfRule(ruleForAlert(alert)).criteria).toEqual({
    org_key: ['EXAMPLE1'],
    threat_id: ['ab'],
  });
});

test('"all" keeps the filters, the instants that were searched and the rows that were unticked', () => {
  const time_range = { start: '2030-01-01T00:00:00.000Z', end: '2030-01-15T00:00:00.000Z' };
  const list = {
    searchPage: queuePage,
    definition: queuePage.defaults,
    selection: { mode: 'allExcept', ids: ['alert-1'] },
  };
  expect(targetSelection(list, { num_found: 120, time_range })).toEqual({
    filters: {
      query: '',
      criteria: queuePage.defaults.criteria,
      exclusions: { id: ['alert-1'] },
      time_range,
    },
    count: 119,
    isWholeSearch: true,
  });
});

test.each([
  ['UNCLAIMED', undefined, ['CLAIM', 'DETERMINE', 'DETERMINE_AND_CLOSE', 'CLOSE']],
  ['IN_PROGRESS', 'me', ['UNCLAIM', 'DETERMINE', 'DETERMINE_AND_CLOSE', 'CLOSE']],
  ['IN_PROGRESS', 'a colleague', ['UNCLAIM']],
  ['TRIAGE_COMPLETE', 'a colleague', ['REOPEN']],
])('an alert that is %s with %s offers %j', (mdr_workflow_status, assigned_to, offered) => {
  expect(workOpenTo('me', { mdr_workflow_status, mdr_workflow: { assigned_to } })).toEqual(offered);
});

test('a ban needs no consent, and each device action needs its own', () => {
  const obstacles = (permits, data_origin = 'SIMULATED') =>
    ['hash_ban', 'quarantine', 'policy_change'].map((action) =>
      obstacleToContainment(
        action,
        { process_sha256: 'ab', data_origin },
        { quarantined: false },
        { managed_detection_response_permissions: permits },
      ),
    );
  expect(obstacles({ quarantine: true, policy_modification: false })).toEqual([
    undefined,
    undefined,
    'policy',
  ]);
  expect(obstacles({ quarantine: false, policy_modification: true })).toEqual([
    undefined,
    'policy',
    undefined,
  ]);
  expect(obstacles({ quarantine: true, policy_modification: true }, 'IMPORTED')).toEqual([
    undefined,
    'noSensor',
    'noSensor',
  ]);
});
