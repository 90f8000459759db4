import type { KeyboardEvent } from 'react';
import type { Point } from '../../../api/threat-tracer/content';
import { deleting, moving } from '../../../machines/threat-tracer/edits';
import type { Editor } from './use-editor';

const NUDGE = 24;

const NUDGES: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -NUDGE, y: 0 },
  ArrowRight: { x: NUDGE, y: 0 },
  ArrowUp: { x: 0, y: -NUDGE },
  ArrowDown: { x: 0, y: NUDGE },
};

/** Undo and redo work anywhere in the workspace, and the rest on the canvas or in the list. */
export function handleShortcut(event: KeyboardEvent, editor: Editor): void {
  const { target, currentTarget } = event;
  // A dialog's keys bubble here through its portal.
  if (!(target instanceof Element) || !currentTarget.contains(target)) return;
  if (target.matches('input:not([type=checkbox]), textarea, select') || event.repeat) return;
  const command = historyCommand(event, editor) ?? stageCommand(event, target, editor);
  if (!command) return;
  event.preventDefault();
  command();
}

type Command = (() => void) | undefined;

function historyCommand(event: KeyboardEvent, { mayEdit, send }: Editor): Command {
  const key = event.key.toLowerCase();
  if (!mayEdit || !(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key)) return undefined;
  return () => send({ type: key === 'y' || event.shiftKey ? 'edit.redone' : 'edit.undone' });
}

function stageCommand(event: KeyboardEvent, target: Element, editor: Editor): Command {
  const { key, ctrlKey, metaKey } = event;
  const { drawing, selected, mayEdit, make, select } = editor;
  if (!target.closest('[data-stage]')) return undefined;
  if (key === 'Escape') return () => select();
  if (key === 'a' && (ctrlKey || metaKey))
    return () => select(...drawing.shapes.map(({ id }) => id));
  if (!mayEdit) return undefined;
  if (key === 'Delete' || key === 'Backspace') return () => make(deleting(selected));
  const nudge = target.closest('table') ? undefined : NUDGES[key];
  return nudge && (() => make(moving(selected.nodes, nudge)));
}
