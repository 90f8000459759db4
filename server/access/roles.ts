import { PERMISSIONS, type Permission } from '../../api/kit/permissions';

const customerPermissions = PERMISSIONS.filter((permission) => !permission.startsWith('staff.'));

const reader: Permission[] = [
  ...customerPermissions.filter(
    (permission) =>
      permission.endsWith(':READ') &&
      !/^(?:org\.liveresponse|appliances\.details)/.test(permission),
  ),
  'org.search.events:CREATE',
];

const viewAll: Permission[] = [...reader, 'org.alerts.notes:CREATE', 'org.alerts.tags:CREATE'];

const level1: Permission[] = [
  ...viewAll,
  'org.alerts.close:EXECUTE',
  'org.alerts.notes:DELETE',
  'org.alerts.tags:DELETE',
  'device.quarantine:EXECUTE',
  'org.graphs:CREATE',
  'org.graphs:UPDATE',
];

const level2: Permission[] = [
  ...level1,
  ...everyActionOn('device.bg-scan', 'org.liveresponse.session', 'ubs.org.sandbox'),
  ...everyActionOn('device.files'),
  ...everyActionOn('org.liveresponse.file'),
  'org.liveresponse.registry:READ',
  'org.liveresponse.process:READ',
  'org.liveresponse.process:DELETE',
  'org.graphs:DELETE',
];

const level3: Permission[] = [
  ...level2,
  ...everyActionOn('livequery.manage', 'org.reputations', 'org.watchlists', 'org.imports'),
  ...everyActionOn('org.liveresponse.registry', 'org.liveresponse.memdump'),
  'org.liveresponse.process:EXECUTE',
  ...everyActionOn('org.feeds'),
];

const systemAdmin: Permission[] = [
  ...level1,
  ...everyActionOn('org.users', 'device.bypass', 'device.uninstall', 'device.deregistered'),
  ...everyActionOn('device.policy', 'device.bg-scan', 'device.diagnostics', 'device.settings'),
  ...everyActionOn('group-management', 'org.kits', 'appliances.logs'),
  ...everyActionOn('appliances.details', 'org.connectors', 'event-forwarder.settings'),
  ...everyActionOn('org.notifications', 'org.reports'),
];

/** The built-in roles. Each one's URN is `psc:role::<ID>`. */
const ROLES = {
  BETA_VIEW_ALL: viewAll,
  BETA_LEVEL_1_ANALYST: level1,
  BETA_LEVEL_2_ANALYST: level2,
  BETA_LEVEL_3_ANALYST: level3,
  BETA_SYSTEM_ADMIN: systemAdmin,
  BETA_SUPER_ADMIN: customerPermissions,
  VIEW_ONLY: reader,
  ALL: customerPermissions.filter((permission) => !permission.startsWith('org.liveresponse')),
  ALL_AND_LR: customerPermissions,
  SIEM: ['org.notifications.queue:READ', 'org.audits:READ'],
  PROVIDER_OPERATOR: [
    ...level3,
    ...everyActionOn('staff.managed-alerts', 'staff.customers', 'device.policy'),
  ],
  SUPPORT_STAFF: [...reader, ...everyActionOn('staff.organisations', 'staff.customers')],
} satisfies Record<string, Permission[]>;

export type RoleId = keyof typeof ROLES;

/** What a custom API key can be given: every role without a staff permission. */
export const KEY_ROLES = (Object.keys(ROLES) as RoleId[]).filter((id) =>
  ROLES[id].every((permission) => !permission.startsWith('staff.')),
);

export function roleUrn(id: string): string {
  return `psc:role::${id}`;
}

const permissionsByUrn = new Map(Object.entries(ROLES).map(([id, held]) => [roleUrn(id), held]));

export function permissionsOfRoles(urns: readonly string[]): Permission[] {
  return [...new Set(urns.flatMap((urn) => permissionsByUrn.get(urn) ?? []))].toSorted();
}

function everyActionOn(...names: string[]): Permission[] {
  return PERMISSIONS.filter((permission) => names.includes(permission.replace(/:\w+$/, '')));
}
