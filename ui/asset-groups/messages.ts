import type { Matcher } from '../../api/asset-groups/criteria';
import type { AttributeName } from '../../api/inventory/device-fields';
import type { GroupRefusal } from '../../machines/asset-groups/group-form.machine';
import type { Failure } from '../../machines/kit/failure';
import { formatCount, formatNumber } from '../kit/format';

export const groupMessages = {
  title: 'Asset groups',
  group: 'Asset group',
  query: { label: 'Search asset groups', placeholder: 'A name, a description or a policy' },
  total: (count: number) => formatCount(count, 'group'),
  empty: {
    title: 'No asset groups yet',
    detail: 'A group gathers devices, by criteria or by hand, and can give them a policy.',
  },
  labels: {
    name: 'Name',
    description: 'Description',
    status: 'Status',
    members: 'Members',
    membership: 'Membership',
    policy: 'Policy',
    criteria: 'Criteria',
    updated: 'Updated',
    device: 'Device',
    devices: 'Devices',
    os: 'Operating system',
    rank: 'Rank',
    action: 'Action',
  },
  statuses: { OK: 'Up to date', UPDATING: 'Updating' },
  manual: 'Manual',
  dynamic: 'Dynamic',
  both: 'Manual and dynamic',
  noPolicy: 'No policy',
  create: 'Create group',
  edit: 'Edit',

  detail: {
    about: 'About',
    noCriteria: 'It has no criteria: its members are added by hand.',
    updating: 'Working out its members and their policies',
    overdue: 'It is taking longer than expected to update.',
    fetchFailed: 'The group could not be loaded.',
    gone: 'That asset group does not exist.',
    noMembers: {
      title: 'No members',
      detail: 'No device meets its criteria, and none has been added by hand.',
    },
    members: {
      title: 'Members',
      shown: (shown: number, total: number) => `The first ${shown} of ${formatNumber(total)}.`,
      all: (count: number) => `Open ${formatCount(count, 'device')} in the inventory`,
    },
    summary: {
      title: 'Membership summary',
      hint: 'The other groups that its members are in.',
      none: 'Its members are in no other group.',
      outranked: (count: number) =>
        `${formatCount(count, 'member has', 'members have')} another policy, from an override or a better-ranked group.`,
    },
    policies: { title: 'Effective policies', hint: 'What its members really have.' },
  },

  members: {
    add: 'Add devices',
    addTitle: (name: string) => `Add devices to ${name}`,
    field: 'Devices',
    hint: 'Names or ids, separated by spaces, commas or lines. You can also tick devices in the inventory.',
    suggestions: 'Matching devices',
    alreadyIn: (count: number, total: number) =>
      `Manual members so far: ${formatNumber(count)} of ${formatCount(total, 'device')}.`,
    unknown: (names: string[]) => `No device is named ${names.join(', ')}.`,
    added: (count: number) => `${formatCount(count, 'device')} added.`,
    remove: 'Remove',
    removeTitle: (device: string, group: string) => `Remove ${device} from ${group}`,
    removeEffect: (isDynamic: boolean) =>
      isDynamic
        ? 'It meets the criteria, so it stays as a dynamic member.'
        : 'It leaves the group, and its policy may change.',
    changed: 'The members were changed.',
    bulkTitle: (whom: string) => `Change the groups of ${whom}`,
    actions: { CREATE: 'Add as manual members', REMOVE: 'Remove as manual members' },
    choose: 'Choose…',
    confirm: 'Change members',
  },

  deletion: {
    button: 'Delete',
    title: (name: string) => `Delete ${name}`,
    effect: (count: number) =>
      `${formatCount(count, 'member')} will leave it. The devices themselves stay.`,
    success: 'The group was deleted.',
  },

  editor: {
    newTitle: 'New asset group',
    editTitle: (name: string) => `Edit ${name}`,
    basics: 'Name and policy',
    policyHint: 'A device in several groups gets the policy with the best rank.',
    criteriaHint: 'A device is a member while it meets every condition of any one set.',
    noCriteria: 'Without criteria, its members are added by hand.',
    asQuery: 'Edit as a query',
    asBuilder: 'Use the builder',
    tooIntricate: 'The builder cannot show this query.',
    queryField: 'Criteria query',
    set: (number: number) => `Set ${number}`,
    condition: (number: number) => `Condition ${number}`,
    or: 'or',
    addSet: 'Add a set',
    addCondition: 'Add a condition',
    removeCondition: 'Remove this condition',
    attribute: 'Attribute',
    matcher: 'Matcher',
    value: 'Value',
    choose: 'Choose…',
    booleans: { true: 'Yes', false: 'No' },
    incomplete: 'Give each condition a value, or remove it.',
    save: 'Save group',
    created: 'The group was created.',
    updated: 'The group was updated.',
    createFailed: 'The group could not be created.',
    updateFailed: 'The group could not be updated.',
    attributes: new Map<string, string>(
      Object.entries({
        name: 'Device name',
        os: 'Operating system',
        os_version: 'System version',
        deployment_type: 'Deployment type',
        sensor_version: 'Sensor version',
        last_internal_ip_address: 'Internal IP',
        last_external_ip_address: 'External IP',
        ad_domain: 'Directory domain',
        ad_org_unit: 'Organisational unit',
        ad_distinguished_name: 'Distinguished name',
        virtual_machine: 'Virtual machine',
        quarantined: 'Quarantined',
        cluster_name: 'Cluster',
        cloud_provider_account_id: 'Cloud account',
        cloud_provider_tags: 'Cloud tag',
      } satisfies Record<AttributeName, string>),
    ),
    matchers: {
      equals: 'is',
      'not-equals': 'is not',
      contains: 'contains',
      'starts-with': 'starts with',
      'ends-with': 'ends with',
      'in-subnet': 'is in subnet',
    } satisfies Record<Matcher, string>,
    refusals: {
      nameRequired: () => 'A group needs a name.',
      reservedName: () => 'A group cannot be named None: that stands for devices in no group.',
      duplicateName: ({ args = [] }) => `A group named ${args[0]} already exists.`,
      invalidQuery: ({ message }) => `These criteria are not valid. ${message}`,
      tooManyGroups: ({ args = [] }) =>
        `You have reached the maximum of ${args[0]} groups. Delete one first.`,
    } satisfies Record<GroupRefusal, (failure: Failure) => string>,
  },

  preview: {
    title: 'Preview',
    hint: 'Nothing changes until you save.',
    matches: (count: number) =>
      `${formatCount(count, 'device meets', 'devices meet')} the criteria`,
    changes: 'Policy changes',
    invalid: 'These criteria are not valid.',
  },

  upgrade: {
    title: 'Upgrade to asset groups',
    explanation:
      'This organisation still uses sensor groups, where a device is in one group only. With asset groups it can be in many, and gets the best-ranked of their policies. The upgrade removes the sensor groups, and cannot be undone.',
    migrate: 'Make an asset group of each sensor group',
    migrating:
      'Where groups overlap, rank decides from then on, so some devices may change policy.',
    pinning: 'Each device keeps the policy that it has now, as an override.',
    start: 'Start the upgrade',
    notAllowed: 'An administrator can start it.',
    legacy: 'See the sensor groups',
    waiting: 'Upgrading. You can leave this page, or reload it.',
    alreadyRunning: 'An upgrade is already in progress.',
    exhausted: 'The upgrade has not finished after ten minutes. It may still do so.',
    keepWaiting: 'Keep waiting',
    unreachable: 'The server is not answering. Still trying.',
    failed: 'The upgrade ran into an error.',
    done: 'The upgrade has finished.',
    open: 'Open asset groups',
  },
};
