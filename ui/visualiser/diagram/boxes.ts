// What a diagram is made of, before anything has a place.
import {
  describeCondition,
  type Chart,
  type ChartState,
  type ChartTransition,
  type Trigger,
} from '../../../machines/visualiser/chart';
import { leadsInwards } from '../../../machines/visualiser/mermaid';

/** Text is monospaced, so its size is known without a browser. */
export const TEXT = { size: 13, characterWidth: 7.85, lineHeight: 16 };
export const TITLE = { size: 15, characterWidth: 9.05, height: 28 };
export const BOX_PADDING = 8;

const ANY_STATE = 'any state';

export interface Line {
  text: string;
  kind: 'trigger' | 'failure' | 'timer' | 'actions' | 'invocation';
  transitionId?: string;
  /** The chart of an invoked machine. */
  machineId?: string;
}

export interface Box {
  id: string;
  kind: 'state' | 'final' | 'group' | 'parallel' | 'region' | 'anyState' | 'initial' | 'label';
  title?: string;
  /** The state's path, for boxes that can be active. */
  path?: string;
  description?: string;
  lines: Line[];
  children: Box[];
}

/** All the transitions from one box to another share an arrow and its label. */
export interface Arrow {
  id: string;
  from: string;
  to: string;
  lines: Line[];
}

export function toBoxes(chart: Chart, showsActions: boolean): { boxes: Box[]; arrows: Arrow[] } {
  const arrows = new Map<string, Arrow>();
  const arrowBetween = (from: string, to: string): Arrow => {
    const id = `${from} > ${to}`;
    const arrow = arrows.get(id) ?? { id, from, to, lines: [] };
    arrows.set(id, arrow);
    return arrow;
  };

  function boxesInside(state: ChartState): Box[] {
    const lines = linesOf(state).slice(titleActors(state).length);
    const inward = chart.transitions.some(
      (transition) => transition.source === state.id && leadsInwards(transition),
    );
    const initial = state.children.find(({ isInitial }) => isInitial);
    const extras: Box[] = [];
    if (initial) {
      extras.push({ id: `${state.id}/initial`, kind: 'initial', lines: [], children: [] });
      arrowBetween(`${state.id}/initial`, initial.id);
    }
    if (inward || lines.length > 0) {
      extras.push({
        id: `${state.id}/any`,
        kind: 'anyState',
        title: ANY_STATE,
        lines,
        children: [],
      });
    }
    return [...extras, ...state.children.map((child) => toBox(child, state))];
  }

  function toBox(state: ChartState, parent: ChartState): Box {
    const { id, path, description, children } = state;
    const title = [
      state.type === 'parallel' ? `${state.name} (parallel)` : state.name,
      ...titleActors(state),
    ].join(' ▸ ');
    const contents =
      children.length > 0
        ? { lines: [], children: boxesInside(state) }
        : { lines: linesOf(state), children: [] };
    return { id, kind: kindOf(state, parent), title, path, description, ...contents };
  }

  /** What happens within a state: its actors, its own actions, and the events that do not leave it. */
  function linesOf({ id, invocations, entry, exit }: ChartState): Line[] {
    const staying = chart.transitions.filter(
      ({ source, target }) => source === id && (target ?? id) === id,
    );
    return [
      ...invocations.map(({ id: actor, machineId }): Line => ({
        text: `▸ ${actor}`,
        kind: 'invocation',
        machineId,
      })),
      ...(showsActions ? [...actionLines('entry /', entry), ...actionLines('exit /', exit)] : []),
      ...staying.flatMap((transition) =>
        transitionLines(transition, showsActions, transition.target ? '↻ ' : 'on '),
      ),
    ];
  }

  const boxes = boxesInside(chart.root);
  for (const transition of chart.transitions) {
    const { source, target } = transition;
    if (target === undefined || target === source) continue;
    const from = leadsInwards(transition) ? `${source}/any` : source;
    arrowBetween(from, target).lines.push(...transitionLines(transition, showsActions));
  }
  return { boxes, arrows: [...arrows.values()] };
}

export function sizeOf({ title, lines }: Pick<Box, 'title' | 'lines'>): {
  width: number;
  height: number;
} {
  const widths = lines.map(({ text }) => text.length * TEXT.characterWidth);
  const linesHeight = lines.length * TEXT.lineHeight;
  if (title === undefined)
    return { width: Math.ceil(Math.max(...widths)) + 6, height: linesHeight };
  return {
    width:
      Math.ceil(Math.max(title.length * TITLE.characterWidth, 50, ...widths)) + 2 * BOX_PADDING,
    height: TITLE.height + (lines.length > 0 ? linesHeight + 4 : 0),
  };
}

/** A container names its actors in its title, unless one has a chart to link to. */
function titleActors({ path, children, invocations }: ChartState): string[] {
  const isPlain =
    path !== '' && children.length > 0 && invocations.every(({ machineId }) => !machineId);
  return isPlain ? invocations.map(({ id }) => id) : [];
}

function kindOf(state: ChartState, parent: ChartState): Box['kind'] {
  if (parent.type === 'parallel') return 'region';
  if (state.type === 'parallel' || state.type === 'final') return state.type;
  return state.children.length > 0 ? 'group' : 'state';
}

function transitionLines(transition: ChartTransition, showsActions: boolean, prefix = ''): Line[] {
  const kinds: Partial<Record<string, Line['kind']>> = { error: 'failure', after: 'timer' };
  const kind = kinds[transition.trigger.kind] ?? 'trigger';
  // A guard goes under its event: tall labels keep a diagram narrow.
  const condition = describeCondition({ ...transition, trigger: briefly(transition.trigger) });
  // "on failed" says nothing without what it does.
  const isSilentOutcome = !transition.target && transition.trigger.kind !== 'event';
  const texts = prefix ? [prefix + condition] : condition.split(/ (?=\[(?!else))/);
  return [
    ...texts.map((text) => ({ text, kind, transitionId: transition.id })),
    ...(showsActions || isSilentOutcome ? actionLines(' /', transition.actions) : []),
  ];
}

/** The box that an arrow leaves already names its actor. */
function briefly(trigger: Trigger): Trigger {
  const isOutcome = trigger.kind === 'done' || trigger.kind === 'error';
  return isOutcome ? { ...trigger, text: trigger.text.slice(trigger.name.length + 1) } : trigger;
}

function actionLines(prefix: string, actions: string[]): Line[] {
  return actions.map((action) => ({ text: `${prefix} ${action}`, kind: 'actions' }));
}
