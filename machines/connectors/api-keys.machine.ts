import { fetchGrants } from '../../api/access/grants';
import {
  createConnector,
  deleteConnector,
  findConnectors,
  listConnectorRoles,
  MAX_KEY_DESCRIPTION_LENGTH,
  MAX_KEY_NAME_LENGTH,
  regenerateKey,
  updateConnector,
  type Connector,
  type IssuedKey,
} from '../../api/connectors/api-keys';
import type { Change } from '../kit/confirm.machine';
import { checkText, createForm, splitList } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';
import { untimedDefinition } from '../kit/search-definition';
import type { SearchPage } from '../kit/search-page';
import { toPage, type PageOf } from '../kit/search-v5';
import { createSearch } from '../kit/search.machine';

export interface KeyValues extends Pick<
  Connector,
  'name' | 'description' | 'connectorType' | 'connectorRole'
> {
  /** Without it, a new key. */
  connectorId?: string;
  /** Separated by commas. */
  authorizedIpAddresses: string;
}

export const BLANK_KEY: KeyValues = {
  name: '',
  description: '',
  connectorType: 'CUSTOM',
  connectorRole: '',
  authorizedIpAddresses: '',
};

export function valuesOfKey(key: Connector): KeyValues {
  const { connectorId, name, description, connectorType, connectorRole } = key;
  return {
    connectorId,
    name,
    description,
    connectorType,
    connectorRole,
    authorizedIpAddresses: key.authorizedIpAddresses.join(', '),
  };
}

export const keysPage: SearchPage = {
  path: '/settings/connectors/api-keys',
  pageSizeKey: 'apiKeysMaxRows',
  defaults: untimedDefinition('name'),
  sortFields: ['name'],
};

export const keySearchMachine = createSearch<PageOf<Connector>>({
  id: 'api-key-search',
  description: "The organisation's API keys by name, without their secrets.",
  page: keysPage,
  topic: 'api-keys',
  async loadRows({ api }, { query: searchQuery, fromRow, maxRows }, signal) {
    const body = { searchQuery, fromRow, maxRows };
    const { entries, totalResults } = await api.call(findConnectors, { body, signal });
    return toPage({ entries, numHits: totalResults });
  },
});

export const keyGrantMachine = createResource({
  id: 'api-key-grant',
  description: 'The grant of the key in the side panel, which says when its access ends.',
  topic: 'api-keys',
  load: ({ api }, principal: string, signal) =>
    api.call(fetchGrants, { body: [{ principal }], signal }),
});

export const keyListMachine = createResource({
  id: 'api-keys',
  description: 'Every API key, for a picker.',
  topic: 'api-keys',
  load: ({ api }, _params: undefined, signal) => api.call(findConnectors, { body: {}, signal }),
});

export const keyRolesMachine = createResource({
  id: 'api-key-roles',
  description: 'The roles that the user may give a key.',
  load: ({ api }, _params: undefined, signal) => api.call(listConnectorRoles, { signal }),
});

export const keyFormMachine = createForm<KeyValues, Connector | IssuedKey>({
  id: 'api-key-form',
  description: 'Creates or edits an API key. Only a new one answers with its secret.',
  validate: ({ name, description, connectorType, connectorRole }) => ({
    name: checkText(name, MAX_KEY_NAME_LENGTH, true),
    description: checkText(description, MAX_KEY_DESCRIPTION_LENGTH),
    connectorRole: connectorType === 'CUSTOM' && !connectorRole ? { kind: 'required' } : undefined,
  }),
  submit({ api }, { connectorId, ...values }) {
    const body = { ...values, authorizedIpAddresses: splitList(values.authorizedIpAddresses) };
    return connectorId === undefined
      ? api.call(createConnector, { body })
      : api.call(updateConnector, { params: { connector_id: connectorId }, body });
  },
  topics: () => ['api-keys'],
});

/** The new secret goes straight to `show`, and is kept nowhere. */
export function regeneration(connector_id: string, show: (key: IssuedKey) => void): Change {
  return {
    perform: async (api) => show(await api.call(regenerateKey, { params: { connector_id } })),
    topics: ['api-keys'],
  };
}

export function keyDeletion(connector_id: string): Change {
  return {
    perform: (api) => api.call(deleteConnector, { params: { connector_id } }),
    topics: ['api-keys'],
  };
}
