import {
  facetSourceRecords,
  getSourceRecord,
  searchSourceRecords,
  suggestSourceTerms,
  type SourceRecordRow,
} from '../../api/imports/source-records';
import type { ResponseOf } from '../../api/kit/route';
import { countFacets } from '../kit/facet-requests';
import { createQueryBar } from '../kit/query-bar.machine';
import { createResource } from '../kit/resource.machine';
import { toFilters, toSearchBody, untimedDefinition } from '../kit/search-definition';
import type { SearchPage } from '../kit/search-page';
import { createSearch } from '../kit/search.machine';
import { SOURCE_RECORDS_PATH } from './summary-links';

const FACETS = ['channel', 'event_id', 'host', 'left_out', 'file'];
const FACET_ROWS = 50;

export type SourceRecordPage = ResponseOf<typeof searchSourceRecords>;

export const sourceRecordsPage: SearchPage = {
  path: SOURCE_RECORDS_PATH,
  pageSizeKey: 'sourceRecordsMaxRows',
  defaults: untimedDefinition('record_timestamp'),
  sortFields: ['record_timestamp', 'host', 'channel', 'event_id', 'file', 'line', 'left_out'],
};

export const sourceSearchMachine = createSearch<SourceRecordPage>({
  id: 'source-record-search',
  description: 'Every imported record as its file had it, whether or not it became a row.',
  page: sourceRecordsPage,
  topic: 'imports',
  loadRows: ({ api }, definition, signal) =>
    api.call(searchSourceRecords, {
      body: { ...toSearchBody(definition), start: definition.fromRow - 1 },
      signal,
    }),
  loadFacets: ({ api }, wholeDefinition, signal) =>
    countFacets(wholeDefinition, FACETS, async (definition, fields) => {
      const body = { ...toFilters(definition), terms: { fields, rows: FACET_ROWS } };
      return (await api.call(facetSourceRecords, { body, signal })).results;
    }),
});

export const sourceQueryMachine = createQueryBar({
  id: 'source-record-query',
  description: "The source records' query bar, which completes fields and stored values.",
  suggest: ({ api }, query, signal) => api.call(suggestSourceTerms, { query, signal }),
});

export const sourceRecordMachine = createResource<{ record_id: string }, SourceRecordRow>({
  id: 'source-record',
  description: 'One imported record, whole, with its file and line.',
  load: ({ api }, params, signal) => api.call(getSourceRecord, { params, signal }),
  topic: 'imports',
});
