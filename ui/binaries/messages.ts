import type { BinarySighting, Signature } from '../../api/binaries/binaries';
import {
  ANALYSES_PER_HOUR,
  MAX_SANDBOX_MEGABYTES,
  type VerdictValue,
} from '../../api/binaries/sandbox';
import type { PrevalenceSource } from '../../machines/binaries/lookups.machine';
import { formatCount, formatNumber, formatMegabytes } from '../kit/format';

export const binaryMessages = {
  title: 'Binary details',
  unnamed: 'Unnamed file',
  invalid: 'This is not a SHA-256 hash',
  invalidDetail:
    'A SHA-256 hash has 64 hexadecimal digits. An MD5 hash can be searched for in Investigate.',
  unknown: 'No process has reported this hash',
  search: 'Search in Investigate',
  open: 'Open binary page',
  processes: 'Show processes',
  imported:
    'This is all that the imported records say. A recording holds no files, so there is nothing to download or to analyse.',
  seenAs: {
    PROCESS: 'The full metadata is not available, so this is what its processes report.',
    MODULE: 'This file was seen only as a library that processes loaded.',
    PARENT: 'This file was seen only as the parent of other processes.',
  } satisfies Record<BinarySighting['seen_as'], string>,
  size: formatMegabytes,

  labels: {
    file: 'File',
    sha256: 'SHA-256',
    md5: 'MD5',
    originalName: 'Original name',
    internalName: 'Internal name',
    description: 'Description',
    company: 'Company',
    product: 'Product',
    version: 'Version',
    size: 'Size',
    system: 'System',
    reputation: 'Reputation',
    devices: 'Devices',
    prevalence: 'Last 30 days',
    allTime: 'All time',
    firstSeen: 'First seen',
    firstDevice: 'First on',
    lastSeen: 'Last seen',
    lastDevice: 'Last on',
    paths: 'Paths',
    path: 'Path',
    runs: 'Runs',
    alerts: 'Alerts',
    inSearch: 'In this search',
  },

  deviceCount: (count: number) => formatCount(count, 'device'),
  prevalence: (count: number, source: PrevalenceSource) =>
    `${formatCount(count, 'device')}${source === 'observations' ? ', by observations' : ''}`,
  uncounted: 'The count did not finish in time, and is taken as 0.',
  countFailed: 'The count failed.',
  somePaths: (shown: number, total: number) =>
    `The ${shown} most common of ${formatNumber(total)} paths.`,
  alertCount: (count: number, least: number) =>
    `${formatCount(count, 'alert')} of severity ${least} and up`,
  noReputation: 'None was reported',

  signature: {
    title: 'Signature',
    state: 'State',
    states: { SIGNED: 'Signed', NOT_SIGNED: 'Not signed', INVALID: 'Invalid' } satisfies Record<
      Signature['sign_state'],
      string
    >,
    publisher: 'Publisher',
    issuer: 'Issuer',
    source: 'Source',
    sources: {
      UBS: 'The binary store',
      LC: 'The process that first ran it',
      APPSERVICES: 'Its newest process',
    },
    none: 'Its records say nothing of a signature.',
    approve: {
      button: 'Trust its signer',
      title: (signers: string) => `Approve all that is signed by ${signers}?`,
      detail:
        'The certificate goes on the approve list, and covers every file that is signed with it, on all devices.',
      confirm: 'Approve certificate',
      done: 'The certificate is on the approve list.',
    },
    prevalent: 'Most prevalent signature',
    first: 'First seen signature',
    share: 'Seen in',
    shareOf: (count: number, total: number) =>
      `${formatNumber(count)} of ${formatCount(total, 'run')}`,
  },

  download: {
    button: 'Download',
    title: (name: string) => `Download ${name}?`,
    detail:
      'This program is simulated, so the zip file holds a harmless text in its place. The download is recorded in the audit log.',
    done: 'The file was downloaded.',
  },

  sandbox: {
    title: 'Sandbox (simulated)',
    none: 'This file has not been analysed.',
    verdicts: {
      BENIGN: 'Benign',
      SUSPICIOUS: 'Suspicious',
      MALICIOUS: 'Malicious',
    } satisfies Record<VerdictValue, string>,
    score: (score: number) => `Score ${score} of 100`,
    request: 'Request analysis',
    requestTitle: (name: string) => `Analyse ${name}?`,
    requestDetail:
      'The simulated sandbox runs nothing. It scores what this program did on the simulated devices.',
    tooLarge: `This file is too large. The sandbox takes up to ${MAX_SANDBOX_MEGABYTES} MB.`,
    rateLimited: `The limit of ${ANALYSES_PER_HOUR} analyses an hour has been reached. Try again later.`,
    analysing: 'Analysing…',
    report: 'Report',
    reportTitle: 'Sandbox report (simulated)',
    quiet: 'Started by itself, it does nothing of note.',
    points: (score: number) => `+${score}`,
    history: 'History',
    historyTitle: 'Sandbox history',
    requested: 'Requested',
    by: 'By',
    outcome: 'Outcome',
  },
};
