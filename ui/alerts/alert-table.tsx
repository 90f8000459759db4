import type { Alert } from '../../api/alerts/alerts';
import type { TableSpec } from '../kit/columns';
import { FileName, Reported, Severity, Time } from '../kit/values';
import { AlertStatus } from './alert-status';
import { alertMessages } from './messages';

const { labels, determinations } = alertMessages;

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
      cell: ({ reason }) => <Reported value={reason} />,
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
      cell: ({ device_name }) => <Reported value={device_name} />,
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
      id: 'attack_technique',
      label: labels.technique,
      width: 110,
      isHiddenAtFirst: true,
      cell: ({ attack_technique }) => <Reported value={attack_technique} />,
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
