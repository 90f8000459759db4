import type { ReactElement } from 'react';
import type { AssetGroup } from '../../api/asset-groups/groups';
import { Muted } from '../kit/layout';
import { StatusBadge } from '../kit/values';
import { PolicyLink } from '../policies/policy-link';
import { groupMessages as words } from './messages';

export function GroupStatus({ group: { status } }: { group: AssetGroup }): ReactElement {
  return (
    <StatusBadge tone={status === 'OK' ? 'good' : 'busy'}>{words.statuses[status]}</StatusBadge>
  );
}

export function GroupPolicy({
  policy_id,
  policy_name,
}: Pick<AssetGroup, 'policy_id' | 'policy_name'>): ReactElement {
  if (policy_id === null || policy_name === null) return <Muted>{words.noPolicy}</Muted>;
  return <PolicyLink id={policy_id} name={policy_name} />;
}
