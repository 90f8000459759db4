import type { ReactElement } from 'react';
import type { OrganisationView } from '../../api/support/organisations';
import { StatusBadge } from '../kit/values';
import { supportMessages } from './messages';

const TONES = { ACTIVE: 'good', TRIAL_ENDED: 'warning', DEPROVISIONING: 'bad' } as const;

export function OrganisationStatus({ status }: Pick<OrganisationView, 'status'>): ReactElement {
  return <StatusBadge tone={TONES[status]}>{supportMessages.statuses[status]}</StatusBadge>;
}
