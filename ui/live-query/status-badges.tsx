import { Badge } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { DeviceStatus, Run } from '../../api/live-query/runs';
import type { FieldWording } from '../kit/field-words';
import { queryMessages } from './messages';

const { runStatuses, deviceStatuses } = queryMessages;

const RUN_COLORS = {
  ACTIVE: 'brand',
  COMPLETE: 'success',
  TIMED_OUT: 'informative',
  CANCELLED: 'informative',
} as const;
const DEVICE_COLORS: Partial<Record<DeviceStatus, 'brand' | 'danger'>> = {
  matched: 'brand',
  error: 'danger',
};

export const STATUS_WORDING: FieldWording = {
  label: queryMessages.labels.status,
  value: (status) =>
    Object.entries(deviceStatuses).find(([known]) => known === status)?.[1] ?? status,
};

export function RunStatus({ status }: Pick<Run, 'status'>): ReactElement {
  return (
    <Badge appearance="tint" color={RUN_COLORS[status]}>
      {runStatuses[status]}
    </Badge>
  );
}

export function AnswerStatus({ status }: { status: DeviceStatus }): ReactElement {
  return (
    <Badge appearance="tint" color={DEVICE_COLORS[status] ?? 'informative'}>
      {deviceStatuses[status]}
    </Badge>
  );
}
