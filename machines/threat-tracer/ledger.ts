// The books of the merge machine. One rule holds throughout: what is shown is the server's graph
// with the queued edits applied, and an edit leaves the queue only as saved or as a setback.
import { NO_CONTENT, type GraphContent } from '../../api/threat-tracer/content';
import type { Exploration } from '../../api/threat-tracer/explorations';
import type { Graph } from '../../api/threat-tracer/graphs';
import { applyOperations, operationsBetween } from '../../api/threat-tracer/operations';
import type { Edit } from './edits';

export const MAX_UNDO_STEPS = 100;

export type Direction = 'undo' | 'redo';

/** An edit that takes back the one with this id. Its operations are exact once that one is saved. */
export interface Step extends Edit {
  takesBack: number;
}

export interface QueuedEdit extends Edit {
  id: number;
  /** For an undo or a redo. */
  reversal?: { direction: Direction; step: Step };
}

/** An edit, or the part of one, that was not saved. */
export interface Setback {
  /** Only the operations that were lost. */
  edit: QueuedEdit;
  cause: 'failure' | 'dependency' | 'conflict';
  isPartial: boolean;
}

export interface Ledger extends Record<Direction, Step[]> {
  /** The server's latest word. */
  graph?: Graph;
  /** Oldest first. The first is the one in flight. */
  queue: QueuedEdit[];
  shown: GraphContent;
  setbacks: Setback[];
  lastId: number;
}

export const BLANK_LEDGER: Ledger = {
  queue: [],
  shown: NO_CONTENT,
  undo: [],
  redo: [],
  setbacks: [],
  lastId: 0,
};

const OPPOSITE = { undo: 'redo', redo: 'undo' } as const;

export function make(ledger: Ledger, edit: Edit): Ledger {
  return enqueue({ ...ledger, redo: [] }, edit);
}

/** What an exploration added is not known, and so cannot be taken back, until it is saved. */
export function canReverse(ledger: Ledger, direction: Direction): boolean {
  return Boolean(ledger[direction].at(-1)?.operations.length);
}

export function reverse(ledger: Ledger, direction: Direction): Ledger {
  const step = ledger[direction].at(-1);
  if (!step) return ledger;
  const rest = { ...ledger, [direction]: ledger[direction].slice(0, -1) };
  return enqueue(rest, step, { direction, step });
}

/** The first queued edit is saved, and `graph` is the result. */
export function confirm(ledger: Ledger, graph: Graph): Ledger {
  const [saved, ...queue] = ledger.queue;
  const operations = operationsBetween(graph, ledger.graph ?? NO_CONTENT);
  const exact = (steps: Step[]): Step[] =>
    steps.flatMap((step) => {
      if (step.takesBack !== saved?.id) return [step];
      return operations.length > 0 ? [{ ...step, operations }] : [];
    });
  const history = { undo: exact(ledger.undo), redo: exact(ledger.redo) };
  return replay({ ...ledger, ...history, graph, queue }, 'conflict');
}

/** The first queued edit has failed. Those that needed it go with it, and the rest stay. */
export function rollBack(ledger: Ledger): Ledger {
  const [failed, ...queue] = ledger.queue;
  if (!failed) return ledger;
  const rest = lose({ ...ledger, queue }, { edit: failed, cause: 'failure', isPartial: false });
  // A failed undo can be asked for again.
  const { reversal } = failed;
  const restored = reversal && {
    [reversal.direction]: [...rest[reversal.direction], reversal.step],
  };
  return replay({ ...rest, ...restored }, 'dependency', [failed.id]);
}

/** Lays the queued edits over the server's latest graph. */
export function rebase(ledger: Ledger, graph: Graph): Ledger {
  // Its name or settings may differ, but nothing needs drawing again.
  if (graph.version === ledger.graph?.version) return { ...ledger, graph };
  return replay({ ...ledger, graph }, 'conflict');
}

/** What another editor deleted cannot be tried again, and an undo is tried again by undoing. */
export function isRetriable({ cause, edit }: Setback): boolean {
  return cause !== 'conflict' && !edit.reversal;
}

export function retry(ledger: Ledger): Ledger {
  const edits = ledger.setbacks.filter(isRetriable).map(({ edit }) => edit);
  return edits.reduce(make, { ...ledger, setbacks: [] });
}

export type Progress = 'queued' | 'running' | 'failed';

/** Undefined for an exploration that is not waiting and has not just failed. */
export function progressOf(
  { queue, setbacks }: Pick<Ledger, 'queue' | 'setbacks'>,
  nodeHash: string,
  exploration?: Exploration,
): Progress | undefined {
  const runsIt = ({ operations: [first] }: Edit): boolean =>
    first?.type === 'RUN_EXPLORATION' &&
    first.node_hash === nodeHash &&
    first.exploration === (exploration ?? first.exploration);
  const position = queue.findIndex(runsIt);
  if (position >= 0) return position === 0 ? 'running' : 'queued';
  return setbacks.some(({ edit }) => runsIt(edit)) ? 'failed' : undefined;
}

function enqueue(ledger: Ledger, edit: Edit, reversal?: QueuedEdit['reversal']): Ledger {
  const { kind, names, operations } = edit;
  const id = ledger.lastId + 1;
  const next = lay(
    { ...ledger, lastId: id },
    { id, kind, names, operations, reversal },
    'conflict',
  );
  if (next.queue.length === ledger.queue.length) return next;
  const step = {
    kind,
    names,
    takesBack: id,
    operations: operationsBetween(next.shown, ledger.shown),
  };
  const stack = reversal ? OPPOSITE[reversal.direction] : 'undo';
  return { ...next, [stack]: [...next[stack], step].slice(-MAX_UNDO_STEPS) };
}

/** Builds what is shown again, from the server's graph. `lostIds` are edits that have just gone. */
function replay(ledger: Ledger, cause: Setback['cause'], lostIds: number[] = []): Ledger {
  const { nodes, edges } = ledger.graph ?? NO_CONTENT;
  const lost = new Set(lostIds);
  let next: Ledger = { ...ledger, queue: [], shown: { nodes, edges } };
  for (const edit of ledger.queue) {
    const hasNothingToTakeBack = edit.reversal && lost.has(edit.reversal.step.takesBack);
    next = hasNothingToTakeBack
      ? lose(next, { edit, cause, isPartial: false })
      : lay(next, edit, cause);
    if (next.queue.at(-1)?.id !== edit.id) lost.add(edit.id);
  }
  return next;
}

/** Shows and queues as much of an edit as applies. The rest is a setback. */
function lay(ledger: Ledger, edit: QueuedEdit, cause: Setback['cause']): Ledger {
  const { content: shown, applied, refused } = applyOperations(ledger.shown, edit.operations);
  const isPartial = applied.length > 0;
  const queue = [...ledger.queue, { ...edit, operations: applied }];
  const next = isPartial ? { ...ledger, shown, queue } : ledger;
  if (refused.length === 0) return next;
  return lose(next, { edit: { ...edit, operations: refused }, cause, isPartial });
}

function lose(ledger: Ledger, setback: Setback): Ledger {
  const setbacks = [...ledger.setbacks, setback];
  if (setback.isPartial) return { ...ledger, setbacks };
  const others = (steps: Step[]): Step[] =>
    steps.filter(({ takesBack }) => takesBack !== setback.edit.id);
  return { ...ledger, setbacks, undo: others(ledger.undo), redo: others(ledger.redo) };
}
