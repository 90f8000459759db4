import type { ReactElement } from 'react';
import type { Recommendation } from '../../api/recommendations/recommendations';
import {
  decisionFormMachine,
  decisionValues,
  type DecisionValues,
} from '../../machines/recommendations/recommendations.machine';
import { describeCause } from '../kit/failures';
import { CodeBlock, Paragraph } from '../kit/layout';
import { Modal } from '../kit/modal';
import { Notice } from '../kit/notice';
import { TextField } from '../kit/text-field';
import { useOwnForm } from '../kit/use-form';
import { PolicyChecklist } from '../policies/policy-checklist';
import { describeAdvice, recommendationMessages as words } from './messages';

export interface Question {
  recommendation: Recommendation;
  action: DecisionValues['action'];
}

interface DecisionDialogProps extends Question {
  decided: (after: Recommendation) => void;
  close: () => void;
}

export default function DecisionDialog({
  recommendation,
  action,
  decided,
  close,
}: DecisionDialogProps): ReactElement {
  const { values, change, problemWith, modal } = useOwnForm(
    decisionFormMachine,
    decisionValues(recommendation, action),
    {
      close,
      submitted: decided,
    },
  );
  const { targetPolicyIds } = values;
  return (
    <Modal
      {...modal}
      failure={undefined}
      title={words.dialogTitles[action]}
      confirmLabel={words.actions[action]}
    >
      <CodeBlock>{describeAdvice(recommendation)}</CodeBlock>
      {targetPolicyIds && (
        <PolicyChecklist
          values={targetPolicyIds}
          change={(ids) => change({ targetPolicyIds: ids })}
          problem={problemWith('targetPolicyIds')}
        />
      )}
      <TextField
        label={words.labels.comment}
        value={values.comment}
        change={(comment) => change({ comment })}
        problem={problemWith('comment')}
      />
      {action === 'ACCEPT' && (
        <Paragraph>{targetPolicyIds ? words.effects.rule : words.effects.approval}</Paragraph>
      )}
      {recommendation.workflow.status === 'ACCEPTED' && (
        <Paragraph>{words.effects.withdrawal}</Paragraph>
      )}
      {modal.failure && (
        <Notice tone="error">
          {words.failed} {describeCause(modal.failure)}
        </Notice>
      )}
    </Modal>
  );
}
