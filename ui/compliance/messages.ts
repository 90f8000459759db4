import { SET_DISABLED } from '../../api/compliance/benchmark-sets';
import type { RuleChange } from '../../api/compliance/bundles';
import type { DeviceResult } from '../../api/compliance/results';
import type { SetTab } from '../../machines/compliance/pages';
import type { Failure } from '../../machines/kit/failure';
import { describeCause } from '../kit/failures';
import { formatCount, localised } from '../kit/format';

const percentages = localised(
  ({ locale }) =>
    new Intl.NumberFormat(locale, {
      style: 'percent',
      maximumFractionDigits: 1,
    }),
);
const devices = (count: number): string => formatCount(count, 'device');
const IS_DISABLED = 'This benchmark set is disabled. Enable it first.';

/** What could not be done, and then why. */
export function failing(what: string): (failure: Failure) => string {
  return (failure) =>
    `${what} ${failure.code === SET_DISABLED ? IS_DISABLED : describeCause(failure)}`;
}

/** The same, for a dialog's notice. */
export function worded(what: string, failure: Failure | undefined): Failure | undefined {
  return failure && { ...failure, message: failing(what)(failure) };
}

export const complianceMessages = {
  title: 'Compliance',
  subtitle: 'Parapet’s own benchmarks, assessed on the simulated fleet',
  sections: 'Benchmark set sections',
  tabs: {
    results: 'Results',
    devices: 'Devices',
    rules: 'Rules',
    workloads: 'Workloads',
  } satisfies Record<SetTab, string>,
  percentage: (value: number | null) => (value === null ? '—' : percentages().format(value / 100)),
  statuses: {
    COMPLIANT: 'Compliant',
    NON_COMPLIANT: 'Not compliant',
    NOT_ASSESSED: 'Not assessed',
    EXCLUDED: 'Excluded',
  } satisfies Record<DeviceResult['status'], string>,
  states: { true: 'Enabled', false: 'Disabled' },
  verdicts: { true: 'Passed', false: 'Failed' },
  labels: {
    name: 'Name',
    status: 'Status',
    kind: 'Kind',
    systems: 'Systems',
    version: 'Version',
    compliance: 'Compliance',
    updated: 'Updated',
    rule: 'Rule',
    section: 'Section',
    level: 'Level',
    enabled: 'Enabled',
    device: 'Device',
    system: 'System',
    type: 'Type',
    types: 'Deployment types',
    assessed: 'Last assessed',
    reason: 'Reason',
    exclusion: 'Exclusion',
    result: 'Result',
    finding: 'Finding',
    rationale: 'Why',
    impact: 'Impact',
    remedy: 'Remedy',
  },
  any: { section: 'All sections', status: 'Any status', result: 'Any result' },
  sets: {
    one: 'Benchmark set',
    query: { label: 'Search benchmark sets', placeholder: 'Name or bundle' },
    total: (count: number) => formatCount(count, 'benchmark set'),
    empty: { title: 'There are no benchmark sets' },
    missing: { title: 'This benchmark set does not exist', detail: 'It may have been deleted.' },
    disabled: 'This set is disabled. Its results are kept, and nothing new is assessed.',
    assessed: (when: string) => `At ${when}`,
    save: 'Save',
    edit: {
      button: 'Edit…',
      title: 'Edit benchmark set',
      success: 'The benchmark set was saved.',
      failure: 'The set could not be saved.',
    },
    duplicate: {
      button: 'Duplicate…',
      title: 'Duplicate benchmark set',
      success: 'The copy was made. It is disabled until you enable it.',
      failure: 'The set could not be duplicated.',
    },
    copyOf: (name: string) => `${name} (copy)`,
    remove: {
      button: 'Delete…',
      title: (name: string) => `Delete “${name}”?`,
      confirmLabel: 'Delete',
      effect: 'Its results, its exclusions and its choice of rules are deleted with it.',
      success: 'The benchmark set was deleted.',
      failureTitle: 'The set could not be deleted.',
    },
    ENABLE: {
      button: 'Enable',
      success: 'The set was enabled, and its online devices assessed.',
      failure: failing('The set could not be enabled.'),
    },
    DISABLE: {
      button: 'Disable',
      success: 'The set was disabled.',
      failure: failing('The set could not be disabled.'),
    },
    REASSESS: {
      button: 'Reassess',
      success: 'Its online devices were reassessed.',
      failure: failing('The set could not be reassessed.'),
    },
  },
  rules: {
    query: { label: 'Search rules', placeholder: 'Rule or section' },
    total: (count: number) => formatCount(count, 'rule'),
    empty: { title: 'No rule is enabled', detail: 'Switch some on in the Rules tab.' },
    about: 'About this rule',
    notSwitched: failing('The rule could not be switched, and was put back.'),
  },
  devices: {
    query: { label: 'Search devices', placeholder: 'Name or system' },
    total: devices,
    empty: {
      title: 'No device has been assessed',
      detail: 'Enable the set to assess its online devices.',
    },
    uncovered: {
      title: 'This set covers no device',
      detail: 'It covers simulated devices that have a sensor and one of its systems.',
    },
    noVerdicts: 'No rule has been assessed on this device.',
    excluded: (who: string, reason: string | null) => (reason ? `${reason} (${who})` : `By ${who}`),
    failure: 'The devices could not be changed.',
    REASSESS: {
      button: 'Reassess',
      title: (count: number) => `Reassess ${devices(count)}?`,
      effect: 'Offline and excluded devices are passed over.',
    },
    EXCLUDE: {
      button: 'Exclude',
      title: (count: number) => `Exclude ${devices(count)}?`,
      effect:
        'Their results in this set are dropped, and they are not assessed until they are included again.',
    },
    INCLUDE: {
      button: 'Include',
      title: (count: number) => `Include ${devices(count)}?`,
      effect: 'Those that are online are assessed at once.',
    },
  },
  updates: {
    notice: (bundle: string, version: string, day: string) =>
      `${bundle} was updated to ${version} on ${day}.`,
    review: 'Review changes',
    title: (bundle: string, from: string, to: string) => `${bundle}: ${from} to ${to}`,
    inUse:
      'Sets made from this bundle already use the new version. Acknowledging clears the notice for everyone.',
    was: (requirement: string) => `Was: ${requirement}`,
    changes: { ADDED: 'Added', REMOVED: 'Removed', CHANGED: 'Changed' } satisfies Record<
      RuleChange['change'],
      string
    >,
    confirmLabel: 'Acknowledge',
    success: 'The update was acknowledged.',
  },
  schedule: {
    button: 'Schedule…',
    title: 'Assessment schedule',
    zone: 'Time zone',
    next: (when: string) => `Next: ${when}`,
    idle: 'No set is enabled',
    saved: 'The schedule was saved.',
  },
};
