import type { ClosureReason, DeterminationValue, WorkflowStatus } from '../../api/alerts/workflow';
import type { Job } from '../../api/jobs/jobs';
import type { SearchFilters } from '../../api/kit/search';
import type { PollOutcome } from '../kit/poll.machine';
import { toFilters } from '../kit/search-definition';
import type { SearchContext } from '../kit/search.machine';
import type { AlertPage } from './alert-search.machine';

/** From this many alerts on, the confirmation carries a warning. */
export const LARGE_SELECTION = 100;

export interface WorkflowTarget {
  filters: SearchFilters;
  /** How many the user is told that is. Until the server has counted them, it is unknown. */
  count?: number;
}

export interface WorkflowValues {
  target: WorkflowTarget;
  /** Undefined leaves each alert's own, as does an undefined determination. */
  status?: WorkflowStatus;
  closureReason: ClosureReason;
  determination?: DeterminationValue;
  note: string;
}

export interface WorkflowOutcome {
  kind: 'success' | 'noAlerts' | 'partialComplete' | 'partialIncomplete' | 'error';
  changed: number;
  total: number;
  /** The server's own words for an error. */
  cause?: string;
}

export function requestFor(target: WorkflowTarget, status?: WorkflowStatus): WorkflowValues {
  return { target, status, closureReason: 'RESOLVED', note: '' };
}

export function targetIds(ids: string[]): WorkflowTarget {
  return { filters: { criteria: { id: ids } }, count: ids.length };
}

/**
 * Ticked alerts are named. Groups and "all" keep the list's filters, pinned to the instants that
 * were searched, so that alerts which arrive later are not among them.
 */
export function targetSelection({
  definition,
  selection: { mode, ids },
  page,
}: Pick<SearchContext<AlertPage>, 'definition' | 'selection' | 'page'>): WorkflowTarget {
  const field = definition.group_results ? 'threat_id' : 'id';
  if (mode === 'only' && field === 'id') return targetIds(ids);
  const { criteria, exclusions } = definition;
  const chosen =
    mode === 'only'
      ? { criteria: { ...criteria, [field]: ids } }
      : { exclusions: { ...exclusions, [field]: [...(exclusions[field] ?? []), ...ids] } };
  return { filters: { ...toFilters(definition), ...chosen, time_range: page?.time_range } };
}

/** One row of the list: an alert, or a group. */
export function targetRow(
  list: Pick<SearchContext<AlertPage>, 'definition' | 'page'>,
  id: string,
): WorkflowTarget {
  return targetSelection({ ...list, selection: { mode: 'only', ids: [id] } });
}

export function workflowOutcome({ ending, answer }: PollOutcome<Job>): WorkflowOutcome {
  const { num_completed: changed = 0, num_total: total = 0 } = answer?.progress ?? {};
  if (ending === 'timedOut') return { kind: 'partialIncomplete', changed, total };
  if (answer?.status !== 'COMPLETED')
    return { kind: 'error', changed, total, cause: answer?.errors };
  if (total === 0) return { kind: 'noAlerts', changed, total };
  return { kind: changed === total ? 'success' : 'partialComplete', changed, total };
}
