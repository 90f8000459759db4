import type { ReactNode } from 'react';
import { changeAlertWorkflow } from '../../../api/alerts/workflow';
import { requestFor, targetIds } from '../../../machines/alerts/workflow-rules';
import { useCan } from '../../kit/access';
import { ChangeButton } from '../../kit/buttons';
import { Eyebrow, Row, Stack } from '../../kit/layout';
import { alertMessages } from '../messages';
import { panelMessages } from '../panel-messages';
import type { SectionProps } from './section';

const ANSWERS = ['TRUE_POSITIVE', 'FALSE_POSITIVE'] as const;

/** Sets the determination and leaves the status alone. It is also the feedback on a classification. */
export function FeedbackSection({ alert, workflow }: SectionProps): ReactNode {
  if (!useCan(changeAlertWorkflow.access)) return null;
  const request = requestFor(targetIds([alert.id]));
  return (
    <Stack $gap={8}>
      <Eyebrow>{panelMessages.feedback}</Eyebrow>
      <Row>
        {ANSWERS.map((determination) => (
          <ChangeButton
            key={determination}
            requires={changeAlertWorkflow.access}
            size="small"
            disabled={alert.determination.value === determination}
            onClick={() =>
              workflow.send({ type: 'action.requested', values: { ...request, determination } })
            }
          >
            {alertMessages.determinations[determination]}
          </ChangeButton>
        ))}
      </Row>
    </Stack>
  );
}
