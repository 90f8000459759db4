import { Button, Spinner } from '@fluentui/react-components';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { listSandboxExecutions, requestAnalysis } from '../../api/binaries/sandbox';
import { sandboxMachine } from '../../machines/binaries/sandbox.machine';
import type { Failure } from '../../machines/kit/failure';
import { useCan } from '../kit/access';
import { ChangeButton } from '../kit/buttons';
import { Eyebrow, Paragraph, Row } from '../kit/layout';
import { kitMessages } from '../kit/messages';
import { Modal } from '../kit/modal';
import { FailureNotice, Notice } from '../kit/notice';
import { FailureState } from '../kit/states';
import { useFlow } from '../kit/use-flow';
import { ViewButton } from '../kit/view-button';
import { binaryMessages } from './messages';
import { HistoryDialog, ReportDialog } from './sandbox-dialogs';
import { Verdict } from './verdict';

const { sandbox: words } = binaryMessages;

export function Sandbox({ hash, name }: { hash: string; name: string }): ReactElement {
  const flow = useFlow(sandboxMachine, { hash });
  const state = useSelector(flow, (snapshot) => snapshot);
  const { verdict, failure } = state.context;
  const canSeeHistory = useCan(listSandboxExecutions.access);
  const recheck = (): void => flow.send({ type: 'verdict.rechecked' });
  const isAsking = state.matches('confirming') || state.matches('requesting');

  return (
    <>
      <Eyebrow>{words.title}</Eyebrow>
      {state.matches('unavailable') && failure && (
        <FailureState failure={failure} retry={recheck} />
      )}
      {verdict && <Verdict {...verdict} />}
      {!verdict && (isAsking || state.matches('idle')) && <Paragraph>{words.none}</Paragraph>}
      {state.matches('overdue') && (
        <Notice
          tone="warning"
          actions={
            <Button size="small" onClick={recheck}>
              {kitMessages.job.recheck}
            </Button>
          }
        >
          {kitMessages.job.overdue}
        </Notice>
      )}
      <Row $wrap>
        <ChangeButton
          requires={requestAnalysis.access}
          size="small"
          disabled={!isAsking && !state.matches('idle')}
          onClick={() => flow.send({ type: 'analysis.requested' })}
        >
          {words.request}
        </ChangeButton>
        {verdict && (
          <ViewButton size="small" dialog={(close) => <ReportDialog hash={hash} close={close} />}>
            {words.report}
          </ViewButton>
        )}
        {canSeeHistory && (
          <ViewButton size="small" dialog={(close) => <HistoryDialog hash={hash} close={close} />}>
            {words.history}
          </ViewButton>
        )}
        {state.matches('analysing') && <Spinner size="extra-tiny" label={words.analysing} />}
      </Row>
      {isAsking && (
        <Modal
          title={words.requestTitle(name)}
          confirmLabel={words.request}
          confirm={() => flow.send({ type: 'request.confirmed' })}
          cancel={() => flow.send({ type: 'request.cancelled' })}
          isBusy={state.matches('requesting')}
        >
          <Paragraph>{words.requestDetail}</Paragraph>
          {failure && <Refusal failure={failure} />}
        </Modal>
      )}
    </>
  );
}

function Refusal({ failure }: { failure: Failure }): ReactElement {
  if (failure.code === 'FILE_TOO_LARGE') return <Notice tone="error">{words.tooLarge}</Notice>;
  if (failure.status === 429) return <Notice tone="error">{words.rateLimited}</Notice>;
  return <FailureNotice failure={failure} />;
}
