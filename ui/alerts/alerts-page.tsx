import { Badge, Button, Checkbox } from '@fluentui/react-components';
import {
  ArrowLeft20Regular,
  ArrowUndo20Regular,
  ShieldCheckmark24Regular,
} from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import { lazy, Suspense, useContext, useState, type ReactElement, type ReactNode } from 'react';
import { changeAlertWorkflow } from '../../api/alerts/workflow';
import {
  alertExport,
  alertQueryMachine,
  alertSearchMachine,
  isGroupPage,
  type AlertPage,
} from '../../machines/alerts/alert-search.machine';
import { alertWorkflowMachine } from '../../machines/alerts/alert-workflow.machine';
import { AUTOCLOSE_PATH, entitledFacets, regrouped } from '../../machines/alerts/alerts-page';
import { drilldownMachine } from '../../machines/alerts/drilldown.machine';
import type { NoteSubject } from '../../machines/alerts/notes.machine';
import { targetSelection } from '../../machines/alerts/workflow-rules';
import { FEEDS_PATH } from '../../machines/watchlists/pages';
import { AccessContext, useCan } from '../kit/access';
import { ChangeButton, LinkButton } from '../kit/buttons';
import { ExportButton } from '../kit/export-button';
import { JobNotice } from '../kit/job-notice';
import { kitMessages } from '../kit/messages';
import { Page } from '../kit/page';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { BulkBar } from '../kit/selection';
import { EmptyState } from '../kit/states';
import { useFlow, useServices } from '../kit/use-flow';
import { useSearch, type Search } from '../kit/use-search';
import { alertTable, groupTable } from './alert-table';
import { alertFieldWords, alertMessages, describeOutcome } from './messages';
import { useTriageKeys } from './use-triage-keys';
import { WorkflowButtons, type WorkflowActor } from './workflow-buttons';

const ListPanel = lazy(() => import('./list-panel'));
const WorkflowDialog = lazy(() => import('./workflow-dialog'));
const NoteDialog = lazy(() => import('./note-dialog'));

export default function AlertsPage(): ReactElement {
  const search = useSearch(alertSearchMachine);
  const workflow = useFlow(alertWorkflowMachine, { describe: describeOutcome });
  const form = useSelector(workflow, ({ children }) => children.form);
  const drilldown = useFlow(drilldownMachine, {});
  const hasWayBack = useSelector(drilldown, (state) => state.matches('drilledDown'));
  const { entitlements } = useContext(AccessContext).rights;

  const [noteSubject, writeNote] = useState<NoteSubject>();
  useTriageKeys(search, workflow, writeNote);

  const actions = (
    <>
      {hasWayBack && (
        <Button
          icon={<ArrowLeft20Regular />}
          onClick={() => drilldown.send({ type: 'return.requested' })}
        >
          {alertMessages.goBack}
        </Button>
      )}
      <UndoButton workflow={workflow} />
      <LinkButton to={AUTOCLOSE_PATH} appearance="subtle">
        {alertMessages.autocloseRules}
      </LinkButton>
    </>
  );

  return (
    <Page title={alertMessages.title} actions={actions}>
      <SearchLayout
        {...search}
        queryBar={{ machine: alertQueryMachine, ...alertMessages.query }}
        facets={entitledFacets(search.facets, entitlements)}
        fieldWords={alertFieldWords}
        notices={<WorkflowNotice workflow={workflow} />}
      >
        <AlertResults search={search} workflow={workflow} />
        <Suspense>
          {search.openId && (
            <ListPanel
              search={search}
              openId={search.openId}
              workflow={workflow}
              drillDown={(address) => drilldown.send({ type: 'drilldown.started', address })}
            />
          )}
        </Suspense>
      </SearchLayout>
      <Suspense>
        {form && <WorkflowDialog form={form} />}
        {noteSubject && <NoteDialog subject={noteSubject} close={() => writeNote(undefined)} />}
      </Suspense>
    </Page>
  );
}

function AlertResults({
  search,
  workflow,
}: {
  search: Search<AlertPage>;
  workflow: WorkflowActor;
}): ReactElement {
  const { actor, definition, page, newCount } = search;
  const { location } = useServices();
  const canChange = useCan(changeAlertWorkflow.access);
  const isGrouped = definition.group_results === true;

  const shared = {
    ...search,
    status: newCount > 0 && <Badge>{kitMessages.refresh.arrived(newCount)}</Badge>,
    tools: (
      <>
        <Checkbox
          label={alertMessages.groupByThreat}
          checked={isGrouped}
          onChange={() => location.push(regrouped(definition, !isGrouped))}
        />
        <ExportButton {...alertExport(definition, page)} />
        {search.tools}
      </>
    ),
    overlay: (
      <BulkBar actor={actor} total={page?.num_found ?? 0}>
        <WorkflowButtons
          size="small"
          workflow={workflow}
          target={() => targetSelection({ ...actor.getSnapshot().context, page })}
        />
      </BulkBar>
    ),
    empty: <NoAlerts />,
  };

  // Rows of the other kind may still be held while the new ones load.
  if (isGrouped) {
    const groups = isGroupPage(page) ? page : undefined;
    return (
      <Results
        {...shared}
        key="groups"
        spec={groupTable}
        page={groups}
        selection={
          canChange ? { actor, nameOf: (group) => group.most_recent_alert.reason } : undefined
        }
        describeTotal={(total) =>
          alertMessages.groupTotal(total, groups?.group_by_total_count ?? 0)
        }
      />
    );
  }
  return (
    <Results
      {...shared}
      key="alerts"
      spec={alertTable}
      page={isGroupPage(page) ? undefined : page}
      selection={canChange ? { actor, nameOf: ({ reason }) => reason } : undefined}
      describeTotal={alertMessages.total}
    />
  );
}

function WorkflowNotice({ workflow }: { workflow: WorkflowActor }): ReactElement {
  const state = useSelector(workflow, (snapshot) => {
    if (snapshot.matches({ ready: 'partialIncomplete' })) return 'overdue';
    return snapshot.matches('tracking') ? 'tracking' : 'idle';
  });
  return <JobNotice state={state} working={alertMessages.workflow.working} send={workflow.send} />;
}

function UndoButton({ workflow }: { workflow: WorkflowActor }): ReactNode {
  const changed = useSelector(workflow, ({ context }) => context.undoable?.changed);
  if (changed === undefined) return null;
  return (
    <ChangeButton
      requires={changeAlertWorkflow.access}
      icon={<ArrowUndo20Regular />}
      onClick={() => workflow.send({ type: 'undo.requested' })}
    >
      {alertMessages.workflow.undo(changed)}
    </ChangeButton>
  );
}

function NoAlerts(): ReactElement {
  const { title, detail, action } = alertMessages.empty;
  const canHunt = useCan({ permission: 'org.feeds:READ', entitlement: 'threat-hunter' });
  return (
    <EmptyState
      icon={<ShieldCheckmark24Regular />}
      title={title}
      detail={canHunt ? detail : undefined}
    >
      {canHunt && <LinkButton to={FEEDS_PATH}>{action}</LinkButton>}
    </EmptyState>
  );
}
