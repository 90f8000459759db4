import type { Policy } from '../../api/policies/policies';
import { formatCount } from '../kit/format';

export const adminMessages = {
  title: 'Policies',
  sections: 'Policy sections',
  comparison: {
    title: 'Side by side',
    hint: 'Rules are counted, and not compared.',
    setting: 'Setting',
    onlyDifferences: 'Only what differs',
    same: 'The policies agree on every setting.',
    rules: 'Rules',
    ruleGroups: 'Rule groups',
    ofProvider: (permission: string) => `A provider ${permission.toLowerCase()}`,
  },
  tabs: {
    policies: 'Policies',
    compare: 'Compare',
    rapidConfigs: 'Rapid configs',
    ruleGroups: 'Rule groups',
  },
  byRank: 'By rank',
  rankHint:
    'Where a device’s groups give it several policies, it takes the one with the best rank.',
  labels: {
    rank: 'Rank',
    name: 'Name',
    description: 'Description',
    priority: 'Target priority',
    devices: 'Devices',
  },
  priorities: {
    LOW: 'Low',
    MEDIUM: 'Medium',
    HIGH: 'High',
    MISSION_CRITICAL: 'Mission critical',
  } satisfies Record<Policy['priority_level'], string>,
  isDefault: 'Default',
  deviceCount: (count: number) => formatCount(count, 'device'),
  nameTaken: (name: string) => `A policy named ${name} already exists.`,

  create: {
    button: 'Create policy',
    duplicate: 'Duplicate',
    duplicateTitle: (name: string) => `Duplicate ${name}`,
    copyName: (name: string) => `Copy of ${name}`,
    copies: 'The copy has the same rules, settings and rule groups, and no devices yet.',
    lastRank: 'It takes the last rank.',
    success: (name: string) => `${name} created.`,
  },

  deletion: {
    button: 'Delete',
    title: (name: string) => `Delete ${name}?`,
    effect:
      'Its rules and settings go with it. A policy that a device or a group still has cannot be deleted.',
    success: 'Policy deleted.',
  },

  autoAssign: {
    button: 'Auto-assign',
    title: (name: string) => `Auto-assign the devices of ${name}?`,
    effect: (count: number) =>
      `This removes the override of ${formatCount(count, 'device')}. Each then takes the policy that its groups give it, or the default.`,
    success: 'Overrides removed.',
  },

  ranking: {
    button: 'Change ranks',
    confirm: 'Save ranks',
    up: (name: string) => `Move ${name} up`,
    down: (name: string) => `Move ${name} down`,
    order: 'Order',
    preview: 'Devices affected',
    failed: (cause: string) => `The ranks could not be changed. ${cause}`,
    success: 'Ranks changed.',
  },

  rapid: {
    config: 'Rapid config',
    byPolicy: 'In each policy',
    setting: 'Setting',
    settingIn: (policy: string) => `Setting in ${policy}`,
    origin: 'Origin',
    inherited: 'Inherited',
    own: 'Set in this policy',
    reset: 'Reset',
    resetTitle: (config: string, policy: string) => `Reset ${config} in ${policy}?`,
    resetEffect:
      'It returns to its default, and loses any rules or exclusions that the policy gave it.',
    resetDone: 'Rapid config reset.',
    failed: 'The rapid config could not be changed.',
  },
};
