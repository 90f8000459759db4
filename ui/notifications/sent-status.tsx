import type { ReactElement } from 'react';
import type { SentNotification } from '../../api/notifications/rules';
import { StatusBadge } from '../kit/values';
import { notificationMessages } from './messages';

const TONES = { PENDING: 'busy', SENT: 'good', OUTBOX: 'quiet', FAILED: 'bad' } as const;

export function SentStatus({ status, error }: SentNotification): ReactElement {
  return (
    <span title={error ?? undefined}>
      <StatusBadge tone={TONES[status]}>{notificationMessages.statuses[status]}</StatusBadge>{' '}
      {error}
    </span>
  );
}
