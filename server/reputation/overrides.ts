import { isSha256 } from '../../api/binaries/hash';
import { ApiError, badRequest, notFound } from '../../api/kit/errors';
import { MAX_REACHABLE_ROWS } from '../../api/kit/search';
import { toIso } from '../../api/kit/time-range';
import { isValidApplication, type ApplicationType } from '../../api/policies/rules';
import {
  subjectName,
  type Override,
  type OverrideRequest,
  type OverrideSubject,
} from '../../api/reputation/overrides';
import { sha256 } from '../kit/hashing';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';

/** Stored by subject, which is how sensors look them up, and why none can be on both lists. */
export const overrides = orgCollection<Override>({ name: 'reputation-overrides', idOf: keyOf });

export interface Author {
  /** A user's email address, or an API key's id. */
  name: string;
  now: number;
  source?: Override['source'];
}

export function keyOf(subject: OverrideSubject): string {
  const parts =
    subject.override_type === 'CERT'
      ? [subject.signed_by, subject.certificate_authority]
      : [subjectName(subject)];
  return [subject.override_type, ...parts].join('\n').toLowerCase();
}

/** Replaces any entry for the same subject, on either list. */
export function addOverride(
  records: Writer,
  request: OverrideRequest,
  { name, now, source = 'APP' }: Author,
): Override {
  const subject = subjectOf(request);
  const serial = String(records.nextId(overrides));
  return records.put(overrides, {
    id: sha256(keyOf(subject), serial).slice(0, 32),
    override_list: request.override_list,
    ...subject,
    description: request.description ?? '',
    source,
    created_by: name,
    create_time: toIso(now),
  });
}

/** Puts a hash on the ban list, in place of any approval. A ban that exists is left as it is. */
export function banHash(
  records: Writer,
  ban: { sha256_hash: string; filename?: string; description?: string },
  author: Author,
): Override {
  const known = overrideOfHash(records, ban.sha256_hash);
  if (known?.override_list === 'BLACK_LIST') return known;
  const request = { ...ban, override_list: 'BLACK_LIST', override_type: 'SHA256' } as const;
  return addOverride(records, request, author);
}

export function overrideOfHash(records: Reader, sha256_hash: string): Override | undefined {
  return records.get(overrides, keyOf({ override_type: 'SHA256', sha256_hash, filename: '' }));
}

export function findOverride(records: Reader, id: string): Override | undefined {
  return records.all(overrides).find((override) => override.id === id.toLowerCase());
}

export function requireOverride(records: Reader, id: string): Override {
  const override = findOverride(records, id);
  if (!override) throw notFound(`Reputation override ${id}`);
  return override;
}

export function removeOverride(records: Writer, override: Override): void {
  records.remove(overrides, keyOf(override));
}

/** A search can page through no more, and a client that counts on it would never stop. */
export function checkListSize(records: Reader): void {
  if (records.all(overrides).length <= MAX_REACHABLE_ROWS) return;
  const message = `The lists hold at most ${MAX_REACHABLE_ROWS} entries.`;
  throw new ApiError(409, 'TOO_MANY_OVERRIDES', message);
}

export function checkedHash(text: string, field = 'hash'): string {
  if (isSha256(text)) return text.toLowerCase();
  throw badRequest('INVALID_PARAMETER', 'A SHA-256 hash has 64 hexadecimal digits.', { field });
}

export function subjectOf(request: OverrideRequest): OverrideSubject {
  const { override_type } = request;
  const checked = (field: 'signed_by' | 'path', type: ApplicationType): string => {
    const { [field]: value = '' } = request;
    if (isValidApplication({ type, value })) return value;
    const message = `A ${override_type} override needs ${field}, of up to 260 characters.`;
    throw badRequest('INVALID_REQUEST', message, { field });
  };
  switch (override_type) {
    case 'SHA256': {
      const { sha256_hash = '', filename = '' } = request;
      return { override_type, sha256_hash: checkedHash(sha256_hash, 'sha256_hash'), filename };
    }
    case 'CERT': {
      const { certificate_authority = '' } = request;
      return { override_type, signed_by: checked('signed_by', 'SIGNED_BY'), certificate_authority };
    }
    case 'IT_TOOL': {
      const { include_child_processes = false } = request;
      return { override_type, path: checked('path', 'NAME_PATH'), include_child_processes };
    }
  }
}
