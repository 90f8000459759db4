import { describeCondition, type Chart, type ChartState, type ChartTransition } from './chart';

/** The chart as a Mermaid state diagram. */
export function toMermaid(chart: Chart): string {
  const edges = chart.transitions.flatMap(({ source, target, ...transition }) => {
    if (target === undefined) return [];
    const from = leadsInwards({ source, target }) ? anyStateIn(source) : alias(source);
    return [`${from} --> ${alias(target)} : ${label({ source, ...transition })}`];
  });
  const lines = [...describeInside(chart.root, chart), ...edges];
  return ['stateDiagram-v2', ...indent(lines)].join('\n');
}

/** A transition from a state to one inside it applies wherever in that state the machine is. */
export function leadsInwards({
  source,
  target,
}: Pick<ChartTransition, 'source' | 'target'>): boolean {
  return target?.startsWith(`${source}.`) ?? false;
}

function describeInside(state: ChartState, chart: Chart): string[] {
  const own = chart.transitions.filter(({ source }) => source === state.id);
  const handlers = own.filter(({ target }) => target === undefined);
  const needsAnyState = handlers.length > 0 || own.some(leadsInwards);
  const anyState = needsAnyState ? describeBox(anyStateIn(state.id), 'any state', handlers) : [];
  const children = state.children.map((child) => describeState(child, chart));
  // Mermaid allows the divider between regions only inside a named state.
  const divider = state.type === 'parallel' && state !== chart.root ? ['--'] : [];
  return [
    ...anyState,
    ...children.flatMap((lines, index) => (index > 0 ? [...divider, ...lines] : lines)),
  ];
}

function describeState(state: ChartState, chart: Chart): string[] {
  const name = alias(state.id);
  const handlers = chart.transitions.filter(({ source, target }) => source === state.id && !target);
  const body =
    state.children.length > 0
      ? [`state "${state.name}" as ${name} {`, ...indent(describeInside(state, chart)), '}']
      : describeBox(name, state.name, handlers);
  return [
    ...body,
    ...(state.isInitial ? [`[*] --> ${name}`] : []),
    ...(state.type === 'final' ? [`${name} --> [*]`] : []),
  ];
}

function describeBox(name: string, title: string, handlers: ChartTransition[]): string[] {
  const lines = handlers.map(
    (handler) => `${name} : ${label(handler)} / ${handler.actions.join(', ')}`,
  );
  return [`${name} : ${title}`, ...lines];
}

function label(transition: ChartTransition): string {
  return describeCondition(transition).replace(/[:;]/g, ' ');
}

function alias(id: string): string {
  return id.replace(/\W/g, '_');
}

function anyStateIn(id: string): string {
  return `${alias(id)}__any`;
}

function indent(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}
