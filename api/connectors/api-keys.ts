import { z } from 'zod';
import { anyCase, integer, optional } from '../kit/lenient';
import { defineRoute } from '../kit/route';

/** CUSTOM has a role of its choosing. The others have the fixed rights that older clients expect. */
export const CONNECTOR_TYPES = ['CUSTOM', 'API', 'LIVE_RESPONSE', 'SIM'] as const;
export const MAX_KEY_NAME_LENGTH = 100;
export const MAX_KEY_DESCRIPTION_LENGTH = 500;

const CONNECTORS_PATH = '/appservices/v5/orgs/{org}/connectors';

const settings = z.object({
  name: z.string().trim().min(1).max(MAX_KEY_NAME_LENGTH),
  description: optional(z.string().trim().max(MAX_KEY_DESCRIPTION_LENGTH)),
  /** A role's URN, for a custom key. */
  connectorRole: optional(z.string()),
  /** Addresses and CIDR ranges. None means any. */
  authorizedIpAddresses: optional(z.array(z.string()).max(100)),
});

/** Times are epoch milliseconds. */
const connector = z.object({
  connectorId: z.string(),
  name: z.string(),
  description: z.string(),
  connectorType: z.enum(CONNECTOR_TYPES),
  connectorRole: z.string(),
  authorizedIpAddresses: z.array(z.string()),
  createTime: z.int(),
  lastUpdatedTime: z.int(),
  stats: z.object({ lastReportedTime: z.int().nullable() }),
});

/** The token is `apiKey/connectorId`. Only a hash of `apiKey` is kept. */
const withSecret = connector.extend({
  success: z.literal(true),
  apiKey: z.string(),
  orgKey: z.string(),
});

export type Connector = z.output<typeof connector>;
export type IssuedKey = z.output<typeof withSecret>;

export function connectorAccess<const Action extends 'CREATE' | 'READ' | 'UPDATE' | 'DELETE'>(
  action: Action,
): { scope: 'org'; permission: `org.connectors:${Action}` } {
  return { scope: 'org', permission: `org.connectors:${action}` };
}

export const findConnectors = defineRoute({
  method: 'POST',
  path: `${CONNECTORS_PATH}/find`,
  summary: 'List API keys by name, without their secrets. `fromRow` counts from 1',
  access: connectorAccess('READ'),
  body: z.object({
    searchQuery: optional(z.string()),
    fromRow: optional(integer),
    maxRows: optional(integer),
  }),
  response: z.object({
    success: z.literal(true),
    totalResults: z.int(),
    entries: z.array(connector),
  }),
});

export const listConnectorRoles = defineRoute({
  method: 'GET',
  path: `${CONNECTORS_PATH}/roles`,
  summary: 'List the roles that you may give a key: those with no permission beyond your own',
  access: connectorAccess('READ'),
  response: z.object({
    results: z.array(z.object({ urn: z.string(), permissions: z.array(z.string()) })),
  }),
});

export const createConnector = defineRoute({
  method: 'POST',
  path: CONNECTORS_PATH,
  summary: 'Create an API key. Its secret is given only here',
  access: connectorAccess('CREATE'),
  change: 'Created an API key',
  body: settings.extend({ connectorType: optional(anyCase(CONNECTOR_TYPES)) }),
  response: withSecret,
});

export const updateConnector = defineRoute({
  method: 'PUT',
  path: `${CONNECTORS_PATH}/{connector_id}`,
  summary: 'Change an API key. What is left out stays, and so do its type and its secret',
  access: connectorAccess('UPDATE'),
  change: 'Changed an API key',
  body: settings.partial(),
  response: connector,
});

export const regenerateKey = defineRoute({
  method: 'POST',
  path: `${CONNECTORS_PATH}/{connector_id}/key/regenerate`,
  summary: 'Give an API key a new secret. The old one stops working at once',
  access: connectorAccess('UPDATE'),
  change: 'Regenerated an API key',
  response: withSecret,
});

export const deleteConnector = defineRoute({
  method: 'DELETE',
  path: `${CONNECTORS_PATH}/{connector_id}`,
  summary: 'Delete an API key. It is a 409 while a notification rule fills its queue',
  access: connectorAccess('DELETE'),
  change: 'Deleted an API key',
  response: z.object({ success: z.literal(true) }),
});
