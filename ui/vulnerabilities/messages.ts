import type { DeploymentType, OperatingSystem } from '../../api/inventory/devices';
import type { SyncState } from '../../api/vulnerabilities/assets';
import type { DismissReason } from '../../api/vulnerabilities/dismissals';
import type { VulnerabilitySeverity } from '../../api/vulnerabilities/vulnerabilities';
import type { Failure } from '../../machines/kit/failure';
import { describeCause } from '../kit/failures';
import { formatCount, formatNumber } from '../kit/format';

const vulnerabilities = (count: number): string =>
  formatCount(count, 'vulnerability', 'vulnerabilities');
const devices = (count: number): string => formatCount(count, 'device');

const ERRORS: Partial<Record<string, string>> = {
  DEVICE_NOT_MONITORED: 'This device has no sensor, so it cannot be assessed.',
  IMPORTED_DEVICE: 'This device comes from a recording, which does not list its software.',
  RULE_NOT_FOUND: 'Someone has already undismissed this vulnerability.',
  VULNERABILITY_NOT_FOUND: 'No device has this vulnerability any more.',
};

/** The code chooses the words. Failing that, the status does. */
export function describeError(failure: Failure): string {
  return ERRORS[failure.code] ?? describeCause(failure);
}

export function worded(failure: Failure | undefined): Failure | undefined {
  return failure && { ...failure, message: ERRORS[failure.code] ?? failure.message };
}

export const vulnerabilityMessages = {
  title: 'Vulnerabilities',
  simulated: 'Real CVE ids, with simulated scores and fixes',
  sections: 'Vulnerability lists',
  tabs: { assets: 'Assets', endpoints: 'Endpoints', cloud: 'Cloud instances' },
  vulnerabilities,
  devices,
  severities: {
    CRITICAL: 'Critical',
    IMPORTANT: 'Important',
    MODERATE: 'Moderate',
    LOW: 'Low',
  } satisfies Record<VulnerabilitySeverity, string>,
  systems: { WINDOWS: 'Windows', LINUX: 'Linux', MAC: 'macOS' } satisfies Record<
    OperatingSystem,
    string
  >,
  categories: { OS: 'Operating system', APP: 'Application' },
  types: {
    ENDPOINT: 'Endpoint',
    WORKLOAD: 'Workload',
    VDI: 'Virtual desktop',
    AWS: 'AWS',
    AZURE: 'Azure',
    GCP: 'GCP',
  } satisfies Record<DeploymentType, string>,
  visibilities: { DISMISSED: 'Dismissed' },
  reasons: {
    FALSE_POSITIVE: 'False positive',
    RESOLUTION_DEFERRED: 'Resolution deferred',
    NON_ISSUE: 'Not an issue',
    NON_CRITICAL_ASSET: 'Asset is not critical',
    UNDER_RESOLUTION: 'Being resolved',
    OTHER: 'Other',
  } satisfies Record<DismissReason, string>,
  syncStatuses: {
    NOT_STARTED: 'Not assessed yet',
    IN_PROGRESS: 'In progress',
    COMPLETED: 'Assessed',
    NOT_SUPPORTED: 'Not monitored',
  } satisfies Record<SyncState['sync_status'], string>,
  labels: {
    cve: 'CVE',
    risk: 'Risk',
    simulatedRisk: 'Simulated risk',
    highestRisk: 'Highest risk',
    severity: 'Severity',
    product: 'Product',
    vendor: 'Vendor',
    version: 'Version',
    fixedBy: 'Fixed by',
    solution: 'Solution',
    system: 'System',
    category: 'Category',
    device: 'Device',
    devices: 'Devices',
    type: 'Type',
    account: 'Account',
    assessed: 'Last assessed',
    visibility: 'Visibility',
    vulnerable: 'Vulnerable',
    exploited: 'Listed by CISA',
    reference: 'Reference',
    reason: 'Reason',
    notes: 'Notes',
    dismissed: 'Dismissed',
    edited: 'Last edited',
  },
  any: { visibility: 'Active', category: 'Any category', type: 'Any type' },
  yes: 'Yes',
  no: 'No',
  none: 'None',
  nvd: 'National Vulnerability Database',
  byline: (who: string, when: string) => `${when} by ${who}`,
  summary: {
    label: 'Summary by severity',
    all: 'All',
    onSystem: (system: string, count: number) => `${system} ${formatNumber(count)}`,
  },
  list: {
    query: { label: 'Search vulnerabilities', placeholder: 'CVE, product, vendor or system' },
    one: 'Vulnerability',
    affected: 'Affected software',
    empty: {
      title: 'No active vulnerabilities',
      detail: 'Simulated devices are assessed once a day. Imported hosts never are.',
    },
  },
  assets: {
    query: { label: 'Search devices', placeholder: 'Name, system, account or CVE' },
    empty: {
      title: 'No devices to list',
      detail: 'Only simulated devices with a sensor are assessed.',
    },
  },
  dismissal: {
    title: 'Dismissal',
    dismiss: 'Dismiss…',
    dismissTitle: (cve: string) => `Dismiss ${cve}?`,
    confirm: 'Dismiss',
    effect: (product: string, system: string) =>
      `It leaves the active lists and counts for every device that has ${product} on ${system}, now or later.`,
    reach: (count: number) => `This list shows it on ${devices(count)}.`,
    onlyTypes: (types: string) => `Only these types are covered: ${types}.`,
    choose: 'Choose a reason',
    notesHint: 'Needed when the reason is Other.',
    dismissed: 'The vulnerability was dismissed.',
    edit: 'Edit reason…',
    editTitle: (cve: string) => `Why is ${cve} dismissed?`,
    save: 'Save',
    edited: 'The reason was updated.',
    undismiss: 'Undismiss',
    undismissed: 'The vulnerability is active again.',
  },
  device: {
    fallbackTitle: 'Device',
    open: 'Open device',
    reassess: 'Reassess',
    assessed: (when: string) => `Assessed ${when}`,
    inProgress: 'A reassessment is in progress. An offline device answers when it is back.',
    notMonitored: 'Only simulated devices with a sensor are assessed.',
    news: {
      started: 'Reassessment is in progress.',
      done: 'The device was reassessed.',
      timedOut: 'The device has not answered yet. It will be assessed when it is back online.',
      failed: 'The device could not be reassessed.',
    },
  },
};
