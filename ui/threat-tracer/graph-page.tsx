import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { useParams } from 'wouter';
import type { Failure } from '../../machines/kit/failure';
import type { Edit } from '../../machines/threat-tracer/edits';
import { graphMergeMachine } from '../../machines/threat-tracer/graph-merge.machine';
import { GRAPHS_PATH, incidentLink } from '../../machines/threat-tracer/links';
import { LinkButton } from '../kit/buttons';
import { explainFailure } from '../kit/failures';
import { revealControls } from '../kit/format';
import { Notice } from '../kit/notice';
import { Page } from '../kit/page';
import { FailureState, LoadingState } from '../kit/states';
import { useFlow } from '../kit/use-flow';
import { SaveNotices, SaveStatus } from './editor/saving';
import { Workspace } from './editor/workspace';
import { GraphActions } from './graph-actions';
import { tracerMessages } from './messages';
import { Missing } from './missing';
import { useFailureToast } from './use-failure-toast';

const { graphs: wording, saving, toolbar } = tracerMessages;

function describeFailure({ kind }: Edit, failure: Failure): string {
  const what = kind === 'explore' ? saving.notExplored : saving.notUpdated;
  return `${what} ${explainFailure(failure).detail}`;
}

export default function GraphPage(): ReactElement {
  const { id = '' } = useParams<{ id?: string }>();
  const merge = useFlow(graphMergeMachine, { graphId: id, describeFailure });
  const state = useSelector(merge, (snapshot) => snapshot);
  const { ledger } = state.context;
  const { graph, queue } = ledger;
  const failure = state.matches('failed') ? state.context.failure : undefined;
  useFailureToast(failure, wording.notLoaded);

  if (state.matches('missing')) {
    return (
      <Page title={wording.title}>
        {queue.length > 0 && <Notice tone="warning">{saving.lostWithGraph(queue.length)}</Notice>}
        <Missing wording={wording} listPath={GRAPHS_PATH} />
      </Page>
    );
  }
  if (!graph) {
    return (
      <Page title={wording.title}>
        {failure ? (
          <FailureState failure={failure} retry={() => merge.send({ type: 'load.retried' })} />
        ) : (
          <LoadingState />
        )}
      </Page>
    );
  }
  return (
    <Page
      title={revealControls(graph.name)}
      parent={{ title: wording.title, path: GRAPHS_PATH }}
      actions={
        <>
          <LinkButton to={incidentLink(id)}>{toolbar.asIncident}</LinkButton>
          <GraphActions graph={graph} wording={wording} listPath={GRAPHS_PATH} />
        </>
      }
    >
      <SaveNotices state={state} send={merge.send} />
      <Workspace
        graph={graph}
        ledger={ledger}
        send={merge.send}
        status={<SaveStatus state={state} />}
      />
    </Page>
  );
}
