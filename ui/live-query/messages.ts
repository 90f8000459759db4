import type { OperatingSystem } from '../../api/inventory/devices';
import type { Recommendation } from '../../api/live-query/reference';
import type { DeviceStatus, Run, Targets } from '../../api/live-query/runs';
import type { QueryValues } from '../../machines/live-query/query-values';
import { formatCount, formatNumber } from '../kit/format';

export const queryMessages = {
  title: 'Live query',
  subtitle: "SQL over the simulated fleet's tables",
  tabs: { runs: 'Runs', scheduled: 'Scheduled' },
  create: 'New query',
  starting: 'The query has been sent to the devices.',
  systems: { WINDOWS: 'Windows', MAC: 'macOS', LINUX: 'Linux' } satisfies Record<
    OperatingSystem,
    string
  >,
  runStatuses: {
    ACTIVE: 'Running',
    COMPLETE: 'Complete',
    TIMED_OUT: 'Timed out',
    CANCELLED: 'Stopped',
  } satisfies Record<Run['status'], string>,
  scheduleStatuses: { ACTIVE: 'Active', CANCELLED: 'Stopped' },
  deviceStatuses: {
    matched: 'Matched',
    not_matched: 'No match',
    not_started: 'Not started',
    in_progress: 'In progress',
    not_supported: 'Not supported',
    error: 'Error',
    cancelled: 'Stopped',
  } satisfies Record<DeviceStatus, string>,

  labels: {
    name: 'Name',
    status: 'Status',
    answered: 'Answered',
    results: 'Rows',
    created: 'Created',
    by: 'By',
    repeats: 'Repeats',
    next: 'Next run',
    last: 'Last run',
    device: 'Device',
    system: 'Operating system',
    policy: 'Policy',
    received: 'Received',
    message: 'Message',
    schedule: 'Schedule',
  },

  history: {
    search: { label: 'Search runs', placeholder: 'Name, SQL or author' },
    total: (count: number) => formatCount(count, 'run'),
    none: 'No query has been run',
    noneDetail: 'Ask every device a question in SQL, or start from a recommended query.',
    answered: (done: number, all: number) => `${formatNumber(done)} of ${formatNumber(all)}`,
  },

  scheduled: {
    search: { label: 'Search scheduled queries', placeholder: 'Name, SQL or author' },
    total: (count: number) => formatCount(count, 'scheduled query', 'scheduled queries'),
    none: 'No query is scheduled',
    noneDetail: 'Choose how often it repeats when you create one.',
    stop: 'Stop…',
    stopTitle: (name: string) => `Stop running “${name}”?`,
    stopDetail: 'It will not run again. Its runs so far stay.',
    stopConfirm: 'Stop schedule',
    stopped: 'The schedule was stopped.',
    deleteDetail: 'The schedule is deleted. Its runs so far stay.',
  },

  run: {
    tabs: { results: 'Results', devices: 'Devices', changes: 'Changes' },
    byline: (user: string, time: string) => `By ${user}, ${time}`,
    progress: (done: number, all: number) =>
      `${formatNumber(done)} of ${formatCount(all, 'device')} answered`,
    offline: (count: number) => `${formatNumber(count)} offline, which answer when they are back`,
    repeats: (schedule: string, next: string | null) =>
      `${schedule}. ${next ? `The next run is on ${next}.` : 'The schedule has been stopped.'}`,
    runsOfSchedule: 'Its other runs',
    again: 'Run again…',
    stop: 'Stop…',
    stopTitle: (name: string) => `Stop “${name}”?`,
    stopDetail: (waiting: number) =>
      `${formatCount(waiting, 'device')} will not be asked. The results so far stay.`,
    stopConfirm: 'Stop query',
    stopped: 'The query was stopped.',
    remove: 'Delete…',
    removeTitle: (name: string) => `Delete “${name}”?`,
    removeDetail: (rows: number) => `Its ${formatCount(rows, 'row')} will be deleted too.`,
    removeConfirm: 'Delete',
    removed: 'It was deleted.',
    notStopped: 'The query could not be stopped.',
    notRemoved: 'It could not be deleted.',
    deleted: 'This query has been deleted',
    notLoaded: 'This run could not be loaded.',
    back: 'All runs',
    search: { label: 'Search results', placeholder: 'A value, or fields.COLUMN:value' },
    searchDevices: { label: 'Search devices', placeholder: 'Name or message' },
    total: (count: number) => formatCount(count, 'result'),
    totalDevices: (count: number) => formatCount(count, 'device'),
    noResults: 'No rows',
    noResultsDetail: 'No device has answered with a row. The Devices tab shows how each answered.',
    row: 'Result',
    values: 'Values',
  },

  changes: {
    against: 'Compared with the run of',
    none: 'This SQL has not been run before',
    noneDetail: 'Run it again to see which rows came and went.',
    same: 'No device that answered both runs gave different rows.',
    summary: (added: number, removed: number, devices: number) =>
      `${formatCount(added, 'row')} added and ${formatNumber(removed)} removed, on ${formatCount(devices, 'device')}.`,
    silent: (count: number) =>
      `${formatCount(count, 'device')} did not answer both runs, and cannot be compared.`,
    cut: (count: number) => `The first ${formatNumber(count)} changes are shown.`,
    change: 'Change',
    actions: { added: 'Added', removed: 'Removed' },
  },

  panel: {
    titles: { open: 'New query', recommended: 'New query', rerun: 'Run again' } satisfies Record<
      QueryValues['builder'],
      string
    >,
    builders: { open: 'SQL', recommended: 'Recommended' },
    run: 'Run',
    schedule: 'Schedule',
    sql: 'SQL',
    sqlHint: 'One SELECT, in SQLite. Tab takes the first suggestion.',
    suggestions: 'Suggestions',
    notify: 'Notify me when it finishes',
    category: 'Category',
    anyCategory: 'All categories',
    anySystem: 'All systems',
    categories: {
      THREAT_HUNTING: 'Threat hunting',
      IT_HYGIENE: 'IT hygiene',
      VULNERABILITY: 'Vulnerabilities',
      COMPLIANCE: 'Compliance',
    } satisfies Record<Recommendation['category'], string>,
    recommendations: 'Recommended queries',
    target: 'Devices',
    targets: {
      all: 'All devices',
      devices: 'Chosen devices',
      policies: 'By policy',
      groups: 'By asset group',
    } satisfies Record<QueryValues['target'], string>,
    chosen: (count: number) => `${formatNumber(count)} chosen`,
    reaches: (count: number) => `It will be sent to ${formatCount(count, 'device')}.`,
    noDevices: {
      all: 'There is no such device.',
      devices: 'There is no such device.',
      policies: 'These policies have no such device.',
      groups: 'These groups have no such device.',
    } satisfies Record<QueryValues['target'], string>,
    noActiveDevices: 'None of these devices is active and able to answer.',
    leavesOut: (count: string, reason: string) => `It leaves out ${count} ${reason}.`,
    leftOut: {
      incompatibleSensor: 'without a sensor version that can answer',
      incompatibleStatus: 'not registered',
      inactive: 'not seen for 30 days',
    } satisfies Record<Exclude<keyof Targets, 'valid'>, string>,
  },
};
