import { Comment16Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { Alert } from '../../api/alerts/alerts';
import type { AlertGroup } from '../../api/alerts/groups';
import { WORKFLOW_STATUSES } from '../../api/alerts/workflow';
import type { TableSpec } from '../kit/columns';
import { formatNumber } from '../kit/format';
import { Row, Truncated } from '../kit/layout';
import { FileName, Reported, Severity, Time } from '../kit/values';
import { AlertStatus, STATUS_ICONS } from './alert-status';
import { alertMessages } from './messages';

const { labels, determinations, types, statuses } = alertMessages;

export const alertTable: TableSpec<Alert> = {
  id: 'alerts',
  label: alertMessages.title,
  idOf: ({ id }) => id,
  columns: [
    {
      id: 'severity',
      label: labels.severity,
      width: 104,
      cell: ({ severity }) => <Severity value={severity} />,
    },
    {
      id: 'reason',
      label: labels.reason,
      width: 250,
      isPrimary: true,
      grows: true,
      cell: (alert) => (
        <Reason
          text={alert.reason}
          hasNotes={alert.alert_notes_present || alert.threat_notes_present}
        />
      ),
    },
    {
      id: 'workflow_status',
      label: labels.status,
      width: 114,
      cell: ({ workflow }) => <AlertStatus status={workflow.status} />,
    },
    {
      id: 'device_name',
      label: labels.device,
      width: 112,
      cell: (alert) => <Reported value={alert.device_name ?? alert.k8s_workload_name} />,
    },
    {
      id: 'backend_timestamp',
      label: labels.raised,
      width: 196,
      cell: ({ backend_timestamp }) => <Time value={backend_timestamp} />,
    },
    {
      id: 'process_name',
      label: labels.process,
      width: 140,
      isHiddenAtFirst: true,
      cell: ({ process_name }) => <FileName path={process_name} />,
    },
    {
      id: 'process_username',
      label: labels.user,
      width: 180,
      isHiddenAtFirst: true,
      cell: ({ process_username }) => <Reported value={process_username} />,
    },
    {
      id: 'first_event_timestamp',
      label: labels.firstEvent,
      width: 196,
      isHiddenAtFirst: true,
      cell: ({ first_event_timestamp }) => <Time value={first_event_timestamp} />,
    },
    {
      id: 'attack_technique_name',
      label: labels.technique,
      width: 240,
      isHiddenAtFirst: true,
      cell: (alert) => <Reported value={alert.attack_technique_name ?? alert.attack_technique} />,
    },
    {
      id: 'type',
      label: labels.type,
      width: 140,
      isHiddenAtFirst: true,
      cell: ({ type }) => types[type],
    },
    {
      id: 'tags',
      label: labels.tags,
      width: 160,
      isHiddenAtFirst: true,
      cell: ({ tags }) => <Reported value={tags?.join(', ')} />,
    },
    {
      id: 'determination_value',
      label: labels.determination,
      width: 130,
      isHiddenAtFirst: true,
      cell: ({ determination }) => determinations[determination.value],
    },
  ],
};

export const groupTable: TableSpec<AlertGroup> = {
  id: 'alert-groups',
  label: alertMessages.groups,
  idOf: (group) => group.most_recent_alert.threat_id,
  columns: [
    {
      id: 'highest_severity',
      label: labels.severity,
      width: 104,
      cell: (group) => <Severity value={group.highest_severity} />,
    },
    {
      id: 'reason',
      label: labels.threat,
      width: 200,
      isPrimary: true,
      grows: true,
      isUnsorted: true,
      cell: (group) => (
        <Reason text={group.most_recent_alert.reason} hasNotes={group.threat_notes_present} />
      ),
    },
    { id: 'count', label: labels.count, width: 72, cell: ({ count }) => formatNumber(count) },
    {
      id: 'workflow_states',
      label: labels.status,
      width: 168,
      isUnsorted: true,
      cell: (group) => <StatusCounts group={group} />,
    },
    {
      id: 'device_count',
      label: labels.devices,
      width: 80,
      cell: (group) => formatNumber(group.device_count),
    },
    {
      id: 'first_alert_timestamp',
      label: labels.firstAlert,
      width: 196,
      cell: (group) => <Time value={group.first_alert_timestamp} />,
    },
    {
      id: 'last_alert_timestamp',
      label: labels.lastAlert,
      width: 196,
      isHiddenAtFirst: true,
      cell: (group) => <Time value={group.last_alert_timestamp} />,
    },
    {
      id: 'tags',
      label: labels.tags,
      width: 160,
      isHiddenAtFirst: true,
      isUnsorted: true,
      cell: ({ tags }) => <Reported value={tags.join(', ')} />,
    },
  ],
};

function Reason({ text, hasNotes }: { text: string; hasNotes: boolean }): ReactElement {
  return (
    <Row as="span" $gap={6}>
      <Truncated>
        <Reported value={text} />
      </Truncated>
      {hasNotes && <Comment16Regular title={alertMessages.hasNotes} style={{ flex: 'none' }} />}
    </Row>
  );
}

export function StatusCounts({ group }: { group: AlertGroup }): ReactElement {
  return (
    <Row>
      {WORKFLOW_STATUSES.map((status) => {
        const count = group.workflow_states[status];
        if (!count) return null;
        const label = `${statuses[status]}: ${formatNumber(count)}`;
        return (
          <Row
            key={status}
            $gap={3}
            role="img"
            aria-label={label}
            title={label}
            style={{ flex: 'none' }}
          >
            {STATUS_ICONS[status]}
            {formatNumber(count)}
          </Row>
        );
      })}
    </Row>
  );
}
