import { Badge } from '@fluentui/react-components';
import { ShieldCheckmark24Regular } from '@fluentui/react-icons';
import { shallowEqual, useSelector } from '@xstate/react';
import { lazy, Suspense, type ReactElement } from 'react';
import { changeAlertWorkflow } from '../../api/alerts/workflow';
import { alertQueryMachine, alertSearchMachine } from '../../machines/alerts/alert-search.machine';
import { alertWorkflowMachine } from '../../machines/alerts/alert-workflow.machine';
import { targetSelection, workflowOutcome } from '../../machines/alerts/workflow-rules';
import { useCan } from '../kit/access';
import { LinkButton } from '../kit/buttons';
import { FacetFailure } from '../kit/facets';
import { JobNotice } from '../kit/job-notice';
import { kitMessages } from '../kit/messages';
import { Page } from '../kit/page';
import { RefreshTools } from '../kit/refresh-tools';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { BulkBar } from '../kit/selection';
import { EmptyState } from '../kit/states';
import { useFlow } from '../kit/use-flow';
import { alertTable } from './alert-table';
import { alertFieldWords, alertMessages, describeOutcome } from './messages';
import { WorkflowButtons } from './workflow-buttons';

const AlertPanel = lazy(() => import('./alert-panel'));
const WorkflowDialog = lazy(() => import('./workflow-dialog'));

export default function AlertsPage(): ReactElement {
  const search = useFlow(alertSearchMachine, {});
  const { send } = search;
  // Not the selection: ticking a row must not redraw the page.
  const { definition, page, failure, facets, openId, newCount, ...regions } = useSelector(
    search,
    ({ context: { selection: _selection, ...context }, value }) => ({
      ...context,
      isLoading: value.rows === 'loading',
      facetsFailed: value.facets === 'failed',
      isPaused: value.refresh === 'paused',
    }),
    shallowEqual,
  );

  const workflow = useFlow(alertWorkflowMachine, {
    describe(ending, { status }) {
      const outcome = workflowOutcome(ending);
      return { message: describeOutcome(outcome, status), isError: outcome.kind !== 'success' };
    },
  });
  const workflowState = useSelector(workflow, ({ value }) => value);
  const form = useSelector(workflow, ({ children }) => children.form);
  const canChange = useCan(changeAlertWorkflow.access);

  return (
    <Page title={alertMessages.title}>
      <SearchLayout
        queryBar={{ machine: alertQueryMachine, ...alertMessages.query }}
        definition={definition}
        failure={failure}
        facets={facets}
        facetStatus={
          regions.facetsFailed && <FacetFailure retry={() => send({ type: 'refresh.requested' })} />
        }
        fieldWords={alertFieldWords}
        send={send}
        notices={
          <JobNotice
            state={workflowState}
            working={alertMessages.workflow.working}
            send={workflow.send}
          />
        }
      >
        <Results
          spec={alertTable}
          page={page}
          failure={failure}
          isBusy={regions.isLoading}
          definition={definition}
          openId={openId}
          send={send}
          selection={canChange ? { actor: search, nameOf: ({ reason }) => reason } : undefined}
          describeTotal={alertMessages.total}
          status={newCount > 0 && <Badge>{kitMessages.refresh.arrived(newCount)}</Badge>}
          tools={<RefreshTools isPaused={regions.isPaused} send={send} />}
          overlay={
            <BulkBar actor={search} total={page?.num_found ?? 0}>
              <WorkflowButtons
                size="small"
                workflow={workflow}
                target={() => targetSelection(search.getSnapshot().context)}
              />
            </BulkBar>
          }
          empty={<NoAlerts />}
        />
        <Suspense>
          {openId && (
            <AlertPanel
              ids={page?.results.map(alertTable.idOf) ?? []}
              openId={openId}
              workflow={workflow}
              send={send}
            />
          )}
        </Suspense>
      </SearchLayout>
      <Suspense>{form && <WorkflowDialog form={form} />}</Suspense>
    </Page>
  );
}

function NoAlerts(): ReactElement {
  const { title, detail, action } = alertMessages.empty;
  return (
    <EmptyState icon={<ShieldCheckmark24Regular />} title={title} detail={detail}>
      <LinkButton to="/investigate">{action}</LinkButton>
    </EmptyState>
  );
}
