import type { SearchFilters } from '../../api/kit/search';
import type { ManagedAlert } from '../../api/mdr/queue';
import {
  determines,
  lacksSubDetermination,
  obstacleTo,
  WORKFLOW_TYPES,
  type Verdict,
  type WorkflowType,
} from '../../api/mdr/workflow';
import type { Problems } from '../kit/form.machine';
import type { SearchContext } from '../kit/search.machine';
import { selectedRows } from '../kit/selected-rows';
import { countSelected } from '../kit/selection';
import type { QueuePage } from './queue.machine';

export interface WorkTarget {
  filters: SearchFilters;
  count: number;
  /** Everything that matches, with rows that the operator has not seen. */
  isWholeSearch: boolean;
}

export interface WorkValues extends Verdict {
  type: WorkflowType;
  target: WorkTarget;
  internal_note: string;
  external_note: string;
}

export function workOn(target: WorkTarget, type: WorkflowType): WorkValues {
  return { type, target, internal_note: '', external_note: '' };
}

export function targetAlerts(ids: string[]): WorkTarget {
  return { filters: { criteria: { id: ids } }, count: ids.length, isWholeSearch: false };
}

/** "All" is pinned to the instants that were searched, so alerts that arrive later are not in it. */
export function targetSelection(
  list: SearchContext<unknown>,
  page: QueuePage | undefined,
): WorkTarget {
  const { selection } = list;
  if (selection.mode === 'only') return targetAlerts(selection.ids);
  return {
    filters: { ...selectedRows(list), time_range: page?.time_range },
    count: countSelected(selection, page?.num_found ?? 0),
    isWholeSearch: true,
  };
}

/** Claiming, unclaiming and reopening the rows in hand take one click. */
export function needsForm({ type, target }: WorkValues): boolean {
  return determines(type) || type === 'CLOSE' || target.isWholeSearch;
}

export function checkVerdict(verdict: Verdict): Problems<Verdict> {
  return {
    determination: verdict.determination ? undefined : { kind: 'required' },
    sub_determination: lacksSubDetermination(verdict) ? { kind: 'required' } : undefined,
  };
}

/** What an operator can usefully do to one alert. */
export function workOpenTo(operator: string, alert: ManagedAlert): WorkflowType[] {
  const state = { status: alert.mdr_workflow_status, assigned_to: alert.mdr_workflow?.assigned_to };
  const isInHand = state.status === 'IN_PROGRESS' && state.assigned_to === operator;
  return WORKFLOW_TYPES.filter(
    (type) => !obstacleTo(type, state, operator) && !(type === 'CLAIM' && isInHand),
  );
}
