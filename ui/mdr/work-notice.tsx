import { Button, Spinner } from '@fluentui/react-components';
import { useSelector } from '@xstate/react';
import type { ReactElement, ReactNode } from 'react';
import { describeCause } from '../kit/failures';
import { Muted, Row } from '../kit/layout';
import { kitMessages } from '../kit/messages';
import { Notice } from '../kit/notice';
import { queueMessages } from './messages';
import type { WorkflowActor } from './work-buttons';

const { work: words } = queueMessages;

/** In the page's header, so that the rows do not move for half a second. */
export function WorkProgress({ workflow }: { workflow: WorkflowActor }): ReactElement {
  const text = useSelector(workflow, (state) => {
    if (!state.matches('requesting') && !state.matches('tracking')) return undefined;
    const { progress } = state.context;
    return progress?.status === 'IN_PROGRESS'
      ? words.progress(progress.num_success, progress.num_hits)
      : words.working;
  });
  return (
    <Row role="status">
      {text && <Spinner size="extra-tiny" aria-hidden />}
      <Muted>{text}</Muted>
    </Row>
  );
}

/** Anything short of full success stays until it is dismissed, or more work is asked for. */
export function WorkNotice({ workflow }: { workflow: WorkflowActor }): ReactNode {
  const state = useSelector(workflow, (snapshot) => snapshot);
  const {
    values: { type },
    progress,
    failure,
  } = state.context;
  const dismiss = (
    <Button size="small" onClick={() => workflow.send({ type: 'outcome.dismissed' })}>
      {kitMessages.dismiss}
    </Button>
  );
  const reasons = progress?.refusals.map(words.refusal).join(' ');

  if (state.matches({ ready: 'none' })) {
    return (
      <Notice tone="error" actions={dismiss}>
        {words.none(type)} {reasons}
      </Notice>
    );
  }
  if (state.matches({ ready: 'partial' }) && progress) {
    return (
      <Notice tone="warning" actions={dismiss}>
        {words.partial(type, progress.num_success, progress.num_hits)} {reasons}
      </Notice>
    );
  }
  if (state.matches({ ready: 'refused' }) && failure) {
    return (
      <Notice tone="error" actions={dismiss}>
        {words.refused(type)} {describeCause(failure)}
      </Notice>
    );
  }
  if (!state.matches({ ready: 'unconfirmed' })) return null;
  const recheck = (
    <Button size="small" onClick={() => workflow.send({ type: 'request.rechecked' })}>
      {kitMessages.job.recheck}
    </Button>
  );
  return (
    <Notice
      tone="warning"
      actions={
        <>
          {recheck}
          {dismiss}
        </>
      }
    >
      {words.unconfirmed}
    </Notice>
  );
}
