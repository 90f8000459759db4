import { deepEqual, equal, ok } from 'node:assert/strict';
import { RESULT_TYPES } from '../../api/investigate/result-types';
import type { Route } from '../../api/kit/route';
import { groupingOf, investigatePage } from '../../machines/investigate/investigate-page';
import {
  investigateMachine,
  type InvestigateContext,
} from '../../machines/investigate/investigate.machine';
import { readRecent } from '../../machines/investigate/recent-searches';
import { SEARCH_ROUTES } from '../../machines/investigate/search-calls';
import { readSavedSearch } from '../../machines/kit/persistence';
import { SERVER_ERROR } from '../../machines/kit/samples';
import { readView } from '../../machines/kit/search-page';
import { writeSearch } from '../../machines/kit/url-state';
import { includes } from '../kit/assertions';
import { changeTo, polling, progress, request } from '../kit/causes';
import { followingLink, listEffects } from '../kit/charts/list';
import { defineModel, type Cause } from '../kit/model';
import type { Stage } from '../kit/stage';

const JOBS = [
  { region: 'rows', poll: 'searchPoll', start: 'startSearch', cancel: 'cancelSearch' },
  { region: 'facets', poll: 'facetPoll', start: 'startFacets', cancel: 'cancelFacets' },
] as const;

const STATE_AFTER_POLL: Partial<Record<string, unknown>> = {
  done: 'complete',
  // The page that was asked for no longer exists, so the last one is read.
  'done, few rows': { polling: 'prompt' },
  'timed out': 'timedOut',
  failed: 'failed',
};

const REFINED: Partial<Record<string, object>> = {
  query: { query: 'device_name:fin*' },
  'result type': { resultType: 'auth_events' },
  grouping: { group_results: true, groupBy: 'device_name' },
  'one group': { group_results: undefined, criteria: { device_name: ['fin-001'] } },
};

type RouteName = keyof (typeof SEARCH_ROUTES)['processes'];

/** The route of the result type on screen. In group mode, groups are read in place of rows. */
function routeOf({ snapshot }: Stage, name: RouteName): Route {
  const { definition } = snapshot.context as InvestigateContext;
  const isGrouped = name === 'readRows' && groupingOf(definition).length > 0;
  return SEARCH_ROUTES[definition.resultType][isGrouped ? 'readGroups' : name];
}

function through(name: RouteName, causeFor: (route: Route) => Cause): Cause {
  return (stage, event) => causeFor(routeOf(stage, name))(stage, event);
}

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

/** Answers the first try, and then each retry that the event has been through. */
function answered(route: Route): Cause {
  return async (stage, event) => {
    for (let retry = 0; retry <= Number(event.retries); retry++)
      await progress(route, ({ page }) => page)(stage, event);
  };
}

/** The jobs, of any result type, that the server has accepted and that nobody has cancelled. */
function openJobs(stage: Stage, { start, cancel }: (typeof JOBS)[number]): number {
  const calls = (name: RouteName): ReturnType<Stage['callsTo']> =>
    RESULT_TYPES.flatMap((type) => stage.callsTo(SEARCH_ROUTES[type][name]));
  return (
    calls(start).filter((call) => call.isSettled && !refusedStarts.has(call)).length -
    calls(cancel).length
  );
}

