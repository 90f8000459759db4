import type { Connector } from '../../api/connectors/api-keys';
import { enumToWords, formatCount } from '../kit/format';

const ROLE_NAMES = new Map([
  ['ALL', 'Everything but live response'],
  ['ALL_AND_LR', 'Everything'],
  ['SIEM', 'Notifications and audit log'],
]);

export function roleName(urn: string): string {
  const id = urn.replace(/^.*:(?:BETA_)?/, '');
  return ROLE_NAMES.get(id) ?? enumToWords(id);
}

export const connectorMessages = {
  title: 'Connectors',
  tabs: { keys: 'API keys', gateways: 'Sensor gateways' },
  types: {
    CUSTOM: 'Custom',
    API: 'API',
    LIVE_RESPONSE: 'Live response',
    SIM: 'SIEM',
  } satisfies Record<Connector['connectorType'], string>,
  labels: {
    name: 'Name',
    description: 'Description',
    id: 'API id',
    type: 'Type',
    role: 'Role',
    addresses: 'Authorised addresses',
    used: 'Last used',
    actions: 'Actions',
    status: 'Status',
    address: 'Address',
    version: 'Version',
    plugin: 'Plug-in version',
    centre: 'Data centre',
    heartbeat: 'Last heartbeat',
  },
  keys: {
    hint: 'Scripts and collectors send a key in the header X-Auth-Token.',
    none: 'There is no key yet.',
    never: 'Never',
    anywhere: 'Any',
    add: 'Add API key',
    edit: 'Edit',
    editTitle: 'Edit the API key',
    save: 'Save',
    saved: 'The key was saved.',
    chooseRole: 'Choose one',
    typeHint: 'A custom key has the role that you choose. A SIEM key collects notifications.',
    permissions: (count: number) => `Its ${formatCount(count, 'permission')}`,
    addressHint: 'Addresses or ranges such as 192.0.2.0/24, separated by commas. Empty means any.',
    regenerate: 'Regenerate…',
    regenerateTitle: (name: string) => `Give “${name}” a new secret?`,
    regenerateDetail: 'Whatever uses the old secret is refused from that moment.',
    regenerateConfirm: 'Regenerate',
    regenerated: 'The old secret no longer works.',
    remove: 'Delete…',
    removeTitle: (name: string) => `Delete “${name}”?`,
    removeDetail: 'Whatever uses it is refused from that moment.',
    removeConfirm: 'Delete',
    removed: 'The key was deleted.',
    notRemoved: 'The key could not be deleted.',
  },
  secret: {
    title: (name: string) => `The secret of “${name}”`,
    once: 'It is shown only now. Parapet keeps only a hash of it.',
    token: 'Token',
    sdk: 'For the Python SDK, in credentials.cbc',
    curl: 'With curl',
    copy: 'Copy',
    copyWhat: (what: string) => `Copy: ${what}`,
  },
  gateways: {
    subtitle: 'Simulated appliances, which discover virtual machines and install sensors on them',
    search: { label: 'Search appliances', placeholder: 'Name, address or data centre' },
    total: (count: number) => formatCount(count, 'appliance'),
    none: 'There is no appliance',
    statuses: { ONLINE: 'Online', OFFLINE: 'Offline' },
    panel: 'Appliance',
    details: 'Details',
    connections: 'Connections',
    manager: 'Virtualisation manager',
    network: 'Network manager',
    connected: (isConnected: boolean): string => (isConnected ? 'Connected' : 'Not connected'),
    lastExport: 'Last log export',
    hidden: 'It is offline, and your role does not show the details of offline appliances.',
    exportLogs: 'Export logs',
    exported: 'The logs were exported.',
    notExported: 'The logs could not be exported.',
  },
};
