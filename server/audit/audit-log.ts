import type { AuditEntry } from '../../api/audit/logs';
import { toIso } from '../../api/kit/time-range';
import type { AuditedChange } from '../kit/http/gatekeeper';
import { orgCollection, type Writer } from '../kit/store/collection';

export const auditEntries = orgCollection<AuditEntry>({
  name: 'audit',
  idOf: ({ id }) => id,
  partitionOf: ({ create_time }) => create_time.slice(0, 10),
});

export function recordInAuditLog(records: Writer, change: AuditedChange): void {
  records.put(auditEntries, {
    id: records.nextId(auditEntries),
    org_key: change.orgKey,
    actor: change.actor,
    actor_ip: change.address,
    request_url: change.path,
    description: change.description,
    flagged: change.flagged,
    verbose: false,
    create_time: toIso(change.now),
  });
}
