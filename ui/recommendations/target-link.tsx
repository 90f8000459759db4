import type { ReactElement } from 'react';
import type { Recommendation } from '../../api/recommendations/recommendations';
import { subjectName } from '../../api/reputation/overrides';
import { approveListLink } from '../../machines/reputation/links';
import { TextLink } from '../kit/layout';
import { PolicyLink } from '../policies/policy-link';
import { recommendationMessages as words } from './messages';

/** Leads to where accepting it has its effect. */
export function TargetLink({ recommendation }: { recommendation: Recommendation }): ReactElement {
  if (recommendation.rule_type === 'sensor_policy') {
    const { policy_id, policy_name } = recommendation;
    return <PolicyLink id={policy_id} name={words.prevention(policy_name)} tab="prevention" />;
  }
  const subject = recommendation.new_rule;
  return (
    <TextLink href={approveListLink(subjectName(subject), subject.override_type)}>
      {words.approveList}
    </TextLink>
  );
}
