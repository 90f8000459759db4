import { StateMachine, type AnyStateMachine } from 'xstate';
import type { Model } from './model';
import { verify } from './verify';

export interface Mutant {
  name: string;
  machine: AnyStateMachine;
}

export interface MutantResult {
  name: string;
  outcome: 'caught' | 'survived' | 'equivalent';
}

const MAX_MICROSTEPS = 100;

type Delay = number | ((...args: unknown[]) => number);

/** The machine with one thing wrong: a guard forced, an action dropped or a delay off by 1 ms. */
export function mutantsOf(machine: AnyStateMachine): Mutant[] {
  const { guards, actions, delays } = machine.implementations;
  // A forced guard can make two `always` transitions chase each other for ever.
  const config = { ...machine.config, options: { maxIterations: MAX_MICROSTEPS } };
  const bounded: AnyStateMachine = new StateMachine(config, machine.implementations);
  const mutant = (name: string, change: Parameters<AnyStateMachine['provide']>[0]): Mutant => ({
    name,
    machine: bounded.provide(change),
  });
  return [
    ...Object.keys(guards).flatMap((guard) =>
      [true, false].map((value) =>
        mutant(`${guard} is always ${value}`, { guards: { [guard]: () => value } }),
      ),
    ),
    ...Object.keys(actions).map((action) =>
      mutant(`${action} is dropped`, { actions: { [action]: () => undefined } }),
    ),
    ...Object.entries(delays as Record<string, Delay>).flatMap(([name, delay]) =>
      [-1, 1].map((shift) => {
        const shifted = (...args: unknown[]): number =>
          (typeof delay === 'number' ? delay : delay(...args)) + shift;
        return mutant(`${name} is 1 ms ${shift > 0 ? 'longer' : 'shorter'}`, {
          delays: { [name]: shifted },
        });
      }),
    ),
  ];
}

/** Paths are generated again from each mutant, as they would be after a real edit. */
export async function tryMutants(model: Model): Promise<MutantResult[]> {
  // A model that fails anyway would appear to catch everything.
  await verify(model);
  const results: MutantResult[] = [];
  for (const { name, machine } of mutantsOf(model.machine)) {
    const survival = model.equivalents?.[name] ? 'equivalent' : 'survived';
    const outcome = await verify(model, machine).then(
      () => survival,
      () => 'caught' as const,
    );
    results.push({ name, outcome });
  }
  return results;
}
