import type { ReactElement } from 'react';
import { policyAccess } from '../../api/policies/access';
import {
  decideRecommendation,
  type Recommendation,
} from '../../api/recommendations/recommendations';
import { resetOf } from '../../machines/recommendations/recommendations.machine';
import { useCan } from '../kit/access';
import { ChangeButton } from '../kit/buttons';
import { Row } from '../kit/layout';
import { useInstantChange } from '../kit/use-instant-change';
import type { Question } from './decision-dialog';
import { recommendationMessages as words } from './messages';

interface DecisionButtonsProps {
  recommendation: Recommendation;
  ask: (question: Question) => void;
}

export function DecisionButtons({ recommendation, ask }: DecisionButtonsProps): ReactElement {
  const { make } = useInstantChange();
  const { status } = recommendation.workflow;
  const mayApply = useCan(policyAccess('UPDATE')) || recommendation.rule_type !== 'sensor_policy';
  const mayLeave = mayApply || status !== 'ACCEPTED';
  const look = { size: 'small', requires: decideRecommendation.access } as const;
  return (
    <Row $gap={4}>
      {status !== 'ACCEPTED' && mayApply && (
        <ChangeButton {...look} onClick={() => ask({ recommendation, action: 'ACCEPT' })}>
          {words.actions.ACCEPT}
        </ChangeButton>
      )}
      {status !== 'REJECTED' && mayLeave && (
        <ChangeButton {...look} onClick={() => ask({ recommendation, action: 'REJECT' })}>
          {words.actions.REJECT}
        </ChangeButton>
      )}
      {status !== 'NEW' && mayLeave && (
        <ChangeButton
          {...look}
          onClick={() =>
            make(resetOf(recommendation), { success: words.wasReset, failure: words.failed })
          }
        >
          {words.actions.RESET}
        </ChangeButton>
      )}
    </Row>
  );
}
