import type { ResponseOf } from '../../api/kit/route';
import { facetQueue, searchQueue, suggestQueueTerms } from '../../api/mdr/queue';
import { checkQuery } from '../alerts/alert-search.machine';
import { countFacets } from '../kit/facet-requests';
import { createQueryBar } from '../kit/query-bar.machine';
import { createResource } from '../kit/resource.machine';
import { toFilters, toSearchBody } from '../kit/search-definition';
import { createSearch } from '../kit/search.machine';
import { queuePage } from './pages';

const FACET_ROWS = 50;

const FACETS = [
  'mdr_workflow_status',
  'account_name',
  'severity',
  'mdr_workflow_assigned_to',
  'mdr_determination_value',
  'type',
  'threat_hunt_name',
  'report_name',
  'device_name',
];

export type QueuePage = ResponseOf<typeof searchQueue>;

export const queueSearchMachine = createSearch<QueuePage>({
  id: 'managed-queue',
  description: 'The alerts of every managed customer, in one list. Free text is validated first.',
  page: queuePage,
  topic: 'alerts',
  async loadRows({ api }, definition, signal) {
    if (definition.query) await checkQuery(api, definition.query, signal);
    return api.call(searchQueue, { body: toSearchBody(definition), signal });
  },
  loadFacets: ({ api }, wholeDefinition, signal) =>
    countFacets(wholeDefinition, FACETS, async (definition, fields) => {
      const body = { ...toFilters(definition), terms: { fields, rows: FACET_ROWS } };
      return (await api.call(facetQueue, { body, signal })).results;
    }),
});

export const queueQueryMachine = createQueryBar({
  id: 'managed-queue-query',
  description: "The queue's query bar, which completes fields and the customers' values.",
  suggest: ({ api }, query, signal) => api.call(suggestQueueTerms, { query, signal }),
});

export const managedAlertMachine = createResource({
  id: 'managed-alert',
  description: "The alert in the queue's side panel, which stays open when it leaves the list.",
  topic: 'alerts',
  load: ({ api }, id: string, signal) =>
    api.call(searchQueue, { body: { criteria: { id: [id] } }, signal }),
});
