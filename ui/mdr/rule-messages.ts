import { DURATIONS, type Duration, type SuppressionRule } from '../../api/mdr/suppressions';
import type { TestedField } from '../../machines/mdr/rule-values';
import { describeActor } from '../kit/describe-actor';
import type { FieldWords } from '../kit/field-words';
import { formatCount } from '../kit/format';
import { wordFor } from './verdict-messages';

const rules = (count: number): string => formatCount(count, 'rule');

export const ruleMessages = {
  title: 'Suppressions',
  subtitle: 'Rules that close alerts as they arrive in your queue',
  total: rules,
  query: { label: 'Search rules', placeholder: 'Search names, descriptions and values' },
  empty: { title: 'No suppression rules', detail: 'Add one here, or from an alert in the queue.' },
  hitsFailed: 'The hit counts could not be loaded.',
  never: 'Never',

  labels: {
    name: 'Name',
    description: 'Description',
    status: 'Status',
    duration: 'Duration',
    expires: 'Expires',
    customers: 'Customers',
    weekHits: 'Hits, 7 days',
    allHits: 'All hits',
    lastHit: 'Last hit',
    createdBy: 'Created by',
    created: 'Created',
    updatedBy: 'Changed by',
    updated: 'Changed',
  },
  statuses: { ACTIVE: 'Active', DISABLED: 'Disabled', EXPIRED: 'Expired' } satisfies Record<
    SuppressionRule['status'],
    string
  >,
  durations: {
    '24_HOURS': '24 hours',
    '7_DAYS': '7 days',
    '30_DAYS': '30 days',
    '6_MONTHS': '6 months',
    '1_YEAR': '1 year',
    INDEFINITE: 'Indefinite',
  } satisfies Record<Duration, string>,
  fields: {
    report_name: 'Report',
    threat_id: 'Threat id',
    type: 'Alert type',
    severity: 'Severity',
    device_name: 'Device',
    device_policy: 'Policy',
    process_name: 'Process',
    process_sha256: 'Process SHA-256',
    process_cmdline: 'Command line',
    process_username: 'User',
    parent_name: 'Parent process',
    netconn_remote_ip: 'Remote address',
    netconn_remote_domain: 'Remote domain',
  } satisfies Record<TestedField, string>,

  form: {
    create: 'New rule',
    createTitle: 'New suppression rule',
    createConfirm: 'Create rule',
    edit: 'Edit',
    editTitle: 'Edit the suppression rule',
    editConfirm: 'Save rule',
    intro:
      'Later alerts that meet every condition are closed in your queue as not reviewed. The customer’s own alert stays open.',
    conditions: 'Conditions',
    condition: (position: number) => `Condition ${position}`,
    field: 'Field',
    test: 'Test',
    is: 'is one of',
    isNot: 'is none of',
    values: 'Values, one a line',
    add: 'Add a condition',
    remove: 'Remove this condition',
    incomplete: 'Give every condition a value, and at least one of them “is one of”.',
    durationHint: 'A new duration runs from now.',
    created: (name: string) => `“${name}” is active.`,
    saved: (name: string) => `“${name}” is saved.`,
  },

  panel: {
    label: 'Suppression rule',
    matches: 'Matches',
    unless: 'Unless',
    hits: 'Hits',
    about: 'About',
    suppressed: 'Suppressed alerts',
    matching: 'All matching alerts',
  },

  status: {
    actions: { ACTIVE: 'Enable', DISABLED: 'Disable' },
    title: (action: string, count: number) => `${action} ${rules(count)}`,
    detail: {
      ACTIVE:
        'Matching alerts will be closed as they arrive. A rule that has expired starts its duration again.',
      DISABLED:
        'Matching alerts will arrive in the queue unclaimed. What is closed already stays closed.',
    },
    done: {
      ACTIVE: (count: number) => `${rules(count)} enabled.`,
      DISABLED: (count: number) => `${rules(count)} disabled.`,
    },
  },

  deletion: {
    action: 'Delete',
    title: (name: string) => `Delete “${name}”?`,
    detail: 'Its hit counts go with it. The alerts that it closed stay closed.',
    confirm: 'Delete rule',
    done: 'The rule is deleted.',
  },
};

const { labels, statuses, durations } = ruleMessages;

export const ruleFieldWords: FieldWords = {
  status: {
    label: labels.status,
    value: (status) => wordFor(statuses, status),
    order: Object.keys(statuses),
  },
  duration_category: {
    label: labels.duration,
    value: (duration) => wordFor(durations, duration),
    order: DURATIONS,
  },
  account_name: { label: 'Limited to' },
  created_by: { label: labels.createdBy, value: describeActor },
};
