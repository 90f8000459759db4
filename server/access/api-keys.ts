import { principalOf } from '../../api/access/grants';
import type { Connector } from '../../api/connectors/api-keys';
import { ApiError } from '../../api/kit/errors';
import { sha256 } from '../kit/hashing';
import type { Caller } from '../kit/http/gatekeeper';
import { randomText, UPPER_ALPHANUMERIC } from '../kit/random';
import { platformCollection, type Reader } from '../kit/store/collection';
import type { OwnedWriter } from '../kit/store/owned';
import { isAuthorisedAddress } from './addresses';
import { grants } from './grants';
import { roleUrn, type RoleId } from './roles';

/** The server's own, for commands run on its machine. It is renewed at each start, and never listed. */
export const COMMAND_LINE_KEY_ID = 'PARAPETCLI';

/** Times are epoch milliseconds. */
export interface ApiKey {
  id: string;
  orgKey: string;
  name: string;
  description: string;
  type: Connector['connectorType'];
  /** None means any. */
  authorisedAddresses: string[];
  /** The secret is long and random, so a fast hash is enough. */
  secretHash: string;
  createdAt: number;
  updatedAt: number;
  usedAt?: number;
}

export const apiKeys = platformCollection<ApiKey>({ name: 'api-keys', idOf: ({ id }) => id });

/** An existing id replaces that key. */
interface KeyRequest
  extends
    Pick<ApiKey, 'orgKey' | 'name'>,
    Partial<Pick<ApiKey, 'id' | 'description' | 'type' | 'authorisedAddresses'>> {
  /** A built-in role's id, or any role's URN. */
  role: RoleId | { urn: string };
  now: number;
  /** Random by default. */
  secret?: string;
}

/** Stores a key with its grant and returns its token, which cannot be read again. */
export function issueApiKey(
  records: OwnedWriter,
  { role, now, secret, ...given }: KeyRequest,
): string {
  const key: Omit<ApiKey, 'secretHash'> = {
    id: randomText(10, UPPER_ALPHANUMERIC),
    description: '',
    type: 'CUSTOM',
    authorisedAddresses: [],
    createdAt: now,
    updatedAt: now,
    ...given,
  };
  const roles = [typeof role === 'string' ? roleUrn(role) : role.urn];
  records.put(grants, { principal: keyPrincipal(key), orgKey: key.orgKey, roles });
  return renewSecret(records, key, secret);
}

/** Returns the new token. */
export function renewSecret(
  records: OwnedWriter,
  key: Omit<ApiKey, 'secretHash'>,
  secret = randomText(24, UPPER_ALPHANUMERIC),
): string {
  records.put(apiKeys, { ...key, secretHash: sha256(secret) });
  return `${secret}/${key.id}`;
}

export function identifyApiKey(
  records: Reader<'platform'>,
  token: string,
  address: string,
  identifiedAt: number,
): Caller | undefined {
  const [secret = '', id = ''] = token.split('/');
  const key = records.get(apiKeys, id);
  if (key?.secretHash !== sha256(secret)) return undefined;
  if (!isAuthorisedAddress(key.authorisedAddresses, address))
    throw new ApiError(403, 'ADDRESS_NOT_AUTHORIZED', `This key may not be used from ${address}.`);
  return {
    kind: 'key',
    principal: keyPrincipal(key),
    name: key.id,
    orgKey: key.orgKey,
    identifiedAt,
  };
}

export function keyPrincipal({ orgKey, id }: Pick<ApiKey, 'orgKey' | 'id'>): string {
  return principalOf('key', orgKey, id);
}
