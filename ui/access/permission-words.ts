import { permissionName } from '../../api/access/role-rules';
import { PERMISSION_ACTIONS } from '../../api/kit/permissions';
import { enumToWords } from '../kit/format';

type Name = keyof typeof PERMISSION_ACTIONS;

const OTHER = 'Other';

const SECTIONS: Record<string, Partial<Record<Name, string>>> = {
  'Alerts and hunting': {
    'org.alerts': 'Alerts',
    'org.alerts.close': 'Closing alerts',
    'org.alerts.notes': 'Alert notes',
    'org.alerts.tags': 'Alert tags',
    'org.search.events': 'Searches',
    'org.watchlists': 'Watchlists',
    'org.feeds': 'Feeds',
    'org.graphs': 'Threat tracer graphs',
    'org.imports': 'Imports',
    'ubs.org.sha256': 'Binary details',
    'ubs.org.file': 'Binary downloads',
    'ubs.org.sandbox': 'Sandbox',
  },
  Devices: {
    device: 'Devices',
    'device.quarantine': 'Quarantine',
    'device.bypass': 'Bypass',
    'device.bg-scan': 'Background scans',
    'device.files': 'Files on devices',
    'device.policy': 'Policy assignment',
    'device.diagnostics': 'Sensor diagnostics',
    'device.settings': 'Sensor settings',
    'device.uninstall': 'Uninstalling sensors',
    'device.deregistered': 'Deregistered devices',
    'org.kits': 'Sensor kits and updates',
    'group-management': 'Groups',
    'appliances.registration': 'Gateways',
    'appliances.details': 'Offline gateways’ details',
    'appliances.logs': 'Gateway logs',
  },
  Response: {
    'livequery.manage': 'Live query',
    'org.liveresponse.session': 'Live response sessions',
    'org.liveresponse.file': 'Live response files',
    'org.liveresponse.process': 'Live response processes',
    'org.liveresponse.registry': 'Live response registry',
    'org.liveresponse.memdump': 'Memory dumps',
  },
  Enforcement: {
    'org.policies': 'Policies',
    'org.firewall.rules': 'Firewall rules',
    'org.reputations': 'Reputation',
    'external-device.manage': 'USB approvals',
    'external-device.enforce': 'USB blocking',
  },
  Posture: {
    'vulnerabilityAssessment.data': 'Vulnerabilities',
    'complianceAssessment.data': 'Compliance',
    'public.cloud.accounts': 'Cloud accounts',
  },
  Administration: {
    'org.info': 'Opening the console',
    'org.users': 'Users and their access',
    'org.roles': 'Roles',
    'org.security': 'Sign-in security',
    'org.audits': 'Audit log',
    'org.connectors': 'API keys',
    'event-forwarder.settings': 'Event forwarder',
    'org.notifications': 'Notification rules',
    'org.notifications.queue': 'Notification queue',
    'org.reports': 'Monthly reports',
    'jobs.status': 'Own jobs and exports',
  },
  Staff: {
    'staff.managed-alerts': 'Managed alerts',
    'staff.customers': 'Customers',
    'staff.organisations': 'All organisations',
  },
  Operator: { 'staff.server': 'Backups and the outbox', 'staff.lab': 'The lab' },
};

export interface PermissionRow {
  name: string;
  label: string;
  actions: readonly string[];
}

export const ACTION_WORDS = {
  READ: 'Read',
  CREATE: 'Create',
  UPDATE: 'Change',
  DELETE: 'Delete',
  EXECUTE: 'Run',
};

function rowsOf(labels: Partial<Record<Name, string>>): PermissionRow[] {
  return Object.entries(labels).map(([name, label]) => ({
    name,
    label,
    actions: PERMISSION_ACTIONS[name as Name],
  }));
}

const unworded = Object.keys(PERMISSION_ACTIONS)
  .filter((name) => !Object.values(SECTIONS).some((labels) => name in labels))
  .map((name) => [name, enumToWords(name.replace(/[.-]|(?=[A-Z])/g, '_'))] as const);

/** Every permission. One that has no words of its own yet is listed last, by its name. */
export const PERMISSION_SECTIONS = Object.entries({
  ...SECTIONS,
  [OTHER]: Object.fromEntries(unworded),
}).map(([title, labels]) => ({ title, rows: rowsOf(labels) }));

export function describePermission(urn: string): string {
  const wanted = permissionName(urn);
  return (
    PERMISSION_SECTIONS.flatMap(({ rows }) => rows).find(({ name }) => name === wanted)?.label ??
    wanted
  );
}

/** "Read, Create", or nothing. */
export function describeActions(name: string, permissions: readonly string[]): string {
  return Object.entries(ACTION_WORDS)
    .flatMap(([action, word]) => (permissions.includes(`${name}:${action}`) ? [word] : []))
    .join(', ');
}
