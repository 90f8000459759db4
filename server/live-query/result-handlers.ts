import { zipSync } from 'fflate';
import type { Job } from '../../api/jobs/jobs';
import { MAX_REACHABLE_ROWS } from '../../api/kit/search';
import {
  compareRuns,
  facetDeviceSummaries,
  facetResults,
  scrollResults,
  searchDeviceSummaries,
  searchResults,
  type QueryResult,
} from '../../api/live-query/results';
import { toCsv, type Columns } from '../kit/csv';
import { attachmentHeaders } from '../kit/http/attachment';
import { handle, type RequestFor } from '../kit/http/handler';
import { storeExport } from '../kit/jobs/export';
import { pageOf } from '../kit/search/request';
import { compare } from './difference';
import { requireRun, runs } from './records';
import { resultSearch, resultsOf, summariesOf, summarySearch, type Keyed } from './results';

const EXPORT_TYPE = 'livequery_export';

export const resultHandlers = [
  handle(searchResults, (request) => {
    const { records, params, query, body, orgKey, now } = request;
    const stored = requireRun(records, params.run_id);
    const all = resultsOf(records, stored);
    const search = resultSearch(stored.run.columns, all);
    if (!query.format) return toPage(orgKey, search.search(all, body, now));
    const { results, num_found } = search.search(
      all,
      { ...body, start: 0, rows: MAX_REACHABLE_ROWS },
      now,
    );
    return exportResults(
      request,
      stored.run.columns,
      results.map(({ item }) => item),
      num_found,
    );
  }),

  handle(facetResults, ({ records, params, body, now }) => {
    const stored = requireRun(records, params.run_id);
    const all = resultsOf(records, stored);
    const search = resultSearch(stored.run.columns, all);
    return { terms: search.facets(search.filter(all, body, now), body.terms) };
  }),

  handle(searchDeviceSummaries, ({ records, params, body, orgKey, now }) =>
    toPage(
      orgKey,
      summarySearch.search(summariesOf(records, requireRun(records, params.run_id)), body, now),
    ),
  ),

  handle(facetDeviceSummaries, ({ records, params, body, now }) => {
    const all = summariesOf(records, requireRun(records, params.run_id));
    return { terms: summarySearch.facets(summarySearch.filter(all, body, now), body.terms) };
  }),

  handle(scrollResults, ({ records, body, orgKey, now }) => {
    const named = [body.criteria?.run_id ?? []].flat().filter((id) => typeof id === 'string');
    const chosen =
      named.length > 0 ? named.map((id) => requireRun(records, id)) : records.all(runs);
    const cursorOf = ({ time_received, id, row_id }: QueryResult): string =>
      `${time_received},${id},${row_id}`;
    const matches = resultSearch([], [])
      .filter(
        chosen.flatMap((stored) => resultsOf(records, stored)),
        body,
        now,
      )
      .map(({ item }) => ({ item, cursor: cursorOf(item) }))
      .toSorted((a, b) => (a.cursor < b.cursor ? -1 : 1));
    const remaining = matches.filter(({ cursor }) => cursor > (body.search_after ?? ''));
    const page = remaining.slice(0, pageOf(body, { firstRow: 0, rows: MAX_REACHABLE_ROWS }).limit);
    return {
      org_key: orgKey,
      num_found: matches.length,
      num_remaining: remaining.length - page.length,
      search_after: page.at(-1)?.cursor ?? body.search_after ?? '',
      results: page.map(({ item }) => item),
    };
  }),

  handle(compareRuns, async (request) => {
    const results = [compare(request.records, request.body)];
    if (!request.query.async) return { results };
    return jobAnswer(
      request,
      await storeExport(request, {
        type: EXPORT_TYPE,
        name: 'live-query-difference',
        format: 'JSON',
        columns: {},
        rows: results,
      }),
    );
  }),
];

/** Clients page until they hold `num_found` rows, so it never exceeds what can be paged. */
export function toPage<Item>(
  org_key: string,
  { results, num_available }: { results: Keyed<Item>[]; num_available: number },
): { org_key: string; results: Item[]; num_found: number; num_available: number } {
  return {
    org_key,
    results: results.map(({ item }) => item),
    num_found: num_available,
    num_available,
  };
}

async function exportResults(
  request: RequestFor<typeof searchResults>,
  names: string[],
  rows: QueryResult[],
  found: number,
): Promise<Response | ReturnType<typeof jobAnswer>> {
  const columns: Columns<QueryResult> = {
    'device.id': ({ device }) => device.id,
    'device.name': ({ device }) => device.name,
    'device.status': ({ status }) => status,
    'device.time_received': ({ time_received }) => time_received,
    ...Object.fromEntries(names.map((name) => [name, ({ fields }: QueryResult) => fields[name]])),
  };
  const { format, async, download } = request.query;
  if (async) {
    const spec = {
      type: EXPORT_TYPE,
      name: 'live-query',
      format: format === 'json' ? ('JSON' as const) : ('CSV' as const),
      columns,
      rows,
      found,
    };
    return jobAnswer(request, await storeExport(request, spec));
  }
  const [name, text] =
    format === 'json'
      ? ['results.json', JSON.stringify(rows)]
      : ['results.csv', toCsv(columns, rows)];
  const file = download
    ? new File([new Uint8Array(zipSync({ [name]: Buffer.from(text) }))], 'results.zip', {
        type: 'application/zip',
      })
    : new File([text], name, {
        type: format === 'json' ? 'application/json' : 'text/csv; charset=utf-8',
      });
  return new Response(file, { headers: attachmentHeaders(file) });
}

function jobAnswer(
  { orgKey }: { orgKey: string },
  { id }: Job,
): { ref_url: string; job_id: number } {
  return { ref_url: `/jobs/v1/orgs/${orgKey}/jobs/${id}`, job_id: id };
}
