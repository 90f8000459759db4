import { expect, test } from 'vitest';
import { readView } from '../kit/search-page';
import { createSandbox } from '../kit/sandbox';
import { alertsPage, entitledFacets, regrouped } from './alerts-page';
import { triageStep } from './triage-keys';
import { targetSelection } from './workflow-rules';

const time_range = { start: '2030-01-01T00:00:00.000Z', end: '2030-01-15T00:00:00.000Z' };
const filtered = { ...alertsPage.defaults, query: 'x', exclusions: { severity: ['1'] } };
const targetOf = (definition, mode) =>
  targetSelection({ definition, selection: { mode, ids: ['a', 'b'] }, page: { time_range } });

test('"all" keeps the filters, pins the instants searched, and leaves out what was unticked', () => {
  expect(targetOf(filtered, 'allExcept')).toEqual({
    filters: {
      query: 'x',
      criteria: {},
      exclusions: { severity: ['1'], id: ['a', 'b'] },
      time_range,
    },
  });
});

test('ticked groups stand for their matching alerts, not for every alert of their threats', () => {
  const grouped = { ...filtered, group_results: true };
  expect(targetOf(grouped, 'only')).toEqual({
    filters: {
      query: 'x',
      criteria: { threat_id: ['a', 'b'] },
      exclusions: { severity: ['1'] },
      time_range,
    },
  });
  expect(targetOf(grouped, 'allExcept').filters.exclusions.threat_id).toEqual(['a', 'b']);
});

test.each([
  ['severity', true, 'first_alert_timestamp', 'DESC'],
  ['count', true, 'count', 'ASC'],
  ['count', false, 'backend_timestamp', 'DESC'],
  ['severity', false, 'severity', 'ASC'],
])('a sort by %s, when grouping is %s, becomes %s %s', (asked, isGrouped, field, order) => {
  const address = regrouped(
    { ...alertsPage.defaults, sort: { field: asked, order: 'ASC' } },
    isGrouped,
  );
  expect(readView(createSandbox({ address }).services, alertsPage).definition.sort).toEqual({
    field,
    order,
  });
});

test('facets follow the entitlements', () => {
  const facets = ['severity', 'report_name', 'sensor_action'].map((field) => ({
    field,
    values: [],
  }));
  const shownWith = (held) => entitledFacets(facets, held).map(({ field }) => field);
  expect(shownWith(['threat-hunter'])).toEqual(['severity', 'report_name']);
  expect(shownWith(['endpoint-defense'])).toEqual(['severity', 'sensor_action']);
});

test.each([
  ['j', { currentId: undefined }, { kind: 'focus', id: 'a' }],
  ['j', { isPanelOpen: true }, { kind: 'open', id: 'b' }],
  ['j', { currentId: 'b' }, undefined],
  ['k', {}, undefined],
  ['x', {}, { kind: 'tick', id: 'a' }],
  ['c', {}, { kind: 'change', status: 'CLOSED', id: 'a' }],
  ['c', { hasSelection: true }, { kind: 'change', status: 'CLOSED' }],
  ['c', { currentId: undefined }, undefined],
  ['z', {}, undefined],
])('the key %s, with %o', (key, position, step) => {
  const usual = { ids: ['a', 'b'], currentId: 'a', isPanelOpen: false, hasSelection: false };
  expect(triageStep(key, { ...usual, ...position })).toEqual(step);
});
