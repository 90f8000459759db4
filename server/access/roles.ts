import { groupActions, type Resolved } from '../../api/access/role-rules';
import { PERMISSIONS, type Permission } from '../../api/kit/permissions';
import { uuidOf } from '../kit/hashing';
import type { StoredRole } from './custom-roles';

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
  'vulnerabilityAssessment.data:EXECUTE',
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
  ...everyActionOn('vulnerabilityAssessment.data', 'complianceAssessment.data'),
  ...everyActionOn('public.cloud.accounts'),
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

const WORDS: Record<RoleId, [name: string, description: string]> = {
  BETA_VIEW_ALL: ['View All', 'Reads, searches and exports, and adds notes and tags.'],
  BETA_LEVEL_1_ANALYST: ['Level 1 Analyst', 'Also closes alerts and quarantines devices.'],
  BETA_LEVEL_2_ANALYST: [
    'Level 2 Analyst',
    'Also scans, deletes files, and uses live response without running anything.',
  ],
  BETA_LEVEL_3_ANALYST: [
    'Level 3 Analyst',
    'Also hunts, imports, queries, approves and bans, and uses all of live response.',
  ],
  BETA_SYSTEM_ADMIN: ['System Admin', 'Looks after users, sensors, keys and what is sent out.'],
  BETA_SUPER_ADMIN: ['Super Admin', 'Does everything in the organisation.'],
  VIEW_ONLY: ['View Only (legacy)', 'Reads and searches.'],
  ALL: ['Admin (legacy)', 'Does everything but live response.'],
  ALL_AND_LR: ['Live Response Admin (legacy)', 'Does everything in the organisation.'],
  SIEM: ['SIEM Collector', 'For keys that collect notifications and the audit log.'],
  PROVIDER_OPERATOR: [
    'Provider Operator',
    "A level 3 analyst who also works the customers' alert queue.",
  ],
  SUPPORT_STAFF: ['Support Staff', 'Reads every organisation, and manages them.'],
};

const NEVER = new Date(0).toISOString();
const STAMPS = {
  created_at: NEVER,
  created_by: 'Parapet',
  updated_at: NEVER,
  updated_by: 'Parapet',
};

export function roleUrn(id: string): string {
  return `psc:role::${id}`;
}

function builtIn(id: RoleId): { role: StoredRole; resolved: Resolved } {
  const [urn, [name, desc], held] = [roleUrn(id), WORDS[id], new Set<string>(ROLES[id])];
  const allowed = PERMISSIONS.filter((permission) => held.has(permission));
  const permissions = groupActions(allowed).map((entry) => ({
    ...entry,
    ...STAMPS,
    deny: false,
    permission_uuid: uuidOf(urn, entry.child_urn),
  }));
  const rules = { disabled: false, permissions, subroles: [], overrides: [] };
  return {
    role: { urn, orgKey: '', isGlobal: true, isSubrole: false, name, desc, ...rules, ...STAMPS },
    resolved: { allowed, denied: [] },
  };
}

/** By URN. */
export const BUILT_IN_ROLES = new Map(
  (Object.keys(ROLES) as RoleId[]).map((id) => [roleUrn(id), builtIn(id)]),
);

function everyActionOn(...names: string[]): Permission[] {
  return PERMISSIONS.filter((permission) => names.includes(permission.replace(/:\w+$/, '')));
}
