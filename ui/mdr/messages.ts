import { MANAGED_STATUSES, type Refusal, type WorkflowType } from '../../api/mdr/workflow';
import type { Containment, ContainmentObstacle } from '../../machines/mdr/containment.machine';
import type { DeviceWindow } from '../../machines/mdr/context.machine';
import { alertFieldWords } from '../alerts/messages';
import type { FieldWords } from '../kit/field-words';
import { formatClockTime, formatCount, formatNumber } from '../kit/format';
import { describeStatus, describeVerdict } from './verdict-messages';

const alerts = (count: number): string => formatCount(count, 'alert');

const DONE: Record<WorkflowType, string> = {
  CLAIM: 'claimed',
  UNCLAIM: 'unclaimed',
  DETERMINE: 'determined',
  DETERMINE_AND_CLOSE: 'determined and closed',
  CLOSE: 'closed',
  REOPEN: 'reopened',
};

const VERBS: Record<WorkflowType, string> = {
  CLAIM: 'Claim',
  UNCLAIM: 'Unclaim',
  DETERMINE: 'Determine',
  DETERMINE_AND_CLOSE: 'Determine and close',
  CLOSE: 'Close',
  REOPEN: 'Reopen',
};

export const queueMessages = {
  title: 'Alert queue',
  subtitle: 'The alerts of every customer that you manage',
  total: alerts,
  query: {
    label: 'Search the queue',
    placeholder: 'Try severity:[7 TO *] AND process_name:powershell.exe',
  },
  empty: {
    title: 'The queue is empty',
    detail: 'Alerts appear here once an entitled organisation is delegated to yours.',
  },
  refreshed: (time: number, isAutomatic: boolean) =>
    `${isAutomatic ? 'Refreshed automatically' : 'Refreshed manually'} at ${formatClockTime(time)}`,

  labels: {
    customer: 'Customer',
    status: 'Status',
    assignee: 'Assigned to',
    nobody: 'Nobody',
    determination: 'Determination',
    subDetermination: 'Kind of threat',
    customerStatus: 'Their own status',
    hunt: 'Threat hunt',
    rule: 'Suppressed by',
    openRule: 'Open the rule',
    internalNote: 'Internal note',
    customerNote: 'Note to the customer',
    choose: 'Choose…',
  },

  work: {
    verbs: VERBS,
    more: 'More',
    confirm: (type: WorkflowType, count: number) => `${VERBS[type]} ${alerts(count)}`,
    wholeSearch: (count: number) => `This reaches ${alerts(count)}, on every page of the list.`,
    closing: 'Closing keeps whatever determination each alert has.',
    seenByCustomer: 'The customer sees the determination on their own alert.',
    needsSubDetermination: 'A likely threat needs a sub-determination.',
    internalHint: 'Optional. Only your own operators see it.',
    customerHint: 'Optional. The customer sees it, and can reply.',
    working: 'Working…',
    progress: (done: number, total: number) =>
      `Working: ${formatNumber(done)} of ${alerts(total)}…`,
    all: (type: WorkflowType, count: number) => `${alerts(count)} ${DONE[type]}.`,
    partial: (type: WorkflowType, count: number, total: number) =>
      `Only ${formatNumber(count)} of ${alerts(total)} ${DONE[type]}.`,
    none: (type: WorkflowType) => `No alert was ${DONE[type]}.`,
    refused: (type: WorkflowType) => `The alerts could not be ${DONE[type]}.`,
    unconfirmed: 'The request was accepted, but its outcome is not known yet.',
    refusal: ({ reason, assigned_to, count }: Refusal): string => {
      const were = `${alerts(count)} ${count === 1 ? 'was' : 'were'}`;
      return {
        CLAIMED_BY_ANOTHER: `${were} already claimed by ${assigned_to}.`,
        NOT_CLAIMED: `${were} not claimed.`,
        CLOSED: `${were} already closed.`,
        NOT_CLOSED: `${were} not closed.`,
        GONE: `${were} no longer in the queue.`,
      }[reason];
    },
  },

  panel: {
    label: 'Managed alert',
    tabs: { summary: 'Summary', context: 'Context', notes: 'Notes', history: 'History' },
    gone: 'This alert is not in the queue.',
    handling: 'Handling',
    openInCustomer: 'Open in customer',
    suppress: 'Suppress…',
    customerNote: (name: string) => `Your note on ${name}:`,
  },

  context: {
    related: 'Same threat in any customer, last 7 days',
    device: 'This device’s other alerts',
    windows: { '-1d': 'Last 24 hours', all: 'All time' } satisfies Record<DeviceWindow, string>,
    none: 'None.',
    viewAll: (total: number) => `View all ${alerts(total)}`,
    closeCodes: 'How this threat was closed, last 24 hours',
    noneClosed: 'None of its alerts was closed.',
    reputation: 'Third-party reputation',
    simulated: 'A simulated service. Nothing leaves this server.',
    imported: 'Imported evidence is not looked up.',
    verdicts: {
      MALICIOUS: 'Malicious',
      SUSPICIOUS: 'Suspicious',
      BENIGN: 'Benign',
      UNKNOWN: 'Unknown',
    },
    detections: (count: number, engines: number) => `${count} of ${engines} engines`,
    actions: 'Sensor actions, last 7 days',
    latest: (shown: number, total: number) => `The latest ${shown} of ${formatNumber(total)}.`,
  },

  containment: {
    open: 'Contain…',
    title: 'Contain the threat',
    action: 'Action',
    actions: {
      hash_ban: (file: string) => `Ban the hash of ${file}`,
      quarantine: (device: string) => `Quarantine ${device}`,
      policy_change: (device: string) => `Change the policy of ${device}`,
    } satisfies Record<Containment, (subject: string) => string>,
    theFile: 'the file',
    confirm: {
      hash_ban: 'Ban hash',
      quarantine: 'Quarantine device',
      policy_change: 'Change policy',
    } satisfies Record<Containment, string>,
    obstacle: (obstacle: ContainmentObstacle, policy: string) =>
      ({
        noHash: 'The alert names no hash.',
        noSensor: 'An imported device has no sensor.',
        quarantined: 'It is quarantined already.',
        policy: `The policy “${policy}” does not permit a provider this.`,
      })[obstacle],
    banReach: (customer: string) => `The file will not run on any device of ${customer}.`,
    signed: (publisher: string) =>
      `This file is signed by ${publisher}. Banning a system tool also stops its legitimate uses.`,
    quarantineReach: 'The device is cut off from the network, except for its sensor.',
    reason: 'Reason',
    reasonHint: 'It appears in the customer’s ban list.',
    defaultReason: (alert: string) => `Contained by the provider: ${alert}`,
    done: {
      hash_ban: 'The hash is banned.',
      quarantine: 'Quarantine requested. The Context tab shows how it goes.',
      policy_change: 'Policy change requested. The Context tab shows how it goes.',
    } satisfies Record<Containment, string>,
  },

  notes: {
    internal: 'Internal',
    visible: 'Customer sees this',
    fromCustomer: 'Customer',
    showToCustomer: 'Visible to the customer',
    share: 'Show to customer',
    shareTitle: 'Show this note to the customer?',
    shareDetail: 'They can read it from then on. Hiding it again does not make them forget it.',
    shared: 'The customer can see the note.',
    hide: 'Make internal',
    lock: 'Lock thread',
    unlock: 'Unlock thread',
    notChanged: 'The note could not be changed.',
    deleteDetail: 'Your own replies to it go too. The customer’s stay.',
  },
};

export const orgPickerMessages = {
  label: 'Customers',
  all: 'All managed customers',
  chosen: 'Chosen customers',
  search: 'Search customers',
  matches: 'Matching customers',
  noMatch: 'No customer matches.',
  count: (chosen: number) => `${formatNumber(chosen)} chosen`,
  more: (shown: number, total: number) =>
    `The first ${shown} of ${formatNumber(total)}. Search to find the others.`,
  required: 'Choose at least one customer.',
};

const { labels } = queueMessages;

export const queueFieldWords: FieldWords = {
  ...alertFieldWords,
  account_name: { label: labels.customer },
  org_key: { label: labels.customer },
  id: { label: 'Alert' },
  device_id: { label: 'Device number' },
  mdr_workflow_status: { label: labels.status, value: describeStatus, order: MANAGED_STATUSES },
  mdr_workflow_assigned_to: { label: labels.assignee },
  mdr_workflow_changed_by_rule_id: { label: labels.rule },
  mdr_determination_value: { label: labels.determination, value: describeVerdict },
  threat_hunt_name: { label: labels.hunt },
  threat_hunt_id: { label: labels.hunt },
};
