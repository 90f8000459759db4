import { RESULT_TYPES } from '../../api/investigate/result-types';
import { exportEvents } from '../../api/jobs/event-export';
import { MAX_EXPORT_ROWS } from '../../api/kit/export';
import { fieldColumns, type Columns } from '../kit/csv';
import { handle, type Handler } from '../kit/http/handler';
import { storeExport } from '../kit/jobs/export';
import { planSearch, readPage } from './search';
import type { SearchTools } from './search-handlers';
import { EVENTS, SUBJECTS, type StoredRow } from './subjects';

/** Addresses stay readable in a file, unlike in an answer. */
export function exportHandler({ present }: SearchTools): Handler {
  return handle(exportEvents, async (request) => {
    const { telemetry, records, body, http } = request;
    const name = body.api_resource.toLowerCase();
    const type = RESULT_TYPES.find((known) => known === name);
    const subject = type ? SUBJECTS[type] : EVENTS;
    const found = await planSearch(subject, request, body.query ?? {})(http.req.raw.signal);
    const rows = await readPage(subject, telemetry, found, { rows: MAX_EXPORT_ROWS });

    const summary = subject.unit ? ['process_count', 'device_count', 'first_seen_timestamp'] : [];
    const columns: Columns<StoredRow> = fieldColumns([
      subject.timeField,
      subject.idField,
      ...found.fields,
      ...summary,
    ]);
    if (found.fields.includes('watchlist_hit')) {
      columns.report_name = (row) =>
        present.hits(records, row.watchlist_hit).map((hit) => hit.report_name);
    }
    return storeExport(request, {
      type: 'event_export',
      name,
      format: body.format,
      columns,
      rows,
      found: found.total,
    });
  });
}
