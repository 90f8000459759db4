import type { AnyStateMachine } from 'xstate';
import {
  facetAlerts,
  searchAlerts,
  suggestAlertTerms,
  validateAlertSearch,
} from '../../api/alerts/alerts';
import type { Route } from '../../api/kit/route';
import { alertQueryMachine, alertSearchMachine } from '../../machines/alerts/alert-search.machine';
import { alertsPage } from '../../machines/alerts/alerts-page';
import type { FieldValues } from '../../machines/kit/search-definition';
import type { ListView, SearchPage } from '../../machines/kit/search-page';
import { includes } from '../kit/assertions';
import { queryBarModel } from '../kit/charts/query-bar';
import { searchModel } from '../kit/charts/search';
import type { Model } from '../kit/model';

const time_range = { range: '-2w' };
const sort = [{ field: 'backend_timestamp', order: 'DESC' }];

interface AlertList {
  page: SearchPage;
  rows: Route;
  facets: Route;
  /** Its filter on a first visit. */
  criteria?: FieldValues;
}

/** The kit's model, with the validation that comes before a query's rows. */
export function validatedSearchModel(
  machine: AnyStateMachine,
  { page, rows, facets, criteria = {} }: AlertList,
): Model {
  const list = searchModel(machine, {
    page,
    reloadsOn: 'alerts',
    rows: { route: rows, bodyFor: () => ({}) },
    facets: { route: facets, bodyFor: () => ({}) },
  });
  // A facet with ticks is counted apart.
  const facetRequests = 1 + Object.keys(criteria).length;
  return {
    ...list,
    causes: {
      ...list.causes,
      async loadRows(stage, event) {
        const { query, fromRow } = (stage.snapshot.context as ListView).definition;
        if (query) await stage.answer(validateAlertSearch, { valid: true });
        const sent = stage.pending(rows).map(({ request }) => request.body);
        includes(sent, [{ query, criteria, time_range, sort, start: fromRow, rows: 50 }]);
        await list.causes?.loadRows?.(stage, event);
      },
    },
    wiring: {
      "a query is validated before it is run, and only the current search's requests are alive"(
        { after },
        stage,
      ) {
        const { query } = (after.context as ListView).definition;
        const isLoading = after.matches({ rows: 'loading' });
        for (const [route, length] of [
          [validateAlertSearch, Number(isLoading && query !== '')],
          [rows, Number(isLoading && query === '')],
          [facets, after.matches({ facets: 'loading' }) ? facetRequests : 0],
        ] as const) {
          includes(
            stage.pending(route).map(({ request }) => request.body),
            Array.from({ length }, () => ({ query })),
          );
        }
      },
    },
  };
}

export const models = [
  validatedSearchModel(alertSearchMachine, {
    page: alertsPage,
    rows: searchAlerts,
    facets: facetAlerts,
  }),
  queryBarModel(alertQueryMachine, suggestAlertTerms, 'severity'),
];
