import type { AnyStateMachine } from 'xstate';
import {
  describeChart,
  descendantsOf,
  UNNAMED,
  type Chart,
  type ChartState,
} from '../../machines/visualiser/chart';

/** Everything in a machine's shape that would keep it from being read, drawn or mutated. */
export function findFaults(machine: AnyStateMachine): string[] {
  const chart = describeChart(machine);
  return [
    ...(chart.root.description ? [] : ['it has no description']),
    ...namingFaults(machine, chart),
    ...chart.transitions
      .filter(
        ({ trigger }) => trigger.kind === 'event' && !/^[a-z]\w*\.[a-z]\w*$/.test(trigger.name),
      )
      .map(({ trigger }) => `the event ${trigger.name} is not written subject.verb`),
    ...unreachable(chart).map(({ path }) => `${path} is unreachable`),
    ...chart.states
      .filter((state) => isDeadEnd(chart, state))
      .map(({ path }) => `${path} is a dead end`),
  ];
}

function namingFaults(
  { implementations }: AnyStateMachine,
  { root, states, transitions }: Chart,
): string[] {
  const everyState = [root, ...states];
  const delays = transitions.flatMap(({ trigger }) => (trigger.kind === 'after' ? [trigger] : []));
  const used = {
    guards: transitions.flatMap(({ guard }) => guard ?? []),
    actions: [
      ...transitions.flatMap(({ actions }) => actions),
      ...everyState.flatMap(({ entry, exit }) => [...entry, ...exit]),
    ],
    delays: delays.map(({ name }) => name),
    actors: everyState.flatMap(({ invocations }) => invocations.map(({ src }) => src)),
  };
  const faults = (['guards', 'actions', 'delays', 'actors'] as const).flatMap((kind) => {
    const declared = Object.keys(implementations[kind]);
    return [
      ...(used[kind].every((name) => declared.includes(name))
        ? []
        : [`one of its ${kind} is unnamed`]),
      ...declared
        .filter((name) => !used[kind].includes(name))
        .map((name) => `${name} is never used`),
    ];
  });
  const wordless = delays.filter(
    ({ name, text }) => name in implementations.delays && text.includes(UNNAMED),
  );
  return [
    ...faults,
    ...wordless.map(({ name }) => `the computed delay ${name} is not described in meta`),
  ];
}

function unreachable({ root, states, transitions }: Chart): ChartState[] {
  const reached = new Set<ChartState>();
  const enter = (state: ChartState): void => {
    reached.add(state);
    for (const child of state.children)
      if (child.isInitial || state.type === 'parallel') enter(child);
  };
  enter(root);
  // A set also visits what is added while it is being walked.
  for (const { id } of reached) {
    const targets = transitions.filter(({ source }) => source === id).map(({ target }) => target);
    for (const state of states) {
      if (targets.includes(state.id)) enter(state);
      else if (descendantsOf(state).some((inner) => targets.includes(inner.id))) reached.add(state);
    }
  }
  return states.filter((state) => !reached.has(state));
}

function isDeadEnd({ transitions }: Chart, { id, type }: ChartState): boolean {
  const leaves = transitions.some(
    ({ source, target = id }) => `${id}.`.startsWith(`${source}.`) && target !== id,
  );
  return type === 'atomic' && !leaves;
}
