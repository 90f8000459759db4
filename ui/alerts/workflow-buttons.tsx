import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import type { ActorRefFrom } from 'xstate';
import {
  changeAlertWorkflow,
  WORKFLOW_STATUSES,
  type WorkflowStatus,
} from '../../api/alerts/workflow';
import type { alertWorkflowMachine } from '../../machines/alerts/alert-workflow.machine';
import { requestFor, type WorkflowTarget } from '../../machines/alerts/workflow-rules';
import { ChangeButton } from '../kit/buttons';
import { alertMessages } from './messages';

export type WorkflowActor = ActorRefFrom<typeof alertWorkflowMachine>;

interface WorkflowButtonsProps {
  workflow: WorkflowActor;
  /** Read at the click, so the buttons need not follow the selection. */
  target: () => WorkflowTarget;
  /** The status that the one alert already has. */
  current?: WorkflowStatus;
  size?: 'small';
}

export function WorkflowButtons({
  workflow,
  target,
  current,
  size,
}: WorkflowButtonsProps): ReactElement[] {
  const isBusy = useSelector(
    workflow,
    (state) => state.matches('tracking') || state.matches('undoing'),
  );
  return WORKFLOW_STATUSES.filter((status) => status !== current).map((status) => (
    <ChangeButton
      key={status}
      requires={changeAlertWorkflow.access}
      size={size}
      appearance={status === 'CLOSED' ? 'primary' : 'secondary'}
      disabled={isBusy}
      onClick={() =>
        workflow.send({ type: 'action.requested', values: requestFor(target(), status) })
      }
    >
      {alertMessages.workflow.actions[status]}
    </ChangeButton>
  ));
}
