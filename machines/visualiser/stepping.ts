// Runs a machine as a pure function: no action runs, no actor starts, and no request is sent.
import { getNextTransitions, initialTransition, transition, type AnyMachineSnapshot } from 'xstate';
import { nameOf, SERVER_ERROR, type CatalogueEntry, type SampleEvent } from '../kit/samples';
import { createSandbox, type Sandbox } from '../kit/sandbox';
import { transitionId } from './chart';

export type Subject = Pick<CatalogueEntry, 'machine' | 'samples'>;

/** A way through a machine: where it starts, and the names of the sample events that follow. */
export interface Script {
  start: string;
  steps: string[];
}

export function prepareStart(
  { samples }: Subject,
  name: string,
): { sandbox: Sandbox; input: object } {
  const start = samples.starts[name];
  if (!start) throw new Error(`There is no start named "${name}".`);
  const sandbox = createSandbox(start);
  return { sandbox, input: { services: sandbox.services, ...start.input?.(sandbox) } };
}

export function firstSnapshot(subject: Subject, start: string): AnyMachineSnapshot {
  return initialTransition(subject.machine, prepareStart(subject, start).input)[0];
}

export function nextSnapshot(
  { machine }: Subject,
  from: AnyMachineSnapshot,
  event: SampleEvent,
): AnyMachineSnapshot {
  return transition(machine, from, event)[0];
}

/** Each event, result, failure and timer that the machine would take now. */
export function enabledEvents({ samples }: Subject, snapshot: AnyMachineSnapshot): SampleEvent[] {
  if (snapshot.status !== 'active') return [];
  const types = new Set(getNextTransitions(snapshot).map(({ eventType }) => eventType));
  types.delete('');
  return [...types]
    .flatMap((type) => {
      const sampled = samples.events.filter((event) => event.type === type);
      const bare = type.startsWith('xstate.error.') ? { type, error: SERVER_ERROR } : { type };
      return sampled.length > 0 ? sampled : [bare];
    })
    .filter((event) => snapshot.can(event));
}

export interface Step {
  /** Undefined for the start. */
  event?: SampleEvent;
  snapshot: AnyMachineSnapshot;
}

/** Follows a script as far as the machine allows. */
export function follow(subject: Subject, { start, steps }: Script): Step[] {
  let snapshot = firstSnapshot(subject, start);
  const taken: Step[] = [{ snapshot }];
  for (const name of steps) {
    const event = enabledEvents(subject, snapshot).find((enabled) => nameOf(enabled) === name);
    if (!event) break;
    snapshot = nextSnapshot(subject, snapshot, event);
    taken.push({ event, snapshot });
  }
  return taken;
}

export function scriptAddress(machineId: string, { start, steps }: Script): string {
  const params = new URLSearchParams([['start', start], ...steps.map((step) => ['step', step])]);
  return `/machines/${machineId}?${params.toString()}`;
}

export function readScript({ samples }: Subject, queryString: string): Script {
  const params = new URLSearchParams(queryString);
  const starts = Object.keys(samples.starts);
  const start = starts.find((name) => name === params.get('start')) ?? starts[0] ?? '';
  return { start, steps: params.getAll('step') };
}

/** The transitions that a step's own event selected. */
export function transitionsTaken(steps: readonly Step[], position: number): string[] {
  const [before, event] = [steps[position - 1]?.snapshot, steps[position]?.event];
  return before && event ? before.machine.getTransitionData(before, event).map(transitionId) : [];
}
