import type { z } from 'zod';
import { defineRoute } from '../kit/route';
import {
  facetAnswer,
  facetRequest,
  searchAnswer,
  searchRequest,
  suggestionAnswer,
  suggestionQuery,
} from '../kit/search';
import { rowSchema } from '../query/row-schema';
import { sourceCatalogue } from '../query/source-fields';

/** Lists show this much of each record. */
export const EXCERPT_LENGTH = 300;

const sourceRecord = rowSchema(sourceCatalogue.fields, [
  'id',
  'import_id',
  'file',
  'line',
  'size',
  'text',
]);

export type SourceRecordRow = z.output<typeof sourceRecord>;

const access = { scope: 'org', permission: 'org.search.events:READ' } as const;

export const searchSourceRecords = defineRoute({
  method: 'POST',
  path: '/parapet/v1/orgs/{org}/source_records/_search',
  summary: 'Search imported records; `text` is cut short, and `start` counts from 0',
  access,
  body: searchRequest,
  response: searchAnswer(sourceRecord),
});

export const facetSourceRecords = defineRoute({
  method: 'POST',
  path: '/parapet/v1/orgs/{org}/source_records/_facet',
  summary: 'Count imported records by field',
  access,
  body: facetRequest,
  response: facetAnswer,
});

export const suggestSourceTerms = defineRoute({
  method: 'GET',
  path: '/parapet/v1/orgs/{org}/source_records/search_suggestions',
  summary: 'Suggest fields of imported records, or values of the field being typed',
  access,
  query: suggestionQuery,
  response: suggestionAnswer,
});

export const getSourceRecord = defineRoute({
  method: 'GET',
  path: '/parapet/v1/orgs/{org}/source_records/{record_id}',
  summary: 'Read an imported record whole, with its file and line',
  access,
  response: sourceRecord,
});
