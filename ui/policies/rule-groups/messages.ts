import type { GroupCategory, ReportingAction } from '../../../api/policies/rule-groups';
import { formatCount } from '../../kit/format';

export const ruleGroupMessages = {
  title: 'Rule groups',
  one: 'Rule group',
  query: { label: 'Search rule groups', placeholder: 'Search by name, description or application' },
  total: (count: number) => formatCount(count, 'rule group'),
  empty: {
    title: 'No rule groups yet',
    detail: 'A group holds rules that several policies share.',
  },
  labels: {
    name: 'Name',
    description: 'Description',
    category: 'Kind',
    rules: 'Rules',
    policies: 'Policies',
    updated: 'Updated',
    reporting: 'Reporting action',
    enabled: 'Rules in force',
    tools: 'Tools',
    descendants: 'Descendants',
  },
  categories: { blocking: 'Blocking', permissions: 'Permissions' } satisfies Record<
    GroupCategory,
    string
  >,
  global: 'Every policy',
  makeGlobal: 'Make it part of every policy',
  descends: 'Also apply it to all that the application starts',
  yes: 'Included',
  no: 'No',
  create: 'Create rule group',
  edit: 'Edit',
  editTitle: 'Edit rule group',
  save: 'Save',
  saved: 'Rule group saved.',

  reporting: {
    blocking: {
      ALERT: 'Block and alert',
      SILENT: 'Block silently',
      REPORT: 'Alert only',
      DISABLED: 'Disabled',
    } satisfies Record<ReportingAction, string>,
    permissions: { ALERT: 'Enabled', DISABLED: 'Disabled' },
    of: (rule: string) => `Reporting action of ${rule}`,
    all: 'Set all rules',
    choose: 'Set all to…',
    failed: 'The reporting action could not be changed.',
  },

  rules: {
    hint: 'A change applies at once, in every policy that uses the group.',
    none: 'This group has no rules yet.',
    add: 'Add rule',
    editTitle: 'Edit rule',
    saved: 'Rule saved.',
    remove: 'Remove',
    removeTitle: 'Remove this rule?',
    removeEffect: (rule: string, count: number) =>
      `${rule} will no longer apply in ${formatCount(count, 'policy', 'policies')}.`,
    removed: 'Rule removed.',
  },

  deletion: {
    button: 'Delete',
    title: (name: string) => `Delete ${name}?`,
    effect: (rules: number, policies: number) =>
      `This takes ${formatCount(rules, 'rule')} out of ${formatCount(policies, 'policy', 'policies')}.`,
    success: 'Rule group deleted.',
  },

  usage: {
    title: 'Policy usage',
    none: 'No policy uses this group, so it has no effect yet.',
    inForce: (count: number, all: number) => `${count} of ${all}`,
    add: 'Import into policies',
    import: 'Import rule groups',
    importHint: 'Changes here are saved at once, apart from the rest of the policy.',
    confirm: 'Import',
    imported: 'Imported.',
    nothingLeft: 'This policy already has every rule group.',
    noneInPolicy: 'This policy has no rule groups.',
    open: 'Open group',
    remove: 'Take out',
    removeTitle: (name: string) => `Take ${name} out of this policy?`,
    removeEffect: (count: number) =>
      `Its ${formatCount(count, 'rule')} will no longer apply here. The group itself is kept.`,
    removed: 'Rule group taken out.',
  },
};
