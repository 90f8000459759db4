import { ok } from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import {
  createActor,
  enqueueActions,
  fromPromise,
  SimulatedClock,
  type AnyActor,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type InspectionEvent,
} from 'xstate';
import type { Route } from '../../api/kit/route';
import type { HeldCall, Sandbox } from '../../machines/kit/sandbox';
import { transitionId } from '../../machines/visualiser/chart';
import { prepareStart, type Subject } from '../../machines/visualiser/stepping';

export type Children = 'stand-ins' | 'real children';

type StandIn = Pick<HeldCall, 'resolve' | 'reject'>;

/** A running machine on a simulated clock, in a sandbox, with a record of all that it does. */
export class Stage {
  readonly clock = new SimulatedClock();
  readonly sandbox: Sandbox;
  readonly actor: AnyActor;
  readonly standIns = new Map<string, StandIn>();
  /** The ids of the states entered and of the transitions taken. */
  readonly covered = new Set<string>();
  readonly actionsRun: string[] = [];
  readonly eventsReceived: string[] = [];

  constructor(subject: Subject, start: string, children: Children) {
    const { sandbox, input } = prepareStart(subject, start);
    this.sandbox = sandbox;
    const machine = subject.machine.provide({
      actions: this.recordedActions(subject.machine),
      actors: children === 'stand-ins' ? this.standInActors(subject.machine) : {},
    });
    this.actor = createActor(machine, {
      input,
      clock: this.clock,
      inspect: (event) => this.observe(event),
    });
    // A failure is read from the snapshot. Without a listener it would also be thrown, later.
    this.actor.subscribe({ error: () => undefined });
  }

  get snapshot(): AnyMachineSnapshot {
    return this.actor.getSnapshot() as AnyMachineSnapshot;
  }

  /** Lets every promise that can settle do so. */
  async settle(): Promise<void> {
    await setImmediate();
    if (this.snapshot.status === 'error') throw this.snapshot.error;
  }

  callsTo(route: Route): HeldCall[] {
    return this.sandbox.effects.calls.filter((call) => call.route === route);
  }

  /** The requests to a route that still wait for an answer. */
  pending(route: Route): HeldCall[] {
    return this.callsTo(route).filter(
      ({ isSettled, request }) => !isSettled && !request.signal?.aborted,
    );
  }

  async answer(route: Route, response: unknown): Promise<void> {
    for (const call of this.expectPending(route)) call.resolve(response);
    await this.settle();
  }

  async refuse(route: Route, error: unknown): Promise<void> {
    for (const call of this.expectPending(route)) call.reject(error);
    await this.settle();
  }

  private expectPending(route: Route): HeldCall[] {
    const calls = this.pending(route);
    ok(calls.length > 0, `No request to ${route.method} ${route.path} is waiting.`);
    return calls;
  }

  private observe(inspected: InspectionEvent): void {
    if ((inspected.actorRef as Partial<AnyActor>)._parent) return;
    if (inspected.type === '@xstate.event') this.eventsReceived.push(inspected.event.type);
    if (inspected.type === '@xstate.microstep') {
      for (const transition of inspected._transitions) {
        this.covered.add(transitionId(transition)).add(transition.source.id);
      }
    }
    if (inspected.type === '@xstate.microstep' || inspected.type === '@xstate.snapshot') {
      for (const node of (inspected.snapshot as AnyMachineSnapshot)._nodes)
        this.covered.add(node.id);
    }
  }

  /** Each action is put behind one that notes its name. Inspection would miss the `assign`s. */
  private recordedActions({ implementations }: AnyStateMachine): Record<string, never> {
    const entries = Object.entries(implementations.actions).flatMap(([name, action]) => {
      const recorded = enqueueActions(({ enqueue }, params) => {
        this.actionsRun.push(name);
        enqueue({ type: `${name} itself`, params });
      });
      return [
        [name, recorded],
        [`${name} itself`, action],
      ];
    });
    return Object.fromEntries(entries) as Record<string, never>;
  }

  private standInActors({ implementations }: AnyStateMachine): Record<string, never> {
    const standIn = fromPromise(
      ({ self, signal }) =>
        new Promise((resolve, reject) => {
          const own = { resolve, reject };
          this.standIns.set(self.id, own);
          signal.addEventListener(
            'abort',
            () => this.standIns.get(self.id) === own && this.standIns.delete(self.id),
          );
        }),
    );
    const entries = Object.keys(implementations.actors).map((name) => [name, standIn]);
    return Object.fromEntries(entries) as Record<string, never>;
  }
}
