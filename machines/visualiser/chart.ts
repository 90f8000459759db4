// A machine as plain data, read from its real definition.
import {
  StateMachine,
  type AnyStateMachine,
  type AnyStateNode,
  type AnyTransitionDefinition,
} from 'xstate';
import type { ChartMeta } from '../kit/chart-meta';

/** Stands for the name of a guard or action that was written inline. */
export const UNNAMED = '(unnamed)';

export interface Invocation {
  id: string;
  src: string;
  /** Set when the actor is a machine, and so has a chart of its own. */
  machineId?: string;
}

export interface ChartState {
  id: string;
  name: string;
  /** From the root, such as `signedIn.active`. */
  path: string;
  type: AnyStateNode['type'];
  description?: string;
  isInitial: boolean;
  entry: string[];
  exit: string[];
  invocations: Invocation[];
  children: ChartState[];
}

export type TriggerKind = 'event' | 'done' | 'error' | 'after' | 'always';

export interface Trigger {
  kind: TriggerKind;
  /** The event, the actor or the delay. */
  name: string;
  text: string;
}

export interface ChartTransition {
  id: string;
  source: string;
  /** Undefined if it only runs actions. */
  target?: string;
  trigger: Trigger;
  guard?: string;
  /** Taken when the guarded transitions before it are not. */
  isFallback: boolean;
  actions: string[];
}

export interface Chart {
  id: string;
  root: ChartState;
  /** All but the root, parents first. */
  states: ChartState[];
  transitions: ChartTransition[];
}

export function describeChart(machine: AnyStateMachine): Chart {
  const root = describeState(machine.root);
  const transitions = nodesOf(machine.root).flatMap((node) =>
    [...node.transitions.values(), node.always ?? []].flatMap((alternatives) =>
      alternatives.map((transition, index) => ({
        id: transitionId(transition),
        source: node.id,
        target: transition.target?.[0]?.id,
        trigger: describeTrigger(machine, transition.eventType),
        guard: transition.guard && nameOfImplementation(transition.guard),
        isFallback: index > 0 && !transition.guard,
        actions: transition.actions.map(nameOfImplementation),
      })),
    ),
  );
  return { id: machine.id, root, states: descendantsOf(root), transitions };
}

/** Stable across copies of a machine, so that a mutant's transitions match the original's. */
export function transitionId(transition: AnyTransitionDefinition): string {
  const { source, eventType } = transition;
  const alternatives = eventType === '' ? source.always : source.transitions.get(eventType);
  return `${source.id} on ${eventType || 'always'} #${(alternatives?.indexOf(transition) ?? -1) + 1}`;
}

export function metaOf(machine: AnyStateMachine): ChartMeta {
  return (machine.root.meta ?? {}) as ChartMeta;
}

export function describeTrigger(machine: AnyStateMachine, eventType: string): Trigger {
  if (eventType === '') return { kind: 'always', name: '', text: 'always' };
  const [, outcome, actor] = /^xstate\.(done|error)\.actor\.(.+)$/.exec(eventType) ?? [];
  if (actor) {
    const kind = outcome === 'done' ? 'done' : 'error';
    return { kind, name: actor, text: `${actor} ${kind === 'done' ? 'done' : 'failed'}` };
  }
  const delay = /^xstate\.after\.([^.]+)\./.exec(eventType)?.[1];
  if (delay === undefined) return { kind: 'event', name: eventType, text: eventType };
  const value: unknown = machine.implementations.delays[delay];
  const words =
    typeof value === 'number' ? describeDuration(value) : metaOf(machine).delays?.[delay];
  return { kind: 'after', name: delay, text: `after ${words ?? UNNAMED}` };
}

export function describeCondition({ trigger, guard, isFallback }: ChartTransition): string {
  if (guard) return `${trigger.text} [${guard}]`;
  return isFallback ? `${trigger.text} [else]` : trigger.text;
}

export function descendantsOf(state: ChartState): ChartState[] {
  return state.children.flatMap((child) => [child, ...descendantsOf(child)]);
}

function describeDuration(ms: number): string {
  if (ms % 60_000 === 0) return `${ms / 60_000} min`;
  return ms % 1000 === 0 ? `${ms / 1000} s` : `${ms} ms`;
}

function nodesOf(node: AnyStateNode): AnyStateNode[] {
  return [node, ...Object.values(node.states).flatMap(nodesOf)];
}

function describeState(node: AnyStateNode): ChartState {
  const { parent, config, machine } = node;
  // From the configuration: the node's own lists also hold the actions that run its timers.
  const names = (actions: unknown): string[] => [actions ?? []].flat().map(nameOfImplementation);
  return {
    id: node.id,
    name: node.key,
    path: node.path.join('.'),
    type: node.type,
    description: node.description,
    isInitial: parent?.type === 'compound' && parent.initial.target.includes(node),
    entry: names(config.entry),
    exit: names(config.exit),
    invocations: node.invoke.map(({ id, src }) => {
      const name = typeof src === 'string' ? src : UNNAMED;
      const logic: unknown = machine.implementations.actors[name];
      const machineId = logic instanceof StateMachine ? logic.id : undefined;
      return { id, src: logic ? name : UNNAMED, machineId };
    }),
    children: Object.values(node.states).map(describeState),
  };
}

function nameOfImplementation(implementation: unknown): string {
  if (typeof implementation === 'string') return implementation;
  const isReference =
    typeof implementation === 'object' && implementation && 'type' in implementation;
  return isReference ? String(implementation.type) : UNNAMED;
}
