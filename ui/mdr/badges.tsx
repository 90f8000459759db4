import type { ReactElement } from 'react';
import type { HuntStatus } from '../../api/mdr/hunts';
import type { SuppressionRule } from '../../api/mdr/suppressions';
import type { ManagedStatus } from '../../api/mdr/workflow';
import { StatusBadge, type StatusTone } from '../kit/values';
import { ruleMessages } from './rule-messages';
import { verdictMessages } from './verdict-messages';

const ALERT_TONES: Record<ManagedStatus, StatusTone> = {
  UNCLAIMED: 'quiet',
  IN_PROGRESS: 'busy',
  PENDING_RESPONSE: 'warning',
  TRIAGE_COMPLETE: 'good',
};
const HUNT_TONES: Record<HuntStatus, StatusTone> = {
  IN_PROGRESS: 'busy',
  COMPLETED: 'good',
  CANCELLED: 'quiet',
};
const RULE_TONES: Record<SuppressionRule['status'], StatusTone> = {
  ACTIVE: 'good',
  DISABLED: 'quiet',
  EXPIRED: 'warning',
};

export function ManagedStatusBadge({ status }: { status: ManagedStatus }): ReactElement {
  return <StatusBadge tone={ALERT_TONES[status]}>{verdictMessages.statuses[status]}</StatusBadge>;
}

export function HuntStatusBadge({ status }: { status: HuntStatus }): ReactElement {
  return (
    <StatusBadge tone={HUNT_TONES[status]}>{verdictMessages.huntStatuses[status]}</StatusBadge>
  );
}

export function RuleStatusBadge({ status }: Pick<SuppressionRule, 'status'>): ReactElement {
  return <StatusBadge tone={RULE_TONES[status]}>{ruleMessages.statuses[status]}</StatusBadge>;
}
