import {
  WORKFLOW_STATUSES,
  type ClosureReason,
  type DeterminationValue,
  type WorkflowStatus,
} from '../../api/alerts/workflow';
import type { WorkflowOutcome } from '../../machines/alerts/workflow-rules';
import type { FieldWords } from '../kit/field-words';
import { enumToWords, fileName, formatCount, formatNumber } from '../kit/format';
import { describeOrigin, describeSeverity } from '../kit/values';

const alerts = (count: number): string => formatCount(count, 'alert');

export const alertMessages = {
  title: 'Alerts',
  total: alerts,
  query: { label: 'Search alerts', placeholder: 'Try device_name:fin* AND severity:[7 TO *]' },
  empty: {
    title: 'No alerts yet',
    detail: 'Alerts are raised by watchlists. Search your processes, then save the query as one.',
    action: 'Go to Investigate',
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
  },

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

  panel: {
    label: 'Alert details',
    summary: 'Summary',
    history: 'History',
    json: 'JSON',
    detection: 'Detection',
    investigate: 'Investigate',
    raised: 'Raised',
    statusSet: (status: string) => `Marked ${status.toLowerCase()}`,
    determined: (value: string) => `Determination: ${value.toLowerCase()}`,
    noted: 'Note added',
    by: (actor: string) => `By ${actor === 'SAMPLE_DATA' ? 'the sample data' : actor}`,
  },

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
    keepDetermination: 'Leave as it is',
    note: 'Note',
    noteHint: 'Optional. It is added to the history of each alert.',
    working: 'Updating alerts…',
  },
};

export function describeOutcome(outcome: WorkflowOutcome, status: WorkflowStatus): string {
  const state = alertMessages.statuses[status].toLowerCase();
  switch (outcome.kind) {
    case 'success':
      return `${alerts(outcome.total)} marked ${state}.`;
    case 'partialComplete':
      return `Only ${formatNumber(outcome.changed)} of ${alerts(outcome.total)} were marked ${state}.`;
    case 'partialIncomplete':
      return `${formatNumber(outcome.changed)} of ${alerts(outcome.total)} marked ${state} so far.`;
    case 'noAlerts':
      return 'No alerts matched, so nothing was changed.';
    case 'error':
      return 'The alerts could not be updated. $SUPPORT';
  }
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
  report_name: { label: labels.report },
  device_name: { label: labels.device },
  process_name: { label: labels.process, value: fileName },
  process_username: { label: labels.user },
  parent_name: { label: labels.parent, value: fileName },
  watchlists_name: { label: labels.watchlist },
  determination_value: { label: labels.determination, value: enumToWords },
  data_origin: { label: labels.origin, value: describeOrigin },
};
