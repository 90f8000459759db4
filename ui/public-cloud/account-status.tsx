import type { ReactElement } from 'react';
import type { CloudAccount } from '../../api/public-cloud/accounts';
import { StatusBadge } from '../kit/values';
import { cloudMessages as words } from './messages';

const TONES = { SUCCESS: 'good', IN_PROGRESS: 'busy', FAIL: 'bad' } as const;

export function AccountStatus({
  account: { is_onboarded, status },
}: {
  account: CloudAccount;
}): ReactElement {
  if (!is_onboarded) return <StatusBadge tone="quiet">{words.onboarded.false}</StatusBadge>;
  return <StatusBadge tone={TONES[status]}>{words.statuses[status]}</StatusBadge>;
}
