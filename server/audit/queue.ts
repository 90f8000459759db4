import type { AuditEntry } from '../../api/audit/logs';
import { ApiError } from '../../api/kit/errors';
import { DAY, toIso } from '../../api/kit/time-range';
import { apiKeys } from '../access/api-keys';
import type { Caller } from '../kit/http/gatekeeper';
import { orgCollection } from '../kit/store/collection';
import type { Store } from '../kit/store/store';
import { auditEntries } from './audit-log';

export const QUEUE_BATCH = 2500;
const BACKLOG_MS = 3 * DAY;

/** The last entry that each key has been given. */
const cursors = orgCollection<{ keyId: string; lastId: number }>({
  name: 'audit-cursors',
  idOf: ({ keyId }) => keyId,
});

/** It writes directly: if collecting were itself audited, no queue would ever be empty. */
export function takeFromQueue(store: Store, caller: Caller, orgKey: string): Promise<AuditEntry[]> {
  return store.transact((platform) => {
    const key = caller.kind === 'key' ? platform.get(apiKeys, caller.name) : undefined;
    if (!key) throw new ApiError(400, 'NOT_AN_API_KEY', 'Only an API key has a queue.');
    const records = platform.org(orgKey);
    const lastId = records.get(cursors, key.id)?.lastId ?? 0;
    const since = toIso(key.createdAt - BACKLOG_MS);
    const batch = records
      .all(auditEntries)
      .filter(({ id, create_time }) => id > lastId && create_time >= since)
      .toSorted((one, other) => one.id - other.id)
      .slice(0, QUEUE_BATCH);
    const last = batch.at(-1);
    if (last) records.put(cursors, { keyId: key.id, lastId: last.id });
    return batch;
  });
}
