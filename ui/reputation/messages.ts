import type { AutoBan } from '../../api/reputation/auto-ban';
import type { Override, OverrideList, OverrideType } from '../../api/reputation/overrides';
import { formatCount } from '../kit/format';

const entries = (count: number): string => formatCount(count, 'entry', 'entries');

export const reputationMessages = {
  title: 'Reputation',
  sections: 'Reputation sections',
  tabs: {
    lists: 'Approve and ban lists',
    overrides: 'Overrides',
    malware: 'Malware removal',
    deleted: 'Deleted files',
  },
  query: {
    label: 'Search the lists',
    placeholder: 'Search by hash, file name, publisher, path or description',
  },
  total: entries,
  empty: {
    title: 'Nothing is approved or banned yet',
    detail: 'A ban stops a program everywhere. An approval lets it past blocking rules.',
  },
  labels: {
    list: 'List',
    type: 'Type',
    subject: 'Application',
    description: 'Description',
    added: 'Added',
    addedBy: 'Added by',
    source: 'Source',
    hash: 'SHA-256',
    fileName: 'File name',
    signedBy: 'Signed by',
    authority: 'Certificate authority',
    path: 'Paths',
    children: 'Child processes',
    reputation: 'Reputation',
    devices: 'Devices',
    actions: 'Actions',
  },
  lists: { WHITE_LIST: 'Approved', BLACK_LIST: 'Banned' } satisfies Record<OverrideList, string>,
  types: { SHA256: 'Hash', CERT: 'Certificate', IT_TOOL: 'IT tool' } satisfies Record<
    OverrideType,
    string
  >,
  sources: {
    APP: 'Added singly',
    UPLOAD: 'Uploaded',
    AUTO_BAN: 'Auto-ban',
    RECOMMENDATION: 'Recommendation',
  } satisfies Record<Override['source'], string>,
  bothLists: 'Both lists',
  allTypes: 'All types',
  entry: 'Entry',
  included: 'Included',
  notIncluded: 'Not included',
  anyAuthority: 'Any',

  add: {
    button: 'Add entry',
    forHash: 'Approve or ban',
    confirm: { WHITE_LIST: 'Approve', BLACK_LIST: 'Ban' } satisfies Record<OverrideList, string>,
    hashHint: '64 hexadecimal digits.',
    authorityHint: 'Leave it empty for any.',
    children: 'Also approve all that it starts',
    effects: {
      WHITE_LIST:
        'From its next run, no blocking rule applies to it. This replaces any ban of the same.',
      BLACK_LIST:
        'From its next run it is denied on every device, whatever the policy. This replaces any approval of the same.',
    } satisfies Record<OverrideList, string>,
    success: {
      WHITE_LIST: 'Added to the approve list.',
      BLACK_LIST: 'Added to the ban list.',
    } satisfies Record<OverrideList, string>,
    failed: (cause: string) => `The entry could not be saved. ${cause}`,
  },

  removal: {
    button: 'Remove',
    title: (count: number) => `Remove ${entries(count)}?`,
    effect: 'From its next run, each application is judged by its policy alone.',
    success: (count: number) => `${entries(count)} removed.`,
  },

  upload: {
    button: 'Upload CSV',
    title: 'Upload approvals and bans',
    layout:
      'Each row has the list, the type, the value, a description, and a hash’s file name, a certificate’s authority or whether a tool’s children are included. A header is optional.',
    example: [
      'BLACK_LIST,SHA256,9f86d081…0f00a08,Keylogger,keys.exe',
      'WHITE_LIST,CERT,Example Software,Our supplier,',
      'WHITE_LIST,IT_TOOL,c:\\tools\\deploy.exe,Installer,true',
    ].join('\n'),
    success: (count: number) => `${entries(count)} added.`,
    download: 'Download both lists',
    downloadFailed: 'The lists could not be downloaded.',
  },

  autoBan: {
    button: (setting: AutoBan) =>
      setting.autoBlackListEnabled
        ? `Auto-ban: from ${setting.blackListThreatScore}`
        : 'Auto-ban: off',
    title: 'Auto-ban',
    explanation:
      'The program behind a new alert of this severity is banned at once. Signed, approved and imported files never are.',
    level: 'Ban at',
    greyLevel: 'Treat as suspect at',
    greyHint:
      'An unlisted program behind a milder alert becomes suspect malware, until its cache entry is flushed.',
    greyTooHigh: 'Choose a severity below the one that bans.',
    off: 'Off',
    from: (score: number) => `Severity ${score} and above`,
    save: 'Save',
    saved: 'Auto-ban saved.',
  },

  cache: {
    button: 'Cache',
    title: 'Reputation cache',
    explanation:
      'Sensors ask the simulated reputation service about a file once, and the answer is kept.',
    lookUp: 'Look up',
    absent: 'This hash is not in the cache.',
    entry: 'Cached answer',
    cached: 'Cached',
    sources: { SERVICE: 'The simulated reputation service', GREY_LIST: 'Auto-ban’s grey list' },
    flush: 'Flush',
    flushEffect:
      'Flushing forgets this answer, and the file’s next run asks again. The lists are not touched.',
    flushed: 'Cache entry flushed.',
  },

  scoped: {
    certificates: 'Certificate overrides',
    certificatesHint:
      'Another reputation for everything that a publisher signs, as when its key is stolen. The lists come first.',
    noCertificates: 'Every signed file is trusted.',
    addCertificate: 'Add certificate override',
    policies: 'Policy overrides',
    policiesHint:
      'Another reputation for one hash, on the devices of one policy. It comes before the lists.',
    noPolicies: 'Every policy follows the lists.',
    addPolicy: 'Add policy override',
    choosePolicy: 'Choose a policy',
    save: 'Save',
    saved: 'Override saved.',
    removeTitle: 'Remove this override?',
    removeEffect: (subject: string) => `${subject} returns to its usual reputation.`,
    removed: 'Override removed.',
  },

  malware: {
    query: { label: 'Search files', placeholder: 'Search by file name, hash or reputation' },
    total: (count: number) => formatCount(count, 'file'),
    empty: {
      title: 'No bad file lies on any device',
      detail: 'Malicious, unwanted and banned files are listed here until they are deleted.',
    },
    firstSeen: 'First seen',
    signed: 'Signed, so not deleted',
    more: (count: number) => `and ${count} more`,
  },

  deleted: {
    query: {
      label: 'Search deleted files',
      placeholder: 'Search by file name, hash, device or user',
    },
    total: (count: number) => formatCount(count, 'deletion'),
    empty: {
      title: 'No file has been deleted',
      detail: 'Deletions by sensors are kept here for 90 days.',
    },
    outcome: 'Outcome',
    device: 'Device',
    by: 'Requested by',
    time: 'Deleted',
  },
};
