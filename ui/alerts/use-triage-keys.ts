import { useEffect, useEffectEvent } from 'react';
import { changeAlertWorkflow } from '../../api/alerts/workflow';
import { rowIdsOf, type AlertPage } from '../../machines/alerts/alert-search.machine';
import type { NoteSubject } from '../../machines/alerts/notes.machine';
import { triageStep, type TriageStep } from '../../machines/alerts/triage-keys';
import { requestFor, targetRow, targetSelection } from '../../machines/alerts/workflow-rules';
import { hasSelection, isSelected } from '../../machines/kit/selection';
import { useCan, useIsReadOnly } from '../kit/access';
import { isPageKey } from '../kit/page-keys';
import type { Search } from '../kit/use-search';
import type { WorkflowActor } from './workflow-buttons';

/** The header is row 1. */
const FIRST_ROW_INDEX = 2;

export function useTriageKeys(
  search: Search<AlertPage>,
  workflow: WorkflowActor,
  writeNote: (subject: NoteSubject) => void,
): void {
  const { actor, page, definition, openId } = search;
  const isWritable = !useIsReadOnly();
  const canChange = useCan(changeAlertWorkflow.access) && isWritable;
  const canNote = useCan({ permission: 'org.alerts.notes:CREATE' }) && isWritable;
  const ids = rowIdsOf(page);

  const rowOf = (id: string): Element | null =>
    document.querySelector(`main tr[aria-rowindex="${ids.indexOf(id) + FIRST_ROW_INDEX}"]`);

  function take(step: TriageStep): void {
    const { selection } = actor.getSnapshot().context;
    switch (step.kind) {
      case 'focus':
        return rowOf(step.id)?.querySelector('button')?.focus();
      case 'open':
        rowOf(step.id)?.scrollIntoView({ block: 'nearest' });
        return actor.send({ type: 'row.opened', id: step.id });
      case 'tick': {
        const change = {
          kind: 'set' as const,
          ids: [step.id],
          isSelected: !isSelected(selection, step.id),
        };
        return canChange ? actor.send({ type: 'selection.changed', change }) : undefined;
      }
      case 'change': {
        const list = { definition, page, selection };
        const target = step.id === undefined ? targetSelection(list) : targetRow(list, step.id);
        return canChange
          ? workflow.send({ type: 'action.requested', values: requestFor(target, step.status) })
          : undefined;
      }
      case 'undo':
        return canChange ? workflow.send({ type: 'undo.requested' }) : undefined;
      case 'note':
        return canNote
          ? writeNote(definition.group_results ? { threat_id: step.id } : { alert_id: step.id })
          : undefined;
    }
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { key, target } = event;
    if (!isPageKey(event) || !(target instanceof Element)) return;
    const focusedRow = target.closest('tbody tr[aria-rowindex]')?.getAttribute('aria-rowindex');
    const step = triageStep(key, {
      ids,
      currentId: openId ?? ids[Number(focusedRow) - FIRST_ROW_INDEX],
      isPanelOpen: openId !== undefined,
      hasSelection: hasSelection(actor.getSnapshot().context.selection),
    });
    if (!step) return;
    event.preventDefault();
    // The side panel has next and previous keys of its own, and must not move a second time.
    event.stopPropagation();
    take(step);
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    document.addEventListener('keydown', listener, { capture: true });
    return () => document.removeEventListener('keydown', listener, { capture: true });
  }, []);
}
