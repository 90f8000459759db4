// The kit's own checks must be able to fail.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assign, createMachine } from 'xstate';
import { findEntry } from '../../machines/catalogue';
import { readOnlyMachine } from '../../machines/session/read-only.machine';
import { follow, readScript } from '../../machines/visualiser/stepping';
import { models } from '../session/read-only.model';
import { tryMutants } from './mutants';
import { smallestCover } from './smallest-cover';
import { findFaults } from './structure';
import { verify } from './verify';

const [model] = models;

test('a badly shaped machine has each fault named', () => {
  const machine = createMachine({
    initial: 'first',
    states: {
      first: {
        invoke: { src: createMachine({}) },
        after: { 500: 'stuck' },
        on: { GO: { guard: () => true, actions: assign({}), target: 'stuck' } },
      },
      stuck: {},
      island: { on: { 'boat.came': 'first' } },
    },
  });
  expect(findFaults(machine)).toEqual([
    'it has no description',
    'one of its guards is unnamed',
    'one of its actions is unnamed',
    'one of its delays is unnamed',
    'one of its actors is unnamed',
    'the event GO is not written subject.verb',
    'island is unreachable',
    'stuck is a dead end',
  ]);
});

test('an uncovered transition is reported', async () => {
  const neverReadOnly = readOnlyMachine.provide({ guards: { isReadOnly: () => false } });
  await expect(verify({ ...model, invariants: {} }, neverReadOnly)).rejects.toThrow(
    /No path of read-only covers: .*read-only\.mode\.writable on always/,
  );
});

test('a failing path prints its steps, and an address that plays them', async () => {
  const slow = readOnlyMachine.provide({ delays: { checkInterval: 300_001 } });
  const { message } = await verify(model, slow).catch((error) => error);
  expect(message).toContain('checkInterval is longer than 300000 ms');
  expect(message).toMatch(/✗ \d\. xstate\.after\.checkInterval/);

  const address = new URL(/Play it: (.*)/.exec(message)[1]);
  const entry = findEntry(address.pathname.replace('/machines/', ''));
  expect(follow(entry, readScript(entry, address.search)).at(-1).event.type).toMatch(
    /^xstate\.after\.checkInterval/,
  );
});

test('a model that asserts too little lets a mutant survive', async () => {
  const results = await tryMutants({ ...model, invariants: {}, effects: {} });
  expect(results).toContainEqual({ name: 'saveConfirmation is dropped', outcome: 'survived' });
});

test('the smallest cover is as small as exhaustive search finds', () => {
  const items = ['a', 'b', 'c', 'd', 'e', 'f'];
  fc.assert(
    fc.property(fc.array(fc.subarray(items), { minLength: 1, maxLength: 8 }), (sets) => {
      const wanted = [...new Set(sets.flat())];
      const covers = (chosen) => wanted.every((item) => chosen.some((set) => set.includes(item)));
      const subsets = Array.from({ length: 2 ** sets.length }, (_, mask) =>
        sets.filter((__, index) => (mask >> index) & 1),
      );
      const cover = smallestCover(sets, (set) => new Set(set), wanted);
      return (
        covers(cover) &&
        cover.length === Math.min(...subsets.filter(covers).map(({ length }) => length))
      );
    }),
    { seed: 1 },
  );
});
