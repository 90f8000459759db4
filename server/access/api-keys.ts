import { sha256 } from '../kit/hashing';
import type { Caller } from '../kit/http/gatekeeper';
import { randomText, UPPER_ALPHANUMERIC } from '../kit/random';
import { platformCollection, type Reader, type Writer } from '../kit/store/collection';
import { grants } from './grants';
import { roleUrn, type RoleId } from './roles';

export interface ApiKey {
  id: string;
  orgKey: string;
  name: string;
  /** The secret is long and random, so a fast hash is enough. */
  secretHash: string;
}

export const apiKeys = platformCollection<ApiKey>({ name: 'api-keys', idOf: ({ id }) => id });

interface KeyRequest {
  /** An existing id replaces that key. */
  id?: string;
  orgKey: string;
  name: string;
  role: RoleId;
}

/** Stores a key with its grant and returns its token, which cannot be read again. */
export function issueApiKey(
  records: Writer<'platform'>,
  { id = randomText(10, UPPER_ALPHANUMERIC), orgKey, name, role }: KeyRequest,
): string {
  const secret = randomText(24, UPPER_ALPHANUMERIC);
  const key = records.put(apiKeys, { id, orgKey, name, secretHash: sha256(secret) });
  records.put(grants, { principal: keyPrincipal(key), orgKey, roles: [roleUrn(role)] });
  return `${secret}/${id}`;
}

export function identifyApiKey(records: Reader<'platform'>, token: string): Caller | undefined {
  const [secret = '', id = ''] = token.split('/');
  const key = records.get(apiKeys, id);
  if (key?.secretHash !== sha256(secret)) return undefined;
  return { kind: 'key', principal: keyPrincipal(key), name: key.id, orgKey: key.orgKey };
}

function keyPrincipal({ orgKey, id }: ApiKey): string {
  return `psc:cnn:${orgKey}:${id}`;
}
