import * as api from '../../api/audit/logs';
import { MAX_EXPORT_ROWS } from '../../api/kit/export';
import type { SearchRequest } from '../../api/kit/search';
import { auditCatalogue } from '../../api/query/record-fields';
import { requireOrganisation } from '../access/organisations';
import type { Area } from '../kit/area';
import { fieldColumns } from '../kit/csv';
import { sha256 } from '../kit/hashing';
import { handle } from '../kit/http/handler';
import { storeExport } from '../kit/jobs/export';
import { RecordSearch } from '../kit/search/record-search';
import type { Store } from '../kit/store/store';
import { auditEntries } from './audit-log';
import { takeFromQueue } from './queue';

const auditSearch = new RecordSearch<api.AuditEntry>({
  catalogue: auditCatalogue,
  timeField: 'create_time',
  defaultSort: { field: 'create_time', order: 'DESC' },
  firstRow: 0,
  defaultRows: 100,
});

const COLUMNS = fieldColumns<api.AuditEntry>([
  'create_time',
  'org_key',
  'actor',
  'actor_ip',
  'description',
  'request_url',
  'flagged',
  'verbose',
]);

/** Entries of the same millisecond keep the order that they were written in, reversed if need be. */
function inOrder(request: SearchRequest): SearchRequest {
  const named = request.sort?.filter(({ field }) => field) ?? [];
  const sort = named.length > 0 ? named : [auditSearch.spec.defaultSort];
  return { ...request, sort: [...sort, { field: 'id', order: sort[0]?.order }] };
}

export function auditArea(store: Store): Area {
  return {
    handlers: [
      handle(api.searchAuditLog, ({ records, body, now }) => {
        const page = auditSearch.search(records.all(auditEntries), inOrder(body), now);
        // The SDK asks for pages until it holds `num_found` rows.
        return { ...page, num_found: page.num_available, num_matched: page.num_found };
      }),

      handle(api.facetAuditLog, ({ records, body, now }) => ({
        results: auditSearch.facets(
          auditSearch.filter(records.all(auditEntries), body, now),
          body.terms,
        ),
      })),

      handle(api.exportAuditLog, async (request) => {
        const { records, body, now } = request;
        const everything = { ...inOrder(body), start: 0, rows: MAX_EXPORT_ROWS };
        const { results, num_found } = auditSearch.search(
          records.all(auditEntries),
          everything,
          now,
        );
        const job = await storeExport(request, {
          type: 'EXTERNAL_AUDIT_LOG_EXPORT',
          name: 'audit-log',
          format: body.format,
          columns: COLUMNS,
          rows: results,
          found: num_found,
        });
        return { job_id: job.id };
      }),

      handle(api.drainAuditQueue, async ({ caller, orgKey }) => ({
        results: await takeFromQueue(store, caller, orgKey),
      })),

      handle(api.drainLegacyAuditQueue, async ({ caller, orgKey }) => {
        const entries = await takeFromQueue(store, caller, orgKey);
        const { name: orgName } = requireOrganisation(store.records, orgKey);
        const notifications = entries.map((entry) => ({
          eventId: sha256(orgKey, String(entry.id)).slice(0, 32),
          eventTime: Date.parse(entry.create_time),
          loginName: entry.actor,
          orgName,
          clientIp: entry.actor_ip,
          requestUrl: entry.request_url,
          description: entry.description,
          flagged: entry.flagged,
          verbose: entry.verbose,
        }));
        return { success: true as const, message: 'Success', notifications };
      }),
    ],
  };
}
