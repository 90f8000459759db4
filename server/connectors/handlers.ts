import * as api from '../../api/connectors/api-keys';
import type { Rights } from '../../api/kit/access';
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
import { grants } from '../access/grants';
import type { KeyUsage } from '../access/key-usage';
import { KEY_ROLES, permissionsOfRoles, roleUrn, type RoleId } from '../access/roles';
import type { Area } from '../kit/area';
import { handle } from '../kit/http/handler';
import type { OwnedReader } from '../kit/store/owned';
import { notificationRules } from '../notifications/records';
import { applianceHandlers } from './appliance-handlers';

const FIXED_ROLES = { API: 'ALL', LIVE_RESPONSE: 'ALL_AND_LR', SIM: 'SIEM' } as const;
const DEFAULT_ROWS = 1000;

const named = ({ name, connectorId }: api.Connector): { detail: string } => ({
  detail: `${name} (${connectorId})`,
});

export function connectorsArea(usage: KeyUsage): Area {
  const present = (owned: OwnedReader, key: ApiKey): api.Connector => ({
    connectorId: key.id,
    name: key.name,
    description: key.description,
    connectorType: key.type,
    connectorRole: rolesOf(owned, key)[0] ?? '',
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

    handle(api.listConnectorRoles, ({ rights }) => ({
      results: KEY_ROLES.map(roleUrn)
        .filter((urn) => holdsAllOf(rights, [urn]))
        .map((urn) => ({ urn, permissions: permissionsOfRoles([urn]) })),
    })),

    handle(api.createConnector, ({ body, orgKey, rights, now, commit }) => {
      const { name, description = '', connectorType: type = 'CUSTOM' } = body;
      const role = type === 'CUSTOM' ? requireRole(body.connectorRole) : FIXED_ROLES[type];
      checkMayGrant(rights, [roleUrn(role)]);
      const authorisedAddresses = readAddresses(body.authorizedIpAddresses ?? []);
      const key = { orgKey, name, description, type, authorisedAddresses, role, now };
      return commit((_, owned) => reveal(owned, issueApiKey(owned, key)), named);
    }),

    handle(api.updateConnector, ({ params, body, orgKey, rights, now, commit }) =>
      commit((_, owned) => {
        const key = requireManageable(owned, params.connector_id, rights);
        if (key.type === 'CUSTOM' && body.connectorRole !== undefined) {
          const roles = [roleUrn(requireRole(body.connectorRole))];
          checkMayGrant(rights, roles);
          owned.put(grants, { principal: keyPrincipal(key), orgKey, roles });
        }
        const { name = key.name, description = key.description } = body;
        const authorisedAddresses = readAddresses(
          body.authorizedIpAddresses ?? key.authorisedAddresses,
        );
        return present(
          owned,
          owned.put(apiKeys, { ...key, name, description, authorisedAddresses, updatedAt: now }),
        );
      }, named),
    ),

    handle(api.regenerateKey, ({ params, rights, now, commit }) =>
      commit((_, owned) => {
        const key = requireManageable(owned, params.connector_id, rights);
        return reveal(owned, renewSecret(owned, { ...key, updatedAt: now }));
      }, named),
    ),

    handle(api.deleteConnector, async ({ params, rights, commit }) => {
      await commit((records, owned) => {
        const key = requireManageable(owned, params.connector_id, rights);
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
      }, named);
      return { success: true as const };
    }),
  ];
  return { handlers: [...handlers, ...applianceHandlers], close: () => usage.save() };
}

function rolesOf(owned: OwnedReader, key: ApiKey): string[] {
  return owned.get(grants, keyPrincipal(key))?.roles ?? [];
}

function requireKey(owned: OwnedReader, id: string): ApiKey {
  const key = owned.get(apiKeys, id);
  if (!key || id === COMMAND_LINE_KEY_ID) throw notFound(`API key ${id}`);
  return key;
}

/** Regenerating a stronger key, or widening its addresses, would be a way to its rights. */
function requireManageable(owned: OwnedReader, id: string, rights: Rights): ApiKey {
  const key = requireKey(owned, id);
  checkMayGrant(rights, rolesOf(owned, key));
  return key;
}

function requireRole(urn: string | undefined): RoleId {
  const role = KEY_ROLES.find((id) => roleUrn(id) === urn);
  if (!role)
    throw badRequest('UNKNOWN_ROLE', 'A custom key needs one of the roles.', {
      field: 'connectorRole',
    });
  return role;
}

function holdsAllOf({ permissions }: Rights, roles: string[]): boolean {
  return permissionsOfRoles(roles).every((permission) => permissions.includes(permission));
}

function checkMayGrant(rights: Rights, roles: string[]): void {
  if (!holdsAllOf(rights, roles))
    throw new ApiError(
      403,
      'ROLE_NOT_PERMITTED',
      'Such a key has permissions that you do not hold.',
    );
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
