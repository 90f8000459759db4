import * as api from '../../api/connectors/api-keys';
import { ApiError, badRequest, notFound } from '../../api/kit/errors';
import { isAddressRule } from '../access/addresses';
import {
  apiKeys,
  COMMAND_LINE_KEY_ID,
  issueApiKey,
  keyPrincipal,
  renewSecret,
  type ApiKey,
} from '../access/api-keys';
import { authorityIn, beyondOwnRights, type Authority } from '../access/authority';
import { saveGrant } from '../access/grant-changes';
import { grants } from '../access/grants';
import type { KeyUsage } from '../access/key-usage';
import { roleUrn } from '../access/roles';
import type { Area } from '../kit/area';
import { handle, type AuditNote } from '../kit/http/handler';
import type { Reader } from '../kit/store/collection';
import type { OwnedReader } from '../kit/store/owned';
import { notificationRules } from '../notifications/records';
import { applianceHandlers } from './appliance-handlers';

const FIXED_ROLES = { API: 'ALL', LIVE_RESPONSE: 'ALL_AND_LR', SIM: 'SIEM' } as const;
const DEFAULT_ROWS = 1000;

/** In the words that collectors' detection rules look for. */
const worded =
  (verb: string) =>
  ({ name, connectorId }: api.Connector): AuditNote => ({
    wording: `${verb} API ID ${connectorId} (${name})`,
  });

export function connectorsArea(usage: KeyUsage, platform: Reader<'platform'>): Area {
  const authorityOf = authorityIn(platform);
  const present = (owned: OwnedReader, key: ApiKey): api.Connector => ({
    connectorId: key.id,
    name: key.name,
    description: key.description,
    connectorType: key.type,
    connectorRole: owned.get(grants, keyPrincipal(key))?.roles[0] ?? '',
    authorizedIpAddresses: key.authorisedAddresses,
    createTime: key.createdAt,
    lastUpdatedTime: key.updatedAt,
    stats: { lastReportedTime: usage.lastUseOf(key) ?? null },
  });
  const reveal = (owned: OwnedReader, token: string): api.IssuedKey => {
    const [apiKey = '', id = ''] = token.split('/');
    const key = requireKey(owned, id);
    return { ...present(owned, key), success: true, apiKey, orgKey: key.orgKey };
  };

  const handlers = [
    handle(api.findConnectors, ({ owned, body }) => {
      const wanted = body.searchQuery?.trim().toLowerCase() ?? '';
      const found = owned
        .all(apiKeys)
        .filter(
          ({ id, name }) =>
            id !== COMMAND_LINE_KEY_ID && `${name} ${id}`.toLowerCase().includes(wanted),
        )
        .toSorted((a, b) => a.name.localeCompare(b.name));
      const start = Math.max((body.fromRow ?? 1) - 1, 0);
      const page = found.slice(start, start + Math.max(body.maxRows ?? DEFAULT_ROWS, 0));
      return {
        success: true as const,
        totalResults: found.length,
        entries: page.map((key) => present(owned, key)),
      };
    }),

    handle(api.listConnectorRoles, (request) => {
      const authority = authorityOf(request);
      const permitted = keyRoles(authority).filter((urn) => authority.mayGive(urn));
      return {
        results: permitted.map((urn) => ({
          urn,
          permissions: authority.roles.permissionsOf([urn]),
        })),
      };
    }),

    handle(api.createConnector, ({ body, caller, orgKey, now, commit }) =>
      commit((_, owned) => {
        const { name, description = '', connectorType: type = 'CUSTOM' } = body;
        const wanted = type === 'CUSTOM' ? body.connectorRole : roleUrn(FIXED_ROLES[type]);
        const role = { urn: requireRole(authorityOf({ caller, orgKey }), wanted) };
        const authorisedAddresses = readAddresses(body.authorizedIpAddresses ?? []);
        const key = { orgKey, name, description, type, authorisedAddresses, role, now };
        return reveal(owned, issueApiKey(owned, key));
      }, worded('Added')),
    ),

    handle(api.updateConnector, ({ params, body, caller, orgKey, now, commit }) =>
      commit((_, owned) => {
        const authority = authorityOf({ caller, orgKey });
        const key = requireManageable(owned, params.connector_id, authority);
        const { connectorRole: current } = present(owned, key);
        if (key.type === 'CUSTOM' && (body.connectorRole ?? current) !== current) {
          const roles = [requireRole(authority, body.connectorRole)];
          saveGrant(authority, owned, keyPrincipal(key), { roles, profiles: [] });
        }
        const { name = key.name, description = key.description } = body;
        const authorisedAddresses = readAddresses(
          body.authorizedIpAddresses ?? key.authorisedAddresses,
        );
        return present(
          owned,
          owned.put(apiKeys, { ...key, name, description, authorisedAddresses, updatedAt: now }),
        );
      }, worded('Updated')),
    ),

    handle(api.regenerateKey, ({ params, caller, orgKey, now, commit }) =>
      commit((_, owned) => {
        const key = requireManageable(owned, params.connector_id, authorityOf({ caller, orgKey }));
        return reveal(owned, renewSecret(owned, { ...key, updatedAt: now }));
      }, worded('Regenerated API key for')),
    ),

    handle(api.deleteConnector, async ({ params, caller, orgKey, commit }) => {
      await commit((records, owned) => {
        const key = requireManageable(owned, params.connector_id, authorityOf({ caller, orgKey }));
        const rule = records
          .all(notificationRules)
          .find(({ connector_ids }) => connector_ids.includes(key.id));
        if (rule) {
          const message = `It cannot be deleted while the notification rule “${rule.name}” sends alerts to it.`;
          throw new ApiError(409, 'ALERT_SUBSCRIPTION', message);
        }
        const deleted = present(owned, key);
        owned.remove(apiKeys, key.id);
        owned.remove(grants, keyPrincipal(key));
        return deleted;
      }, worded('Deleted'));
      return { success: true as const };
    }),
  ];
  return { handlers: [...handlers, ...applianceHandlers], close: () => usage.save() };
}

function requireKey(owned: OwnedReader, id: string): ApiKey {
  const key = owned.get(apiKeys, id);
  if (!key || id === COMMAND_LINE_KEY_ID) throw notFound(`API key ${id}`);
  return key;
}

/** Regenerating a stronger key, or widening its addresses, would be a way to its rights. */
function requireManageable(owned: OwnedReader, id: string, authority: Authority): ApiKey {
  const key = requireKey(owned, id);
  authority.require(owned.get(grants, keyPrincipal(key)), 'This key');
  return key;
}

/** Any role without a permission for staff. */
function keyRoles({ roles }: Authority): string[] {
  return roles
    .all()
    .flatMap(({ urn, isSubrole }) => (isSubrole || roles.isInternal(urn) ? [] : [urn]));
}

function requireRole(authority: Authority, urn = ''): string {
  if (!keyRoles(authority).includes(urn))
    throw badRequest('UNKNOWN_ROLE', 'A custom key needs one of the roles.', {
      field: 'connectorRole',
    });
  if (!authority.mayGive(urn)) throw beyondOwnRights('Such a key');
  return urn;
}

function readAddresses(written: string[]): string[] {
  const rules = written.map((rule) => rule.trim()).filter(Boolean);
  const bad = rules.find((rule) => !isAddressRule(rule));
  if (bad === undefined) return [...new Set(rules)];
  throw badRequest(
    'INVALID_ADDRESS',
    `“${bad.slice(0, 60)}” is not an address or a range such as 192.0.2.0/24.`,
    {
      field: 'authorizedIpAddresses',
    },
  );
}
