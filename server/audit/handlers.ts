import { searchAuditLog, type AuditEntry } from '../../api/audit/logs';
import { auditCatalogue } from '../../api/query/record-fields';
import type { Area } from '../kit/area';
import { handle } from '../kit/http/handler';
import { RecordSearch } from '../kit/search/record-search';
import { auditEntries } from './audit-log';

const auditSearch = new RecordSearch<AuditEntry>({
  catalogue: auditCatalogue,
  timeField: 'create_time',
  defaultSort: { field: 'create_time', order: 'DESC' },
  firstRow: 0,
  defaultRows: 100,
});

export const auditArea: Area = {
  handlers: [
    handle(searchAuditLog, ({ records, body, now }) =>
      auditSearch.search(records.all(auditEntries), body, now),
    ),
  ],
};
