// Samples for the area's own charts.
import { completedJob, jobEndings, runningJob } from '../kit/job-samples';
import { done, samplesFor } from '../kit/samples';
import type { alertWorkflowMachine } from './alert-workflow.machine';
import type { drilldownMachine } from './drilldown.machine';
import { requestFor, targetIds } from './workflow-rules';

export const closing = requestFor(targetIds(['alert-1', 'alert-2', 'alert-3']), 'CLOSED');
export const closingAll = requestFor(
  { filters: { query: 'severity:1', exclusions: { id: ['alert-4'] } } },
  'CLOSED',
);

export const UNDO_JOB_ID = 8;

function completedWith(num_completed: number, num_total: number): object {
  const progress = { ...completedJob.progress, num_completed, num_total };
  return { ending: 'done', answer: { ...completedJob, progress } };
}

const endings = {
  ...jobEndings,
  'some changed': completedWith(2, 3),
  'none matched': completedWith(0, 0),
};

export const workflowSamples = samplesFor<typeof alertWorkflowMachine>({
  starts: {
    ready: {
      input: () => ({
        describe: ({ kind }, purpose) =>
          `${purpose === 'undo' ? purpose : purpose.status}: ${kind}`,
      }),
    },
  },
  events: [
    { type: 'action.requested', label: 'ticked alerts', values: closing },
    { type: 'action.requested', label: 'all matching', values: closingAll },
    done('count', 120, 'some'),
    done('count', 0, 'none'),
    done('form', { values: closing, result: runningJob.id }, 'submitted'),
    done('form', { values: closing }, 'cancelled'),
    done('undo', UNDO_JOB_ID),
    ...Object.entries(endings).map(([label, outcome]) => done('poll', outcome, label)),
  ],
  key: ({ undoable, purpose }) => [undoable !== undefined, purpose === 'undo'],
});

export const GROUPED_LIST = '/alerts?s[group_results]=true';
export const THREAT_LIST = '/alerts?s[c][threat_id][0]=threat-1';

const returnLink = { alertsDrilldownReturnLink: GROUPED_LIST };

export const drilldownSamples = samplesFor<typeof drilldownMachine>({
  starts: {
    'on a list': { address: GROUPED_LIST },
    'reloaded on a threat': { address: THREAT_LIST, sessionStorage: returnLink },
    'a stale way back': { address: GROUPED_LIST, sessionStorage: returnLink },
  },
  events: [{ type: 'drilldown.started', address: THREAT_LIST }],
});
