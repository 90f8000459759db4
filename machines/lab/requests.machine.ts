import type { ResponseOf } from '../../api/kit/route';
import { clearRequestLog, facetRequestLog, searchRequestLog } from '../../api/lab/request-log';
import type { Change } from '../kit/confirm.machine';
import { countFacets } from '../kit/facet-requests';
import { toFilters, toSearchBodyFromZero } from '../kit/search-definition';
import { createSearch } from '../kit/search.machine';
import { requestsPage } from './pages';

const FACETS = ['outcome', 'caller', 'method', 'status'];

export const requestSearchMachine = createSearch<ResponseOf<typeof searchRequestLog>>({
  id: 'request-log',
  description: 'The latest requests to the server, with their bodies.',
  page: requestsPage,
  topic: 'lab',
  loadRows: ({ api }, definition, signal) =>
    api.call(searchRequestLog, { body: toSearchBodyFromZero(definition), signal }),
  loadFacets: ({ api }, wholeDefinition, signal) =>
    countFacets(wholeDefinition, FACETS, async (definition, fields) => {
      const body = { ...toFilters(definition), terms: { fields } };
      return (await api.call(facetRequestLog, { body, signal })).results;
    }),
});

export const clearingLog: Change = {
  perform: (api) => api.call(clearRequestLog, {}),
  topics: ['lab'],
};

/** Indented where it is whole JSON. */
export function readable(text: string): string {
  try {
    return JSON.stringify(JSON.parse(text), null, 2);
  } catch {
    return text;
  }
}
