import type { AlertType } from '../../api/alerts/alerts';
import {
  WORKFLOW_STATUSES,
  type ClosureReason,
  type DeterminationValue,
  type WorkflowStatus,
} from '../../api/alerts/workflow';
import type { WorkflowPurpose } from '../../machines/alerts/alert-workflow.machine';
import type { WorkflowOutcome } from '../../machines/alerts/workflow-rules';
import type { FieldWords } from '../kit/field-words';
import { enumToWords, fileName, formatCount, formatNumber } from '../kit/format';
import { describeOrigin, describeSeverity } from '../kit/values';

const alerts = (count: number): string => formatCount(count, 'alert');

export const alertMessages = {
  title: 'Alerts',
  total: alerts,
  groupTotal: (threats: number, inAll: number) =>
    `${formatCount(threats, 'threat')} · ${alerts(inAll)}`,
  groups: 'Threats',
  groupByThreat: 'Group by threat',
  goBack: 'Back to the earlier list',
  autocloseRules: 'Autoclose rules',
  hasNotes: 'Has notes',
  query: { label: 'Search alerts', placeholder: 'Try device_name:fin* AND severity:[7 TO *]' },
  empty: {
    title: 'No alerts yet',
    detail: 'Subscribe to a feed of detections, or save a process search as a watchlist.',
    action: 'Browse feeds',
  },

  labels: {
    severity: 'Severity',
    status: 'Status',
    reason: 'Alert',
    device: 'Device',
    process: 'Process',
    user: 'User',
    raised: 'Raised',
    firstEvent: 'First event',
    technique: 'Technique',
    determination: 'Determination',
    closureReason: 'Reason for closing',
    closed: 'Closed as',
    report: 'Report',
    watchlist: 'Watchlist',
    query: 'Matched query',
    origin: 'Origin',
    path: 'Path',
    pid: 'Process id',
    hash: 'SHA-256',
    publisher: 'Signed by',
    parent: 'Parent',
    name: 'Name',
    system: 'System',
    address: 'Address',
    policy: 'Policy',
    minimumSeverity: 'Severity from',
    type: 'Type',
    tags: 'Tags',
    threat: 'Threat',
    sensorAction: 'Sensor action',
    count: 'Alerts',
    devices: 'Devices',
    firstAlert: 'First alert',
    lastAlert: 'Latest alert',
  },

  types: {
    WATCHLIST: 'Watchlist',
    CB_ANALYTICS: 'Analytics',
    HOST_BASED_FIREWALL: 'Firewall',
    INTRUSION_DETECTION_SYSTEM: 'Intrusion detection',
    DEVICE_CONTROL: 'Device control',
    CONTAINER_RUNTIME: 'Container',
  } satisfies Record<AlertType, string>,
  statuses: { OPEN: 'Open', IN_PROGRESS: 'In progress', CLOSED: 'Closed' } satisfies Record<
    WorkflowStatus,
    string
  >,
  closureReasons: {
    RESOLVED: 'Resolved',
    RESOLVED_BENIGN_KNOWN_GOOD: 'Benign or known good',
    DUPLICATE_CLEANUP: 'Duplicate or clean-up',
    OTHER: 'Other',
    NO_REASON: 'No reason',
  } satisfies Record<ClosureReason, string>,
  determinations: {
    TRUE_POSITIVE: 'True positive',
    FALSE_POSITIVE: 'False positive',
    NONE: 'None',
  } satisfies Record<DeterminationValue, string>,

  workflow: {
    actions: { OPEN: 'Reopen', IN_PROGRESS: 'Mark in progress', CLOSED: 'Close…' } satisfies Record<
      WorkflowStatus,
      string
    >,
    confirm: {
      OPEN: (count: number) => `Reopen ${alerts(count)}`,
      IN_PROGRESS: (count: number) => `Mark ${alerts(count)} in progress`,
      CLOSED: (count: number) => `Close ${alerts(count)}`,
    } satisfies Record<WorkflowStatus, (count: number) => string>,
    determine: (count: number) => `Set the determination of ${alerts(count)}`,
    large: (count: number) =>
      `This changes ${alerts(count)}, on every page of the list. You can undo it afterwards.`,
    keepDetermination: 'Leave as it is',
    note: 'Note',
    noteHint: 'Optional. It is added to each alert. Ctrl+Enter confirms.',
    working: 'Updating alerts…',
    undo: (count: number) => `Undo the change to ${alerts(count)}`,
  },
};

export function describeOutcome(
  { kind, changed, total, cause }: WorkflowOutcome,
  purpose: WorkflowPurpose,
): string {
  const done = describeEffect(purpose);
  const part = `${formatNumber(changed)} of ${alerts(total)} ${done}`;
  switch (kind) {
    case 'success':
      return `${alerts(total)} ${done}.`;
    case 'partialComplete':
      return `Only ${part}. The rest ${purpose === 'undo' ? 'have been changed since' : 'no longer exist'}.`;
    case 'partialIncomplete':
      return `${part} so far.`;
    case 'noAlerts':
      return 'No alerts matched, so nothing was changed.';
    case 'error':
      return `The alerts could not be updated. ${cause ?? '$SUPPORT'}`;
  }
}

function describeEffect(purpose: WorkflowPurpose): string {
  if (purpose === 'undo') return 'restored';
  return purpose.status
    ? `marked ${alertMessages.statuses[purpose.status].toLowerCase()}`
    : 'updated';
}

const { labels } = alertMessages;

export const alertFieldWords: FieldWords = {
  workflow_status: { label: labels.status, value: enumToWords, order: WORKFLOW_STATUSES },
  severity: {
    label: labels.severity,
    value: (severity) => describeSeverity(Number(severity)),
    order: ['10', '9', '8', '7', '6', '5', '4', '3', '2', '1'],
  },
  minimum_severity: { label: labels.minimumSeverity },
  type: { label: labels.type, value: (type) => alertMessages.types[type as AlertType] },
  tags: { label: labels.tags },
  threat_id: { label: labels.threat },
  attack_technique_name: { label: labels.technique, value: (name) => name.replace(/^.*: /, '') },
  sensor_action: { label: labels.sensorAction, value: enumToWords },
  report_name: { label: labels.report },
  device_name: { label: labels.device },
  process_name: { label: labels.process, value: fileName },
  process_username: { label: labels.user },
  parent_name: { label: labels.parent, value: fileName },
  watchlists_name: { label: labels.watchlist },
  determination_value: { label: labels.determination, value: enumToWords },
  data_origin: { label: labels.origin, value: describeOrigin },
};