export const models = [
  defineModel(investigateMachine, {
    invariants: {
      'the address, the saved search and the list agree'({ after: { context }, services }) {
        const { definition, openId } = context;
        ok(services.location.read().startsWith(`/investigate?${writeSearch(definition)}`));
        deepEqual(readView(services, investigatePage), { definition, openId });
        equal(readSavedSearch(services.localStorage, '/investigate'), writeSearch(definition));
      },
      'jobs start only for a query that was found valid'({ event, before, after }) {
        const hasStarted = after.matches('searching') && !before.matches('searching');
        equal(hasStarted, event.label === 'valid');
      },
      'only a lack of permission is announced'({ event, did }) {
        equal(did.notifications.length, event.label === 'forbidden' ? 1 : 0);
      },
      'a search is running long from its sixth retry, and no sooner'({ event, before, after }) {
        const long = { searching: { rows: { polling: 'runningLong' } } } as const;
        if (event.type === 'searchJob.answered')
          equal(after.matches(long), event.retries === 6 || before.matches(long));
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
        const isSame =
          writeSearch(before.context.definition) === writeSearch(investigatePage.defaults);
        deepEqual(after.value, isSame ? before.value : 'validating');
      },
    },
    effects: {
      ...listEffects,
      refineSearch: ({ event, after }) =>
        includes(after.context.definition, { ...REFINED[event.label ?? ''], fromRow: 1 }),
      stepBack: ({ after }) => equal(after.context.definition.fromRow, 1),
      clearResults: ({ after }) =>
        includes(after.context, { page: undefined, counts: undefined, failure: undefined }),
      rememberQuery: ({ after, services }) =>
        equal(readRecent(services.localStorage)[0]?.query ?? '', after.context.definition.query),
      announceRefusal: ({ did }) =>
        deepEqual(did.notifications, [
          { message: 'Your products do not include ttp.', isError: true },
        ]),
      keepSearchJob: ({ after }) => equal(after.context.searchJobId, 'search-1'),
      keepFacetJob: ({ after }) => equal(after.context.facetJobId, 'facets-1'),
      showRows: ({ event, after }) => equal(after.context.page, event.page),
      showCounts: ({ event, after }) => equal(after.context.counts, event.counts),
      showFailure: ({ after }) =>
        includes(after.context, { page: undefined, failure: { status: 500 } }),
      showInvalidQuery: ({ event, after }) =>
        includes(after.context.failure, {
          reason: event.label === 'invalid' ? 'INVALID_FIELD' : 'NO_PERMISSION',
          offset: 0,
        }),
    },
    causes: {
      validate: through('validate', request),
      'searchJob.started': through('startSearch', started),
      'searchJob.refused': through('startSearch', refused),
      'searchJob.answered': through('readRows', answered),
      searchPoll: through('readRows', polling),
      'facetJob.started': through('startFacets', started),
      'facetJob.refused': through('startFacets', refused),
      'facetJob.answered': through('readFacets', (route) =>
        progress(route, ({ counts }) => counts),
      ),
      facetPoll: through('readFacets', polling),
      'address.changed': followingLink(investigatePage),
      'records.changed': changeTo('processes'),
    },
    wiring: {
      "a blank query is sent as *:*, to be validated and to both of its result type's jobs"(
        step,
        stage,
      ) {
        const query = step.after.context.definition.query || '*:*';
        for (const sent of step.sent(routeOf(stage, 'validate'))) includes(sent.body, { query });
        for (const { start } of JOBS) {
          const body = { query, time_range: { window: '-2w' } };
          includes(
            step.sent(routeOf(stage, start)),
            step.event.label === 'valid' ? [{ body }] : [],
          );
        }
      },
      'a field is counted only with the flag or the entitlement that it needs'(step, stage) {
        for (const { body } of step.sent(routeOf(stage, 'startFacets'))) {
          const { fields } = (body as { terms: { fields: string[] } }).terms;
          ok(fields.includes('data_origin'));
          ok(!fields.includes('netconn_protocol') && !fields.includes('auth_remote_device'));
        }
      },
      'never two jobs of a kind, and none once the search is left'({ after }, stage) {
        for (const job of JOBS) ok(openJobs(stage, job) <= (after.matches('searching') ? 1 : 0));
      },
      'pages are read from the same job, counting from 0, and as groups in group mode'(
        step,
        stage,
      ) {
        const { fromRow, group_results } = step.after.context.definition;
        const paging = { start: fromRow - 1, rows: 50 };
        const part = group_results
          ? { body: { ...paging, fields: ['device_name'] } }
          : { query: paging };
        for (const sent of step.sent(routeOf(stage, 'readRows')))
          includes(sent, { params: { job_id: 'search-1' }, ...part });
      },
      'nothing is polled unless its region is polling'({ after }, stage) {
        if (!after.matches({ searching: { rows: 'polling' } }))
          equal(stage.pending(routeOf(stage, 'readRows')).length, 0);
        if (!after.matches({ searching: { facets: 'polling' } }))
          equal(stage.pending(routeOf(stage, 'readFacets')).length, 0);
      },
    },
    // Even a job whose id arrives after the page has closed is cancelled.
    async afterStop(stage) {
      for (const job of JOBS) {
        const waiting = RESULT_TYPES.map((type) => SEARCH_ROUTES[type][job.start]).filter(
          (route) => stage.pending(route).length > 0,
        );
        for (const route of waiting) await stage.answer(route, { job_id: 'late' });
        equal(openJobs(stage, job), 0);
      }
    },
  }),
];
