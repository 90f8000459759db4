import type { ReactElement } from 'react';
import { toIso } from '../../api/kit/time-range';
import type { InboxEntry, RequestStatus } from '../../api/sensors/inbox';
import { DeviceLink } from '../inventory/device-link';
import type { Column } from '../kit/columns';
import { Reported, StatusBadge, Time } from '../kit/values';
import { sensorMessages } from './messages';

const { inbox: words } = sensorMessages;

const TONES = {
  TRIGGERED: 'warning',
  SENT: 'busy',
  SUCCESS: 'good',
  ERROR: 'bad',
  CANCELLED: 'quiet',
} as const;

export function RequestStatusBadge({ status }: { status: RequestStatus }): ReactElement {
  return <StatusBadge tone={TONES[status]}>{words.statuses[status]}</StatusBadge>;
}

export function RequestTime({ time }: { time: number }): ReactElement {
  return <Time value={toIso(time)} />;
}

export function outcomeOf({ status, message }: InboxEntry): string | undefined {
  return status === 'TRIGGERED' ? words.waiting : (message ?? undefined);
}

export const requestColumns = {
  status: {
    id: 'status',
    label: words.status,
    width: 120,
    cell: ({ status }) => <RequestStatusBadge status={status} />,
  },
  device: {
    id: 'device_name',
    label: words.device,
    width: 126,
    cell: ({ deviceId, deviceName }) => <DeviceLink id={deviceId} name={deviceName} />,
  },
  outcome: {
    id: 'message',
    label: words.outcome,
    width: 180,
    grows: true,
    cell: (entry) => <Reported value={outcomeOf(entry)} />,
  },
  updated: {
    id: 'update_time',
    label: words.updated,
    width: 190,
    cell: ({ updateTime }) => <RequestTime time={updateTime} />,
  },
} satisfies Record<string, Column<InboxEntry>>;
