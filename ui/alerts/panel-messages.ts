// Apart from the list's words, so that they load with the panel.
import { describeActor } from '../kit/describe-actor';
import { formatCount, formatNumber } from '../kit/format';

const alerts = (count: number): string => formatCount(count, 'alert');

export const panelMessages = {
  label: 'Alert details',
  groupLabel: 'Threat details',
  tabs: {
    summary: 'Summary',
    threat: 'Threat',
    device: 'Device',
    notes: 'Notes',
    history: 'History',
    json: 'JSON',
  },
  tree: 'Process tree',
  investigate: 'Investigate',
  viewAlerts: (count: number) => `View ${alerts(count)}`,
  groupGone: 'This threat is not on this page of the list.',
  spread: (count: number, devices: number) =>
    devices > 0 ? `${alerts(count)} on ${formatCount(devices, 'device')}` : alerts(count),

  sections: {
    detection: 'Detection',
    report: 'Report',
    classification: 'Classification',
    analytics: 'Behaviour',
    corePrevention: 'Core prevention rule',
    firewallRule: 'Firewall rule',
    firewallHits: 'Hits in the last two weeks',
    signature: 'Signature',
    connection: 'Connection',
    usb: 'USB device',
    workload: 'Workload',
    child: 'Child process',
    hunt: 'Threat hunt',
  },

  labels: {
    tactic: 'Tactic',
    author: 'Author',
    reference: 'Reference',
    matchedValue: 'Matched value',
    verdict: 'Verdict',
    prevalence: 'Prevalence',
    behaviours: 'Behaviours',
    runState: 'Run state',
    rule: 'Rule',
    ruleId: 'Rule id',
    group: 'Group',
    mode: 'Mode now',
    action: 'Action',
    direction: 'Direction',
    remote: 'Remote',
    local: 'Local',
    remotePort: 'Remote port',
    domain: 'Domain',
    protocol: 'Protocol',
    hits: 'Hits',
    lastHit: 'Latest hit',
    topAddresses: 'Addresses',
    vendor: 'Vendor',
    product: 'Product',
    serial: 'Serial number',
    cluster: 'Cluster',
    namespace: 'Namespace',
    kind: 'Kind',
    pod: 'Pod',
    image: 'Image',
    reputation: 'Reputation',
    blocked: 'Blocked file',
    priority: 'Priority',
  },

  modes: { BLOCK: 'Block', REPORT: 'Alert only' },
  firewallActions: { ALLOW: 'Allow', BLOCK: 'Block', BLOCK_ALERT: 'Block and alert' },
  directions: { IN: 'Inbound', OUT: 'Outbound', BOTH: 'Both ways' },
  testMode: (action: string) => `${action}, in test mode`,

  classifiedBy: 'By how many of your devices had raised this threat.',
  feedback: 'Was this a real threat?',

  muting: {
    report: 'Mute this report',
    ioc: 'Mute this IOC',
    muted: (what: 'report' | 'IOC') => `The ${what} is muted. It raises no more alerts.`,
    unmuted: (what: 'report' | 'IOC') => `The ${what} runs again.`,
    failed: 'Muting could not be changed.',
    reportGone: 'This report is not on this server, so it cannot be muted.',
  },

  threat: {
    recent: 'Alerts in the last six months',
    noneRecent: 'None.',
    viewAll: 'View all its alerts',
    latest: (shown: number, total: number) =>
      `The latest ${formatNumber(shown)} of ${formatNumber(total)}.`,
    notes: 'Notes on the threat',
    history: 'History of the threat',
  },

  device: {
    threats: 'Its alerts, by threat',
    viewAll: (count: number) => `View all ${alerts(count)}`,
    notFound: 'Its devices could not be listed.',
    firstOnly: (count: number) =>
      `Actions reach the ${formatNumber(count)} devices with most alerts.`,
  },

  tags: {
    label: 'Add tags',
    placeholder: 'Separate tags with commas',
    add: 'Add',
    none: 'No tags.',
    remove: (tag: string) => `Remove tag ${tag}`,
    notRemoved: 'The tag could not be removed.',
  },

  notes: {
    none: 'No notes yet.',
    label: 'New note',
    add: 'Add note',
    added: 'Note added.',
    hint: 'Ctrl+Enter adds it.',
    reply: 'Reply',
    sendReply: 'Add reply',
    unread: 'Unread',
    markRead: (count: number) => `Mark ${formatCount(count, 'note')} read`,
    notAdded: 'The note could not be added.',
    notDeleted: 'The note could not be deleted.',
    notMarked: 'The notes could not be marked read.',
    delete: 'Delete',
    deleteTitle: 'Delete this note?',
    deleteDetail: (replies: number) =>
      `${replies > 0 ? `Its ${formatCount(replies, 'reply', 'replies')} will go too. ` : ''}The history will say that you deleted it.`,
    deleteConfirm: 'Delete note',
    deleted: 'Note deleted.',
  },

  history: {
    none: 'Nobody has changed it.',
    raised: 'Raised',
    statusSet: (status: string) => `Marked ${status.toLowerCase()}`,
    determined: (value: string) => `Determination: ${value.toLowerCase()}`,
    noted: 'Note added',
    replied: 'Reply added',
    changes: {
      NOTE_DELETED: 'Note deleted',
      AUTOCLOSE_ADDED: 'Autoclose turned on',
      AUTOCLOSE_REMOVED: 'Autoclose turned off',
      TAGS_ADDED: 'Tagged',
      TAGS_REMOVED: 'Tag removed',
    },
    by: (actor: string) => `By ${describeActor(actor)}`,
  },

  autoclose: {
    title: 'Autoclose',
    off: 'Later alerts of this threat arrive open.',
    on: (reason: string, count: number) =>
      `Later alerts are closed as they arrive (${reason.toLowerCase()}): ${formatNumber(count)} so far.`,
    start: 'Close later alerts…',
    dialog: 'Close later alerts of this threat',
    intro:
      'Each one is still stored, and arrives closed, on every device. Alerts that are open now stay open.',
    comment: 'Comment',
    confirm: 'Add rule',
    added: 'Later alerts of this threat will be closed.',
    stop: 'Remove rule',
    stopped: 'Later alerts of this threat will arrive open.',
    notStopped: 'The rule could not be removed.',
    subtitle: 'Threats whose alerts are closed as they arrive',
    emptyTitle: 'No autoclose rules',
    emptyDetail: 'Open an alert, and add one on its Threat tab.',
    closedSoFar: 'Closed so far',
    addedBy: 'Added',
  },
};
