import {
  facetAlerts,
  searchAlerts,
  suggestAlertTerms,
  validateAlertSearch,
} from '../../api/alerts/alerts';
import { alertQueryMachine, alertSearchMachine } from '../../machines/alerts/alert-search.machine';
import { alertsPage } from '../../machines/alerts/alerts-page';
import type { ListView } from '../../machines/kit/search-page';
import { includes } from '../kit/assertions';
import { queryBarModel } from '../kit/charts/query-bar';
import { searchModel } from '../kit/charts/search';
import type { Model } from '../kit/model';

const time_range = { range: '-2w' };
const sort = [{ field: 'backend_timestamp', order: 'DESC' }];

const list = searchModel(alertSearchMachine, {
  page: alertsPage,
  reloadsOn: 'alerts',
  rows: { route: searchAlerts, bodyFor: () => ({}) },
  facets: { route: facetAlerts, bodyFor: () => ({}) },
});

/** The kit's model, with the validation that comes before a query's rows. */
const validatedList: Model = {
  ...list,
  causes: {
    ...list.causes,
    async loadRows(stage, event) {
      const { query, fromRow } = (stage.snapshot.context as ListView).definition;
      if (query) await stage.answer(validateAlertSearch, { valid: true });
      const sent = stage.pending(searchAlerts).map(({ request }) => request.body);
      includes(sent, [{ query, time_range, sort, start: fromRow, rows: 50 }]);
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
      for (const [route, isAsked] of [
        [validateAlertSearch, isLoading && query !== ''],
        [searchAlerts, isLoading && query === ''],
        [facetAlerts, after.matches({ facets: 'loading' })],
      ] as const) {
        includes(
          stage.pending(route).map(({ request }) => request.body),
          isAsked ? [{ query }] : [],
        );
      }
    },
  },
};

export const models = [
  validatedList,
  queryBarModel(alertQueryMachine, suggestAlertTerms, 'severity'),
];
