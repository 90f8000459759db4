// How to drive a machine without a backend. The visualiser and the model tests share these.
import type {
  AnyMachineSnapshot,
  AnyStateMachine,
  ContextFrom,
  EventFromLogic,
  InputFrom,
  SnapshotFrom,
} from 'xstate';
import { ApiError } from '../../api/kit/errors';
import type { Sandbox, SandboxSetup } from './sandbox';

/** `label` tells apart the samples of one event type. */
export interface SampleEvent {
  type: string;
  label?: string;
  output?: unknown;
  error?: unknown;
}

interface ActorEvent extends SampleEvent {
  type: `xstate.${string}`;
}

/** One situation that a flow can begin in. */
export interface Start<Input = object> extends SandboxSetup {
  input?: (sandbox: Sandbox) => Input;
}

interface SamplesOf<Input, Context, Snapshot, Event> {
  starts: Record<string, Start<Input>>;
  /** An event type without a sample is sent bare, and a failure without one is a 500. */
  events: Event[];
  /** The few bounded values that guards read. States that agree on them count as one. */
  key?(context: Context): unknown;
  /** Leaves out orders of events that would only multiply the paths. */
  allows?(snapshot: Snapshot, event: SampleEvent): boolean;
}

type Samples<Machine extends AnyStateMachine> = SamplesOf<
  Omit<InputFrom<Machine>, 'services'>,
  ContextFrom<Machine>,
  SnapshotFrom<Machine>,
  (EventFromLogic<Machine> & { label?: string }) | ActorEvent
>;

export type AnySamples = SamplesOf<object, unknown, AnyMachineSnapshot, SampleEvent>;

/** The flows that the product is judged by, in the order the visualiser lists them. */
export const NAMED_FLOWS = [
  'session',
  'read-only',
  'investigate',
  'asset-group-detail',
  'asset-group-upgrade',
  'managed-workflow',
  'hunt-preview',
  'live-session',
  'deprovision',
  'graph-merge',
] as const;

export interface CatalogueEntry {
  machine: AnyStateMachine;
  /** The file that exports it, within `machines/`. Its folder is its area. */
  source: string;
  samples: AnySamples;
}

/** The entries for the machines that one file exports. */
export function entriesFrom(
  source: string,
  entries: [AnyStateMachine, AnySamples][],
): CatalogueEntry[] {
  return entries.map(([machine, samples]) => ({ machine, source, samples }));
}

/** Checks samples against their machine's types, which the catalogue then has no more use for. */
export function samplesFor<Machine extends AnyStateMachine>(samples: Samples<Machine>): AnySamples {
  return samples as AnySamples;
}

/** An invoked actor's result. */
export function done(actorId: string, output: unknown, label?: string): ActorEvent {
  return { type: `xstate.done.actor.${actorId}`, output, label };
}

/** An invoked actor's failure. */
export function failed(actorId: string, error: ApiError): ActorEvent {
  return { type: `xstate.error.actor.${actorId}`, error, label: String(error.status) };
}

export const SERVER_ERROR = new ApiError(
  500,
  'INTERNAL_ERROR',
  'The server could not handle this.',
);
export const UNAVAILABLE = new ApiError(503, 'UNREADABLE_ANSWER', 'The server answered 503.');

export function nameOf({ type, label }: SampleEvent): string {
  return label ? `${type} (${label})` : type;
}
