import type { WorkflowStatus } from '../../api/alerts/workflow';

export const TRIAGE_KEYS = {
  j: 'next',
  k: 'previous',
  x: 'select',
  o: 'open',
  c: 'close',
  p: 'progress',
  r: 'reopen',
  n: 'note',
  u: 'undo',
} as const;

export type TriageCommand = (typeof TRIAGE_KEYS)[keyof typeof TRIAGE_KEYS];

export interface TriagePosition {
  ids: readonly string[];
  /** The row whose panel is open, or else the one with the keyboard's focus. */
  currentId: string | undefined;
  isPanelOpen: boolean;
  hasSelection: boolean;
}

export type TriageStep =
  | { kind: 'focus' | 'open' | 'tick' | 'note'; id: string }
  /** Without an id, it changes the ticked rows. */
  | { kind: 'change'; status: WorkflowStatus; id?: string }
  | { kind: 'undo' };

const STATUSES = { close: 'CLOSED', progress: 'IN_PROGRESS', reopen: 'OPEN' } as const;
const ROW_STEPS = { select: 'tick', open: 'open', note: 'note' } as const;

/** What a key asks for, if anything. */
export function triageStep(key: string, position: TriagePosition): TriageStep | undefined {
  const { ids, currentId: id, isPanelOpen, hasSelection } = position;
  const command = Object.entries(TRIAGE_KEYS).find(([known]) => known === key)?.[1];
  switch (command) {
    case undefined:
      return undefined;
    case 'next':
    case 'previous': {
      const index = ids.indexOf(id ?? '');
      const target = index < 0 ? ids[0] : ids[index + (command === 'next' ? 1 : -1)];
      return target === undefined
        ? undefined
        : { kind: isPanelOpen ? 'open' : 'focus', id: target };
    }
    case 'select':
    case 'open':
    case 'note':
      return id === undefined ? undefined : { kind: ROW_STEPS[command], id };
    case 'close':
    case 'progress':
    case 'reopen':
      if (hasSelection) return { kind: 'change', status: STATUSES[command] };
      return id === undefined ? undefined : { kind: 'change', status: STATUSES[command], id };
    case 'undo':
      return { kind: command };
  }
}
