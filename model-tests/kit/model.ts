// A machine is its own oracle: paths generated from a wrong machine pass. A model adds what must
// be true of it, written from the requirements and not from the chart.
import type { AnyMachineSnapshot, AnyStateMachine, SnapshotFrom } from 'xstate';
import type { AnyRequest } from '../../api/kit/client';
import type { Route } from '../../api/kit/route';
import type { SampleEvent } from '../../machines/kit/samples';
import type { Effects } from '../../machines/kit/sandbox';
import type { Services } from '../../machines/kit/services';
import type { Stage } from './stage';

/** One step of a path, as it really went. For the start, `before` and `after` are the same. */
export interface Step<Snapshot = AnyMachineSnapshot> {
  start: string;
  event: SampleEvent & Record<string, unknown>;
  before: Snapshot;
  after: Snapshot;
  /** What this step did to the world. */
  did: Effects;
  services: Services;
  /** The requests that this step sent to a route. There are none while children are stand-ins. */
  sent(route: Route): AnyRequest[];
}

export type Check<Snapshot> = (step: Step<Snapshot>, stage: Stage) => void;

/** Brings an event about through the real children, by playing the server or the user. */
export type Cause = (
  stage: Stage,
  event: SampleEvent & Record<string, unknown>,
) => void | Promise<void>;

export interface ModelOf<Snapshot> {
  /** Checked after every step, with real children and with stand-ins. */
  invariants: Record<string, Check<Snapshot>>;
  /** For every named action, what must be true after a step in which it ran. */
  effects: Record<string, Check<Snapshot>>;
  /** For every named delay, its exact length in milliseconds. */
  delays?: Record<string, (snapshot: Snapshot, start: string) => number>;
  /** By invoked actor's id, for its result and failure; and by type, for events that children send. */
  causes?: Record<string, Cause>;
  /** Checked after every step with real children: the requests that they send. */
  wiring?: Record<string, Check<Snapshot>>;
  /** Checked once the machine has been stopped at the end of each path, with real children. */
  afterStop?: (stage: Stage) => void | Promise<void>;
  /** Mutants that behave as the machine does, each with the reason. */
  equivalents?: Record<string, string>;
}

export interface Model extends ModelOf<AnyMachineSnapshot> {
  machine: AnyStateMachine;
}

export function defineModel<Machine extends AnyStateMachine>(
  machine: Machine,
  model: ModelOf<SnapshotFrom<Machine>>,
): Model {
  return { machine, ...(model as ModelOf<AnyMachineSnapshot>) };
}

/** For a kit chart's model, which is written against the chart's type and given any instance. */
export function defineChartModel<Chart extends AnyStateMachine>(
  machine: AnyStateMachine,
  model: ModelOf<SnapshotFrom<Chart>>,
): Model {
  return defineModel(machine as Chart, model);
}
