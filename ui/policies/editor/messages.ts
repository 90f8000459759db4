import type { FirewallRule } from '../../../api/policies/firewall';
import type { RuleSection, Section } from '../../../machines/policies/draft';
import type { PolicyTab } from '../../../machines/policies/links';
import { formatCount } from '../../kit/format';
import { adminMessages } from '../admin-messages';

const ruleCount = (count: number): string =>
  count === 0 ? 'No rules' : formatCount(count, 'rule');

export const editorMessages = {
  recommended: (value: string) => `Recommended: ${value}`,
  title: 'Policy',
  rank: (position: number) => `Rank ${position}`,
  devices: 'View devices',
  loadFailed: 'The policy could not be loaded',
  tabs: {
    settings: 'Settings',
    prevention: 'Prevention',
    firewall: 'Firewall',
    'rapid-configs': 'Rapid configs',
    'rule-groups': 'Rule groups',
  } satisfies Record<PolicyTab, string>,

  sections: {
    general: 'General',
    sensor: 'Sensor settings',
    uploads: 'Uploads',
    managedDetection: 'Managed detection',
    corePrevention: 'Core prevention',
    allow: 'Allow',
    block: 'Block',
    isolation: 'Blocking and isolation',
    permissions: 'Permissions',
    firewall: 'Host firewall',
    dataCollection: 'Data collection',
    exclusions: 'Exclusions',
  } satisfies Record<Section, string>,
  summaries: {
    general: 'Name, priority and housekeeping',
    sensor: 'What the sensor allows and reports',
    uploads: 'Which files may leave a device',
    managedDetection: 'What a provider may do to contain a threat',
    dataCollection: 'What is collected beyond processes',
    exclusions: 'Processes that the sensor passes over',
    corePrevention: (blocking: number, all: number) =>
      `${blocking} of ${all} block, and the rest only alert`,
    rules: ruleCount,
  },
  ruleHints: {
    allow: 'These may run, whatever a blocking rule says. Only a ban stops them.',
    block: 'These may not run, unless they are approved or allowed.',
    isolation:
      'These may run, but not do one thing. Deny stops the attempt, and Terminate the process.',
    permissions: 'These may do one thing whatever a blocking rule says, or are not watched at all.',
  } satisfies Record<RuleSection, string>,
  edit: 'Edit',
  editing: 'Editing',
  needsAttention: 'Needs attention',
  addRule: 'Add rule',
  ruleNumber: (number: number) => `Rule ${number}`,
  remove: 'Remove',
  tools: 'Tools',
  on: 'On',
  off: 'Off',
  empty: 'None',
  days: (count: number) => `After ${formatCount(count, 'day')}`,

  names: new Map(
    Object.entries({
      name: adminMessages.labels.name,
      description: adminMessages.labels.description,
      priority_level: adminMessages.labels.priority,
      auto_deregister_inactive_vdi_interval_ms: 'Deregister silent virtual desktops',
      auto_deregister_inactive_vm_workloads_interval_ms: 'Deregister silent workloads',
      auto_delete_known_bad_hashes_delay: 'Delete known malware',
      CB_LIVE_RESPONSE: 'Allow live response',
      BACKGROUND_SCAN: 'Allow background scans',
      ALLOW_UNINSTALL: 'Let users uninstall the sensor',
      UNINSTALL_CODE: 'Require the code to uninstall',
      LOGGING_LEVEL: 'Private logging: leave out arguments',
      SHOW_UI: 'Show the sensor’s window',
      HELP_MESSAGE: 'Help message',
      QUARANTINE_DEVICE_MESSAGE: 'Quarantine message',
      QUEUE_SIZE: 'Event queue, in MB',
      ALLOW_UPLOADS: 'Allow file uploads',
      quarantine: 'May quarantine devices',
      policy_modification: 'May change a device’s policy',
      WindowsAssignmentMode: 'Mode',
      enable_host_based_firewall: 'Firewall',
      default_rule: 'Default rule',
    }),
  ),
  modes: new Map([
    ['BLOCK', 'Block'],
    ['REPORT', 'Alert only'],
    ['ALLOW', 'Allow'],
  ]),
  asOrganisation: 'As the organisation',
  never: 'Never',
  storedOnly:
    'These are stored and reported, but a simulated sensor has no screen or queue to apply them to.',
  defaultKeepsName: 'The default policy keeps its name.',

  uploads: {
    binaries: 'Upload every new unsigned program',
    binariesHint: 'For the whole organisation. It is saved at once.',
    unknown: 'This setting could not be read.',
    rolledBack: (cause: string) =>
      `The uploads setting could not be saved, and is as it was. ${cause}`,
    pathsHint: 'The first path that matches a file decides. Any other file may be uploaded.',
    paths: 'Paths',
    decision: 'Uploads',
    allowed: 'Allowed',
    denied: 'Denied',
    add: 'Add path',
    pathNumber: (number: number) => `Path ${number}`,
  },

  deviceControl: {
    title: 'Device control',
    summary: 'USB storage on Windows devices',
    savedAtOnce: 'These switches are saved at once.',
    approvals: 'View approvals',
  },

  exclusions: {
    count: (count: number) => (count === 0 ? 'No exclusions' : formatCount(count, 'exclusion')),
    paths: 'Excluded paths',
    comment: 'Comment',
    descendants: 'And all that they start',
    add: 'Add exclusion',
    number: (number: number) => `Exclusion ${number}`,
  },

  firewall: {
    summary: (isOn: boolean, rules: number) =>
      `${isOn ? 'On' : 'Off'}, ${ruleCount(rules).toLowerCase()}`,
    hint: 'The first rule that matches a connection decides, and failing that the default rule.',
    removal:
      'With the firewall off and a default rule that allows, saving removes this rapid config, and its rules with it.',
    mayNotChange: 'Your role may change policies, but not their firewalls.',
    groupName: 'Group name',
    unnamed: 'Unnamed',
    addGroup: 'Add rule group',
    removeGroup: 'Remove group',
    labels: {
      name: 'Rule name',
      action: 'Action',
      direction: 'Direction',
      protocol: 'Protocol',
      application_path: 'Application',
      local_ip_address: 'Local addresses',
      local_port_ranges: 'Local ports',
      remote_ip_address: 'Remote addresses',
      remote_port_ranges: 'Remote ports',
      enabled: 'Enabled',
      test_mode: 'Test mode',
    },
    fieldHint:
      'Write * for any, or a list such as 10.0.0.0/8, 192.0.2.1-192.0.2.9 or 80, 8000-8100. A rule in test mode only alerts.',
    local: 'Local',
    remote: 'Remote',
    any: 'any',
    disabled: 'Disabled',
    actions: { ALLOW: 'Allow', BLOCK: 'Block', BLOCK_ALERT: 'Block and alert' } satisfies Record<
      FirewallRule['action'],
      string
    >,
    directions: { OUT: 'Outbound', IN: 'Inbound', BOTH: 'Both ways' } satisfies Record<
      FirewallRule['direction'],
      string
    >,
    protocols: { TCP: 'TCP', UDP: 'UDP' } satisfies Record<FirewallRule['protocol'], string>,
    export: 'Export rules',
    exportFailed: 'The rules could not be exported.',
    copy: 'Copy to policies',
    copyGroups: 'Rule groups',
    copyEffect:
      'The groups are copied as they were last saved. Each replaces any group with its name, and no firewall is turned on or off.',
    copied: (names: string) => `Firewall rules copied to ${names}.`,
    notCopied: (names: string) => `They could not be copied to ${names}.`,
  },

  draft: {
    unsaved: (count: number) => `${formatCount(count, 'unsaved change')}.`,
    correct: (sections: string) => `Correct these sections first: ${sections}.`,
    undo: 'Undo changes',
    review: 'Review and save',
    reviewTitle: (name: string) => `Save ${name}?`,
    takesEffect: 'These changes apply from the next thing that a device does.',
    columns: { section: 'Section', subject: 'What', before: 'Before', after: 'After' },
    subjects: {
      rule: 'Rule',
      uploadPath: 'Upload path',
      firewallGroup: 'Rule group',
      firewallOrder: 'Order of the groups',
      firewallRemoved: 'Rapid config',
    },
    reordered: 'Changed',
    removed: 'Removed',
    save: 'Save policy',
    saved: 'Policy saved.',
    saveFailed: (cause: string) => `The policy could not be saved. ${cause}`,
    leaveTitle: 'Leave without saving?',
    leave: 'Discard and leave',
    loses: (count: number) => `${formatCount(count, 'change')} to this policy will be lost.`,
  },
};
