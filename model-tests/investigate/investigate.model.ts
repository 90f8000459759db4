import { deepEqual, equal, ok } from 'node:assert/strict';
import {
  cancelProcessFacets,
  cancelProcessSearch,
  getProcessFacets,
  getProcessResults,
  startProcessFacets,
  startProcessSearch,
  validateProcessQuery,
} from '../../api/investigate/processes';
import type { Route } from '../../api/kit/route';
import { investigatePage } from '../../machines/investigate/investigate-page';
import { investigateMachine } from '../../machines/investigate/investigate.machine';
import { SERVER_ERROR } from '../../machines/kit/samples';
import { includes } from '../kit/assertions';
import { changeTo, polling, progress, request } from '../kit/causes';
import { followingLink, listEffects, listInvariants } from '../kit/charts/list';
import { defineModel, type Cause } from '../kit/model';
import type { Stage } from '../kit/stage';

const JOBS = [
  { region: 'rows', poll: 'searchPoll', start: startProcessSearch, cancel: cancelProcessSearch },
  { region: 'facets', poll: 'facetPoll', start: startProcessFacets, cancel: cancelProcessFacets },
] as const;

const STATE_AFTER_POLL: Partial<Record<string, string>> = {
  done: 'complete',
  // The page that was asked for no longer exists, so the last one is read.
  'done, few rows': 'polling',
  'timed out': 'timedOut',
  failed: 'failed',
};

const refusedStarts = new WeakSet<object>();

function started(route: Route): Cause {
  return (stage, { jobId }) => stage.answer(route, { job_id: jobId });
}

function refused(route: Route): Cause {
  return (stage) => {
    for (const call of stage.pending(route)) refusedStarts.add(call);
    return stage.refuse(route, SERVER_ERROR);
  };
}

/** The jobs that the server has accepted and that nobody has cancelled. */
function openJobs(stage: Stage, { start, cancel }: (typeof JOBS)[number]): number {
  const accepted = stage
    .callsTo(start)
    .filter((call) => call.isSettled && !refusedStarts.has(call));
  return accepted.length - stage.callsTo(cancel).length;
}

export const models = [
  defineModel(investigateMachine, {
    invariants: {
      ...listInvariants(investigatePage),
      'jobs start only for a query that was found valid'({ event, before, after }) {
        const hasStarted = after.matches('searching') && !before.matches('searching');
        equal(hasStarted, event.label === 'valid');
      },
      'each poll ends in the state that it reported'({ event, after }) {
        for (const { region, poll } of JOBS) {
          if (event.type.endsWith(poll))
            includes(after.value, { searching: { [region]: STATE_AFTER_POLL[event.label ?? ''] } });
        }
      },
      'whatever the facets do, the rows stay as they are'({ event, before, after }) {
        if (/facet/i.test(event.type)) equal(after.context.page, before.context.page);
      },
      'timing out and cancelling keep the partial rows'({ event, before, after }) {
        if (event.type === 'search.cancelled') equal(after.context.page, before.context.page);
        if (event.label === 'timed out' && before.context.page) ok(after.context.page);
      },
      'only an address with another search starts one'({ event, before, after }) {
        if (event.type !== 'address.changed') return;
        const { query, fromRow } = before.context.definition;
        deepEqual(after.value, query === '' && fromRow === 1 ? before.value : 'validating');
      },
    },
    effects: {
      ...listEffects,
      stepBack: ({ after }) => equal(after.context.definition.fromRow, 1),
      clearResults: ({ after }) =>
        includes(after.context, { page: undefined, facets: undefined, failure: undefined }),
      keepSearchJob: ({ after }) => equal(after.context.searchJobId, 'search-1'),
      keepFacetJob: ({ after }) => equal(after.context.facetJobId, 'facets-1'),
      showRows: ({ event, after }) => equal(after.context.page, event.page),
      showFacets: ({ event, after }) => equal(after.context.facets, event.facets),
      showFailure: ({ after }) =>
        includes(after.context, { page: undefined, failure: { status: 500 } }),
      showInvalidQuery: ({ after }) =>
        includes(after.context.failure, { reason: 'INVALID_FIELD', offset: 0 }),
    },
    causes: {
      validate: request(validateProcessQuery),
      'searchJob.started': started(startProcessSearch),
      'searchJob.refused': refused(startProcessSearch),
      'searchJob.answered': progress(getProcessResults, ({ page }) => page),
      searchPoll: polling(getProcessResults),
      'facetJob.started': started(startProcessFacets),
      'facetJob.refused': refused(startProcessFacets),
      'facetJob.answered': progress(getProcessFacets, ({ facets }) => ({
        terms: facets,
        contacted: 2,
        completed: 1,
      })),
      facetPoll: polling(getProcessFacets),
      'address.changed': followingLink(investigatePage),
      'records.changed': changeTo('processes'),
    },
    wiring: {
      'a blank query is sent as *:*, to be validated and to both jobs'(step) {
        const query = step.after.context.definition.query || '*:*';
        for (const sent of step.sent(validateProcessQuery)) includes(sent.body, { query });
        for (const { start } of JOBS) {
          const body = { query, time_range: { window: '-2w' } };
          includes(step.sent(start), step.event.label === 'valid' ? [{ body }] : []);
        }
      },
      'never two jobs of a kind, and none once the search is left'({ after }, stage) {
        for (const job of JOBS) ok(openJobs(stage, job) <= (after.matches('searching') ? 1 : 0));
      },
      'pages are read from the same job, counting from 0'(step) {
        const query = { start: step.after.context.definition.fromRow - 1, rows: 50 };
        for (const sent of step.sent(getProcessResults))
          includes(sent, { params: { job_id: 'search-1' }, query });
      },
      'nothing is polled unless its region is polling'({ after }, stage) {
        if (!after.matches({ searching: { rows: 'polling' } }))
          equal(stage.pending(getProcessResults).length, 0);
        if (!after.matches({ searching: { facets: 'polling' } }))
          equal(stage.pending(getProcessFacets).length, 0);
      },
    },
    // Even a job whose id arrives after the page has closed is cancelled.
    async afterStop(stage) {
      for (const job of JOBS) {
        if (stage.pending(job.start).length > 0) await stage.answer(job.start, { job_id: 'late' });
        equal(openJobs(stage, job), 0);
      }
    },
  }),
];
