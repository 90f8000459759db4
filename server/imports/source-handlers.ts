import {
  EXCERPT_LENGTH,
  facetSourceRecords,
  getSourceRecord,
  searchSourceRecords,
  suggestSourceTerms,
} from '../../api/imports/source-records';
import { notFound } from '../../api/kit/errors';
import { MAX_REACHABLE_ROWS, type Facet } from '../../api/kit/search';
import { sourceCatalogue } from '../../api/query/source-fields';
import { handle, type Handler } from '../kit/http/handler';
import { toFacet } from '../kit/search/record-search';
import {
  conditionOf,
  facetPlanOf,
  keywordIn,
  pageOf,
  sortKeysOf,
  type Searchable,
} from '../kit/search/request';
import { suggestTerms } from '../kit/search/suggestions';
import { wellFormed } from '../kit/text';

const MAX_PAGE_ROWS = 1000;

const sourceSearch: Searchable = {
  catalogue: sourceCatalogue,
  timeField: 'record_timestamp',
  defaultSort: { field: 'record_timestamp', order: 'ASC' },
};

export const sourceRecordHandlers: Handler[] = [
  handle(searchSourceRecords, async ({ telemetry: { sources }, body, now, http }) => {
    const signal = http.req.raw.signal;
    const condition = conditionOf(sourceSearch, body, now);
    const { offset, limit } = pageOf(body, { firstRow: 0, rows: 50 });
    const page = {
      sort: sortKeysOf(sourceSearch, body.sort),
      start: offset,
      rows: Math.min(limit, MAX_PAGE_ROWS),
    };
    const found = await sources.select({ condition, ...page }, signal);
    const num_found = await sources.count(condition, signal);
    return {
      results: found.map((source) => ({
        ...source,
        text: wellFormed(source.text.slice(0, EXCERPT_LENGTH)),
      })),
      num_found,
      num_available: Math.min(num_found, MAX_REACHABLE_ROWS),
    };
  }),

  handle(facetSourceRecords, async ({ telemetry: { sources }, body, now, http }) => {
    const condition = conditionOf(sourceSearch, body, now);
    const { facets, limit } = facetPlanOf(sourceCatalogue, body.terms);
    const results: Facet[] = [];
    for (const { name, field } of facets) {
      results.push(
        toFacet(name, await sources.countValues(condition, field, limit, http.req.raw.signal)),
      );
    }
    return { results };
  }),

  handle(suggestSourceTerms, ({ telemetry: { sources }, query }) =>
    // Whole records are no use as suggestions.
    suggestTerms(query, sourceCatalogue, (condition, field, limit) =>
      field.name === 'text' ? [] : sources.countValues(condition, field, limit),
    ),
  ),

  handle(getSourceRecord, async ({ telemetry: { sources }, params: { record_id } }) => {
    const [source] = await sources.select({
      condition: keywordIn(sourceCatalogue, 'id', [record_id]),
      idRange: { after: record_id.slice(0, -1), upTo: record_id },
    });
    if (!source) throw notFound('The source record');
    return source;
  }),
];
