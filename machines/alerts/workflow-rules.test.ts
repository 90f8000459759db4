import { expect, test } from 'vitest';
import { completedJob, jobEndings } from '../kit/job-samples';
import { alertsPage } from './alerts-page';
import { targetSelection, workflowOutcome } from './workflow-rules';

const completedWith = (num_completed, num_total) => ({
  ending: 'done',
  answer: { ...completedJob, progress: { num_completed, num_total } },
});

test.each([
  ['success', completedWith(3, 3)],
  ['noAlerts', completedWith(0, 0)],
  ['partialComplete', completedWith(2, 3)],
  ['partialIncomplete', jobEndings['timed out']],
  ['error', jobEndings['job failed']],
  ['error', jobEndings['poll failed']],
])('the outcome %s is told apart', (kind, ending) => {
  expect(workflowOutcome(ending).kind).toBe(kind);
});

test('"all" keeps the filters, pins the instants searched, and leaves out what was unticked', () => {
  const time_range = { start: '2030-01-01T00:00:00.000Z', end: '2030-01-15T00:00:00.000Z' };
  const target = targetSelection({
    definition: { ...alertsPage.defaults, query: 'x', exclusions: { severity: ['1'] } },
    selection: { mode: 'allExcept', ids: ['a', 'b'] },
    page: { num_found: 10, time_range },
  });
  expect(target).toEqual({
    count: 8,
    filters: {
      query: 'x',
      criteria: {},
      exclusions: { severity: ['1'], id: ['a', 'b'] },
      time_range,
    },
  });
});
