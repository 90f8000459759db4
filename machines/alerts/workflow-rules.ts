import type { ClosureReason, DeterminationValue, WorkflowStatus } from '../../api/alerts/workflow';
import type { Job } from '../../api/jobs/jobs';
import type { SearchFilters } from '../../api/kit/search';
import type { PollOutcome } from '../kit/poll.machine';
import { toFilters } from '../kit/search-definition';
import type { SearchContext } from '../kit/search.machine';
import { countSelected } from '../kit/selection';
import type { AlertPage } from './alert-search.machine';

/** The alerts to change, and how many the user was told that is. */
export interface WorkflowTarget {
  filters: SearchFilters;
  count: number;
}

export interface WorkflowValues {
  target: WorkflowTarget;
  status: WorkflowStatus;
  closureReason: ClosureReason;
  /** Undefined leaves each alert's own. */
  determination?: DeterminationValue;
  note: string;
}

export type WorkflowOutcome =
  | { kind: 'success' | 'partialComplete' | 'partialIncomplete'; changed: number; total: number }
  | { kind: 'noAlerts' | 'error' };

export function requestFor(target: WorkflowTarget, status: WorkflowStatus): WorkflowValues {
  return { target, status, closureReason: 'RESOLVED', note: '' };
}

export function targetIds(ids: string[]): WorkflowTarget {
  return { filters: { criteria: { id: ids } }, count: ids.length };
}

/** "All" is pinned to the instants that were searched, so alerts that arrive later are not in it. */
export function targetSelection({
  definition,
  selection,
  page,
}: Pick<SearchContext<AlertPage>, 'definition' | 'selection' | 'page'>): WorkflowTarget {
  if (selection.mode === 'only') return targetIds(selection.ids);
  const id = [...(definition.exclusions.id ?? []), ...selection.ids];
  return {
    filters: {
      ...toFilters(definition, 'range'),
      exclusions: { ...definition.exclusions, id },
      time_range: page?.time_range,
    },
    count: countSelected(selection, page?.num_found ?? 0),
  };
}

export function workflowOutcome({ ending, answer }: PollOutcome<Job>): WorkflowOutcome {
  if (ending === 'failed' || !answer || answer.status === 'FAILED') return { kind: 'error' };
  const { num_completed: changed, num_total: total } = answer.progress;
  if (ending === 'timedOut') return { kind: 'partialIncomplete', changed, total };
  if (total === 0) return { kind: 'noAlerts' };
  return { kind: changed === total ? 'success' : 'partialComplete', changed, total };
}
