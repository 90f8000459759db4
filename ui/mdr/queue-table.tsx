import type { ManagedAlert } from '../../api/mdr/queue';
import { alertTable } from '../alerts/alert-table';
import type { Column, TableSpec } from '../kit/columns';
import { Muted } from '../kit/layout';
import { Reported } from '../kit/values';
import { ManagedStatusBadge } from './badges';
import { queueMessages } from './messages';
import { describeVerdict } from './verdict-messages';

const { labels } = queueMessages;

/** One of the alerts list's own columns. */
function borrowed(id: string, changes: Partial<Column<ManagedAlert>> = {}): Column<ManagedAlert>[] {
  return alertTable.columns
    .filter((column) => column.id === id)
    .map((column) => ({ ...column, ...changes }));
}

export const queueTable: TableSpec<ManagedAlert> = {
  id: 'managed-alerts',
  label: queueMessages.title,
  idOf: ({ id }) => id,
  columns: [
    ...borrowed('severity'),
    ...borrowed('reason', { width: 200 }),
    {
      id: 'account_name',
      label: labels.customer,
      width: 128,
      cell: ({ account_name }) => <Reported value={account_name} />,
    },
    {
      id: 'mdr_workflow_status',
      label: labels.status,
      width: 136,
      cell: (alert) => <ManagedStatusBadge status={alert.mdr_workflow_status} />,
    },
    ...borrowed('backend_timestamp', { width: 190 }),
    {
      id: 'mdr_workflow_assigned_to',
      label: labels.assignee,
      width: 160,
      cell: ({ mdr_workflow }) =>
        mdr_workflow?.assigned_to ? (
          <Reported value={mdr_workflow.assigned_to} />
        ) : (
          <Muted>{labels.nobody}</Muted>
        ),
    },
    {
      id: 'mdr_determination_value',
      label: labels.determination,
      width: 180,
      isHiddenAtFirst: true,
      cell: (alert) =>
        describeVerdict(alert.mdr_determination_value, alert.mdr_determination?.sub_determination),
    },
    ...borrowed('device_name', { isHiddenAtFirst: true }),
    ...borrowed('process_name'),
    ...borrowed('first_event_timestamp'),
    ...borrowed('type'),
    ...borrowed('workflow_status', {
      label: labels.customerStatus,
      width: 150,
      isHiddenAtFirst: true,
    }),
  ],
};
