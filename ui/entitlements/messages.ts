import type { EntitlementRecord } from '../../api/entitlements/entitlements';
import type { Execution } from '../../api/entitlements/executions';
import type { Product } from '../../api/entitlements/products';
import { formatCount } from '../kit/format';

const products = {
  'endpoint-defense': 'Endpoint defence',
  'threat-hunter': 'Threat hunter',
  'extended-detection': 'Extended detection',
  'managed-detection': 'Managed detection',
  'data-retention': 'Data retention',
} satisfies Record<Product, string>;

export function productName(id: string): string {
  return new Map(Object.entries(products)).get(id) ?? id;
}

export const entitlementMessages = {
  title: 'Entitlements',
  subtitle: 'What this organisation may use. Support staff change it.',
  products,
  statuses: {
    SCHEDULED: 'Not begun',
    ACTIVE: 'Active',
    EXPIRED: 'Expired',
    INACTIVE: 'Deactivated',
  } satisfies Record<EntitlementRecord['status'], string>,
  operations: {
    REGISTER: 'Register',
    ENTITLE: 'Entitle',
    REENTITLE: 'Change terms',
  } satisfies Record<Execution['operation'], string>,
  requestStatuses: {
    IN_PROGRESS: 'In progress',
    SUCCESS: 'Done',
    FAILED: 'Failed',
  } satisfies Record<Execution['status'], string>,
  labels: {
    product: 'Product',
    status: 'Status',
    first: 'First day',
    last: 'Last day',
    licences: 'Licences',
    externalId: 'External id',
    organisation: 'Organisation',
    operation: 'Operation',
    by: 'By',
    requested: 'Requested',
    outcome: 'Reason',
    gives: 'What it gives',
    routes: 'API routes',
  },
  overview: {
    title: 'Overview',
    today: 'Today',
    features: 'Features',
    none: 'None',
    devices: 'Devices',
    retention: 'Retention',
    nextExpiry: 'Next to lapse',
  },
  days: (count: number) => formatCount(count, 'day'),
  list: {
    hint: 'Days are in UTC, and the last one counts whole.',
    none: 'It has no entitlement yet.',
    evaluation: 'Evaluation',
  },
  catalogue: { title: 'Catalogue' },
  requests: {
    title: 'Requests',
    none: 'No request has been made.',
    noneDetail: "Requests are made on an organisation's Entitlements tab.",
    total: (count: number) => formatCount(count, 'request'),
    search: { label: 'Search requests', placeholder: 'Organisation, product or author' },
    tickSome: 'Tick at least one operation and one status',
    inProgress: 'A request is in progress. The next can be made when it has finished.',
    unconfirmed: 'The request has not finished yet, or could not be read.',
    checkAgain: 'Check again',
    done: (product: string) => `The request for ${product} is done.`,
    failed: (product: string, reason: string) => `The request for ${product} failed. ${reason}`,
  },
  form: {
    add: 'Add entitlement',
    edit: 'Edit',
    editTitle: (product: string) => `Change the terms of ${product}`,
    send: 'Send request',
    registers: 'This first request also registers the organisation.',
    beginHint: 'Empty means now.',
    endHint: 'Empty means no end.',
    retentionDays: 'Days to keep telemetry',
    isEvaluation: 'For evaluation: it ends with the trial',
  },
  deactivate: {
    button: 'Deactivate…',
    title: (product: string) => `Deactivate ${product}?`,
    detail: (organisation: string) =>
      `${organisation} loses what it gives at once. Its records stay, and it can be entitled again.`,
    confirm: 'Deactivate',
    done: 'The entitlement was deactivated.',
    failed: 'The entitlement could not be deactivated.',
  },
};
