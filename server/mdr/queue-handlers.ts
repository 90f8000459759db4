import { facetQueue, searchQueue, suggestQueueTerms } from '../../api/mdr/queue';
import { alertCatalogue } from '../../api/query/record-fields';
import { searchedRangeOf, withWindowFor } from '../alerts/search';
import { handle, type Handler } from '../kit/http/handler';
import { suggestTerms } from '../kit/search/suggestions';
import { presentManagedAlert, queueOf } from './queue';

export const queueHandlers: Handler[] = [
  handle(searchQueue, ({ customers, body, now, http }) => {
    const { rows, search } = queueOf(customers);
    const request = withWindowFor(body);
    const page = search.search(rows, request, now);
    return {
      ...page,
      results: page.results.map((alert) => presentManagedAlert(alert, customers, http.req.url)),
      time_range: searchedRangeOf(request, now),
    };
  }),

  handle(facetQueue, ({ customers, body, now }) => {
    const { rows, search } = queueOf(customers);
    return { results: search.facets(search.filter(rows, withWindowFor(body), now), body.terms) };
  }),

  handle(suggestQueueTerms, ({ customers, query }) => {
    const { rows, search } = queueOf(customers);
    return suggestTerms(query, alertCatalogue, (condition, field, limit) =>
      search.countValues(search.where(rows, condition), field, limit),
    );
  }),
];
