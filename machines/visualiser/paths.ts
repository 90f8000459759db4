import { TestModel } from '@xstate/test';
import type { ActorLogic, AnyMachineSnapshot } from 'xstate';
import { nameOf, type SampleEvent } from '../kit/samples';
import { enabledEvents, firstSnapshot, nextSnapshot, type Script, type Subject } from './stepping';

const TRAVERSAL_LIMIT = 30_000;

export interface GeneratedPath extends Script {
  /** The start, as `xstate.init`, and then each event with the state that it leads to. */
  expected: { event: SampleEvent; state: AnyMachineSnapshot }[];
}

/** What two snapshots must agree on to count as the same state. */
export function keyOf({ samples }: Subject, snapshot: AnyMachineSnapshot): string {
  return JSON.stringify([snapshot.value, samples.key?.(snapshot.context)]);
}

/** The shortest path to every distinct step: each sample event, from each state that takes it. */
export function generatePaths(subject: Subject): GeneratedPath[] {
  return Object.keys(subject.samples.starts).flatMap((start) =>
    buildModel(subject, start)
      .getShortestPaths()
      .map(({ steps }) => ({
        start,
        steps: steps.slice(1).map(({ event }) => nameOf(event)),
        expected: steps,
      })),
  );
}

/**
 * `createTestModel` refuses machines that invoke actors or use delays, so the model is built on the
 * machine's pure transition function, where results and timers are ordinary events.
 */
function buildModel(
  subject: Subject,
  start: string,
): TestModel<AnyMachineSnapshot, SampleEvent, unknown> {
  const key = memoise((snapshot: AnyMachineSnapshot) => keyOf(subject, snapshot));
  const known = new Map<string, AnyMachineSnapshot>();
  const canonical = (snapshot: AnyMachineSnapshot): AnyMachineSnapshot => {
    if (snapshot.status === 'error') throw snapshot.error;
    const first = known.get(key(snapshot)) ?? snapshot;
    known.set(key(snapshot), first);
    return first;
  };
  const exits = memoise((snapshot: AnyMachineSnapshot) => {
    const events = enabledEvents(subject, snapshot).filter(
      (event) => subject.samples.allows?.(snapshot, event) ?? true,
    );
    return new Map(
      events.map((event) => [event, canonical(nextSnapshot(subject, snapshot, event))]),
    );
  });

  const logic = {
    getInitialSnapshot: () => canonical(firstSnapshot(subject, start)),
    transition: (snapshot: AnyMachineSnapshot, event: SampleEvent) => exits(snapshot).get(event),
  };
  return new TestModel(logic as unknown as ActorLogic<AnyMachineSnapshot, SampleEvent>, {
    events: (snapshot) => [...exits(snapshot).keys()],
    serializeEvent: nameOf,
    // Keyed on the state alone, a shortest path would skip other transitions into the same state.
    serializeState: (snapshot, event, previous) =>
      [previous && key(previous), event && nameOf(event), key(snapshot)].join(' '),
    traversalLimit: TRAVERSAL_LIMIT,
  });
}

function memoise<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    const value = values.get(key) ?? compute(key);
    values.set(key, value);
    return value;
  };
}
