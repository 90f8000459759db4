/** Every permission, with the actions that can be granted on it. */
export const PERMISSION_ACTIONS = {
  'appliances.details': ['READ'],
  'appliances.logs': ['EXECUTE'],
  'appliances.registration': ['READ'],
  device: ['READ'],
  'device.bg-scan': ['EXECUTE'],
  'device.bypass': ['EXECUTE'],
  'device.deregistered': ['DELETE'],
  'device.diagnostics': ['READ', 'EXECUTE'],
  'device.files': ['CREATE', 'DELETE'],
  'device.policy': ['UPDATE'],
  'device.quarantine': ['EXECUTE'],
  'device.settings': ['READ', 'UPDATE'],
  'device.uninstall': ['EXECUTE'],
  'event-forwarder.settings': ['CREATE', 'READ', 'UPDATE', 'DELETE'],
  'external-device.enforce': ['UPDATE'],
  'external-device.manage': ['CREATE', 'READ', 'UPDATE', 'DELETE'],
  'group-management': ['CREATE', 'READ', 'UPDATE', 'DELETE'],
  'jobs.status': ['READ'],
  'livequery.manage': ['CREATE', 'READ', 'UPDATE', 'DELETE'],
  'org.alerts': ['READ'],
  'org.alerts.close': ['EXECUTE'],
  'org.alerts.notes': ['CREATE', 'READ', 'DELETE'],
  'org.alerts.tags': ['CREATE', 'READ', 'DELETE'],
  'org.audits': ['READ'],
  'org.connectors': ['CREATE', 'READ', 'UPDATE', 'DELETE'],
  'org.feeds': ['CREATE', 'READ', 'UPDATE', 'DELETE'],
  'org.firewall.rules': ['READ', 'UPDATE'],
  'org.graphs': ['CREATE', 'READ', 'UPDATE', 'DELETE'],
  'org.imports': ['CREATE', 'READ', 'DELETE'],
  'org.info': ['READ'],
  'org.kits': ['EXECUTE'],
  'org.liveresponse.file': ['CREATE', 'READ', 'DELETE'],
  'org.liveresponse.memdump': ['READ'],
  'org.liveresponse.registry': ['CREATE', 'READ', 'UPDATE', 'DELETE'],
  'org.liveresponse.process': ['READ', 'DELETE', 'EXECUTE'],
  'org.liveresponse.session': ['CREATE', 'READ', 'DELETE'],
  'org.notifications': ['CREATE', 'READ', 'UPDATE', 'DELETE'],
  'org.notifications.queue': ['READ'],
  'org.policies': ['CREATE', 'READ', 'UPDATE', 'DELETE'],
  'org.reports': ['READ', 'UPDATE'],
  'org.reputations': ['CREATE', 'READ', 'DELETE'],
  'org.search.events': ['CREATE', 'READ'],
  'org.users': ['CREATE', 'READ', 'UPDATE', 'DELETE'],
  'org.watchlists': ['CREATE', 'READ', 'UPDATE', 'DELETE'],
  'staff.managed-alerts': ['READ', 'UPDATE'],
  'staff.customers': ['READ'],
  'staff.lab': ['EXECUTE'],
  'staff.server': ['EXECUTE'],
  'staff.organisations': ['CREATE', 'READ', 'UPDATE', 'DELETE'],
  'ubs.org.file': ['READ'],
  'ubs.org.sandbox': ['CREATE', 'READ'],
  'ubs.org.sha256': ['READ'],
} as const;

type Actions = typeof PERMISSION_ACTIONS;

/** A permission and one of its actions, such as `org.alerts:READ`. */
export type Permission = {
  [Name in keyof Actions]: `${Name}:${Actions[Name][number]}`;
}[keyof Actions];

export const PERMISSIONS = Object.entries(PERMISSION_ACTIONS).flatMap(([name, actions]) =>
  actions.map((action) => `${name}:${action}`),
) as Permission[];
