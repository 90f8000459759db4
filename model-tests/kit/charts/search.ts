import { deepEqual, equal, ok } from 'node:assert/strict';
import type { AnyStateMachine } from 'xstate';
import type { Route } from '../../../api/kit/route';
import type { SearchDefinition } from '../../../machines/kit/search-definition';
import type { SearchPage } from '../../../machines/kit/search-page';
import type { ResultPage, SearchMachine } from '../../../machines/kit/search.machine';
import { hasSelection } from '../../../machines/kit/selection';
import type { Topic } from '../../../machines/kit/services';
import { includes } from '../assertions';
import { changeTo, request } from '../causes';
import { defineChartModel, type Model } from '../model';
import { followingLink, listEffects, listInvariants } from './list';

interface RequestRules {
  route: Route;
  bodyFor: (definition: SearchDefinition) => object;
  /** For a route with an envelope of its own: its answer for the sample's rows or facets. */
  answerFor?: (output: unknown) => object;
  /** How many requests one load makes. One by default. */
  requests?: number;
}

interface SearchRules {
  page: SearchPage;
  reloadsOn: Topic;
  rows: RequestRules;
  /** Left out for a list without facets. */
  facets?: RequestRules;
}

export function searchModel(
  machine: AnyStateMachine,
  { page, reloadsOn, rows, facets }: SearchRules,
): Model {
  const reloading = { rows: 'loading', ...(facets && { facets: 'loading' }) };
  return defineChartModel<SearchMachine<ResultPage>>(machine, {
    delays: { refreshInterval: () => 60_000 },
    invariants: {
      ...listInvariants(page),
      'rows are never shown for a page past the end'({ after: { value, context } }) {
        if (value.rows === 'ready')
          ok(context.definition.fromRow <= (context.page?.num_available ?? 0));
      },
      'the selection survives refreshing and paging, but not another search'({
        event,
        before,
        after,
      }) {
        const isOtherSearch = event.type === 'search.refined' || event.type === 'records.changed';
        if (isOtherSearch) ok(!hasSelection(after.context.selection));
        else if (!['selection.changed', 'address.changed'].includes(event.type)) {
          deepEqual(after.context.selection, before.context.selection);
        }
      },
      'the timer leaves a list with ticked rows alone'({ event, before, after }) {
        if (!event.type.startsWith('xstate.after')) return;
        if (hasSelection(before.context.selection)) deepEqual(after.value, before.value);
        else includes(after.value, reloading);
      },
      'an address that names the same search loads nothing'({ event, before, after }) {
        if (event.type !== 'address.changed') return;
        const { query, fromRow } = before.context.definition;
        if (query === '' && fromRow === 1) deepEqual(after.value, before.value);
        else includes(after.value, reloading);
      },
      'turning the page does not count the facets again'({ event, before, after }) {
        if (event.type === 'page.changed') equal(after.value.facets, before.value.facets);
      },
    },
    effects: {
      ...listEffects,
      stepBack: ({ after }) => equal(after.context.definition.fromRow, 1),
      showRows({ event, before, after }) {
        const hasGrown = before.context.knownTotal === 40 && event.label === '120 rows';
        includes(after.context, {
          page: event.output,
          failure: undefined,
          newCount: hasGrown ? 80 : 0,
        });
      },
      showFailure: ({ after }) =>
        includes(after.context, { page: undefined, failure: { status: 500 } }),
      ...(facets && {
        showFacets: ({ event, after }) => equal(after.context.facets, event.output),
      }),
      changeSelection: ({ after }) =>
        deepEqual(after.context.selection, { mode: 'only', ids: ['row-1'] }),
      clearSelection: ({ after }) => ok(!hasSelection(after.context.selection)),
      noteRefresh: ({ event, after }) =>
        equal(after.context.lastRefresh?.isAutomatic, event.type !== 'refresh.requested'),
      requestRefresh: ({ after }) => includes(after.value, reloading),
    },
    causes: {
      loadRows: request(rows.route, rows.answerFor),
      ...(facets && {
        loadFacets: request(facets.route, facets.answerFor ?? ((results) => ({ results }))),
      }),
      'address.changed': followingLink(page),
      'records.changed': changeTo(reloadsOn),
    },
    wiring: {
      'only the request for the current search is alive, so no old answer can win'(
        { after },
        stage,
      ) {
        for (const [region, rules] of [
          ['rows', rows],
          ['facets', facets],
        ] as const) {
          if (!rules) continue;
          const { route, bodyFor, requests = 1 } = rules;
          const expected =
            after.value[region] === 'loading'
              ? Array.from({ length: requests }, () => ({
                  body: bodyFor(after.context.definition),
                }))
              : [];
          includes(
            stage.pending(route).map((call) => call.request),
            expected,
          );
        }
      },
    },
  });
}
