import type { ReactElement } from 'react';
import type { EntitlementRecord } from '../../api/entitlements/entitlements';
import type { Execution } from '../../api/entitlements/executions';
import { Reported, StatusBadge } from '../kit/values';
import { entitlementMessages } from './messages';
import { localised } from '../kit/format';

const TONES = { SCHEDULED: 'busy', ACTIVE: 'good', EXPIRED: 'warning', INACTIVE: 'quiet' } as const;
const REQUEST_TONES = { IN_PROGRESS: 'busy', SUCCESS: 'good', FAILED: 'bad' } as const;

const days = localised(
  ({ locale }) => new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeZone: 'UTC' }),
);

export function formatUtcDay(time: string): string {
  return days().format(new Date(time));
}

export function Day({ value }: { value: string | null }): ReactElement {
  return <Reported value={value ? formatUtcDay(value) : undefined} />;
}

export function EntitlementStatus({ status }: Pick<EntitlementRecord, 'status'>): ReactElement {
  return <StatusBadge tone={TONES[status]}>{entitlementMessages.statuses[status]}</StatusBadge>;
}

export function RequestStatus({ status }: Pick<Execution, 'status'>): ReactElement {
  return (
    <StatusBadge tone={REQUEST_TONES[status]}>
      {entitlementMessages.requestStatuses[status]}
    </StatusBadge>
  );
}
