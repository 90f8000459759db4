import type { FieldWords } from '../kit/field-words';
import { enumToWords, fileName, formatCount, formatNumber } from '../kit/format';
import { describeOrigin } from '../kit/values';

const EVENT_TYPES = new Map([
  ['childproc', 'Child process'],
  ['crossproc', 'Process access'],
  ['filemod', 'File change'],
  ['modload', 'Module load'],
  ['netconn', 'Network'],
  ['regmod', 'Registry change'],
  ['scriptload', 'Script load'],
]);

const SYSTEMS = new Map([['MAC', 'macOS']]);

export const investigateMessages = {
  title: 'Investigate',
  tableLabel: 'Processes',
  total: (count: number) => formatCount(count, 'process', 'processes'),
  query: {
    label: 'Search processes',
    placeholder: 'Try process_name:powershell.exe AND netconn_count:[1 TO *]',
  },
  stop: 'Stop search',
  runAgain: 'Search again',
  keepWaiting: 'Keep waiting',
  keepCounting: 'Keep counting',
  timedOut: 'The search has not finished yet',
  timedOutDetail:
    'It is still running on the server. Any rows shown are only a part of the answer.',
  cancelled: 'The search was stopped',
  facetsTimedOut: 'The counts are not ready yet.',
  empty: {
    title: 'No processes yet',
    detail: 'Import a Sysmon or Windows Security recording to hunt in it.',
    action: 'Import a recording',
  },

  labels: {
    process: 'Process',
    commandLine: 'Command line',
    device: 'Device',
    user: 'User',
    parent: 'Parent',
    time: 'Time',
    started: 'Started',
    firstSeen: 'First seen',
    ended: 'Ended',
    pid: 'Process id',
    path: 'Path',
    integrity: 'Integrity',
    file: 'File',
    hash: 'SHA-256',
    originalName: 'Original name',
    description: 'Description',
    company: 'Company',
    publisher: 'Signed by',
    reputation: 'Reputation',
    name: 'Name',
    system: 'System',
    address: 'Address',
    activity: 'Activity',
    origin: 'Origin',
    connections: 'Connections',
    fileChanges: 'File changes',
    registryChanges: 'Registry changes',
    children: 'Children',
  },

  panel: {
    label: 'Process details',
    summary: 'Summary',
    events: 'Events',
    json: 'JSON',
    unnamed: 'Unnamed process',
    children: 'Show children',
    notOnPage: 'This process is not among the rows shown',
    find: 'Find it',
    noEvents: 'No events were recorded for this process',
    someEvents: (shown: number, total: number) =>
      `The first ${formatNumber(shown)} of ${formatNumber(total)} events.`,
    inbound: 'Inbound connection',
    outbound: 'Outbound connection',
    dnsQuery: 'DNS query',
  },

  eventType: (type: string) => EVENT_TYPES.get(type) ?? type,
  system: (os: string) => SYSTEMS.get(os) ?? enumToWords(os),
};

const { labels } = investigateMessages;

export const processFieldWords: FieldWords = {
  process_name: { label: labels.process, value: fileName },
  device_name: { label: labels.device },
  process_username: { label: labels.user },
  parent_name: { label: labels.parent, value: fileName },
  event_type: { label: labels.activity, value: investigateMessages.eventType },
  device_os: { label: labels.system, value: investigateMessages.system },
  data_origin: { label: labels.origin, value: describeOrigin },
  process_sha256: { label: labels.hash },
};
