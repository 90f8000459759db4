import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { observationRoutes } from '../../api/investigate/observations';
import { createSandbox } from '../kit/sandbox';
import { prevalenceMachine, prevalenceOf, prevalenceSourceFor } from './lookups.machine';

const holding = (...entitlements) => ({
  permissions: ['org.search.events:READ'],
  entitlements,
  flags: [],
});

test('prevalence counts processes with extended detection, and otherwise observations', () => {
  expect(prevalenceSourceFor(holding('threat-hunter', 'extended-detection'))).toBe('processes');
  const source = prevalenceSourceFor(holding('threat-hunter'));
  const { services, effects } = createSandbox();
  createActor(prevalenceMachine, { input: { services, params: { hash: 'a', source } } })
    .start()
    .stop();
  expect(effects.calls.map(({ route }) => route)).toEqual([observationRoutes.startSearch]);
});

test('a count that times out is taken as 0', () => {
  expect(prevalenceOf({ data: undefined, hasTimedOut: false })).toBeUndefined();
  expect(prevalenceOf({ data: undefined, hasTimedOut: true })).toBe(0);
});
