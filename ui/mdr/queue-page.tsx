import { Badge } from '@fluentui/react-components';
import { MailInbox24Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import { lazy, Suspense, type ReactElement, type ReactNode } from 'react';
import { changesManaged } from '../../api/mdr/access';
import { WORKFLOW_TYPES } from '../../api/mdr/workflow';
import { queueQueryMachine, queueSearchMachine } from '../../machines/mdr/queue.machine';
import { targetSelection } from '../../machines/mdr/workflow-rules';
import { managedWorkflowMachine } from '../../machines/mdr/workflow.machine';
import { useCan } from '../kit/access';
import { Muted, Truncated } from '../kit/layout';
import { kitMessages } from '../kit/messages';
import { Page } from '../kit/page';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { BulkBar } from '../kit/selection';
import { EmptyState } from '../kit/states';
import { useFlow } from '../kit/use-flow';
import { useSearch, type SearchActor } from '../kit/use-search';
import { queueFieldWords, queueMessages } from './messages';
import { queueTable } from './queue-table';
import { WorkButtons } from './work-buttons';
import { WorkNotice, WorkProgress } from './work-notice';

const QueuePanel = lazy(() => import('./queue-panel'));
const WorkDialog = lazy(() => import('./work-dialog'));

export default function QueuePage(): ReactElement {
  const search = useSearch(queueSearchMachine);
  const { actor, page, newCount, openId } = search;
  const workflow = useFlow(managedWorkflowMachine, { describeSuccess: queueMessages.work.all });
  const form = useSelector(workflow, ({ children }) => children.form);
  const canWork = useCan(changesManaged);

  return (
    <Page
      title={queueMessages.title}
      subtitle={queueMessages.subtitle}
      actions={<WorkProgress workflow={workflow} />}
    >
      <SearchLayout
        {...search}
        queryBar={{ machine: queueQueryMachine, ...queueMessages.query }}
        fieldWords={queueFieldWords}
        notices={<WorkNotice workflow={workflow} />}
      >
        <Results
          {...search}
          spec={queueTable}
          selection={canWork ? { actor, nameOf: ({ reason }) => reason } : undefined}
          describeTotal={queueMessages.total}
          status={
            page && (
              <>
                {newCount > 0 && <Badge>{kitMessages.refresh.arrived(newCount)}</Badge>}
                <LastRefresh actor={actor} />
              </>
            )
          }
          overlay={
            <BulkBar actor={actor} total={page?.num_found ?? 0}>
              <WorkButtons
                workflow={workflow}
                offered={WORKFLOW_TYPES}
                inMenu={openId ? 'all' : 'rarer'}
                target={() => targetSelection(actor.getSnapshot().context, page)}
              />
            </BulkBar>
          }
          empty={<EmptyState icon={<MailInbox24Regular />} {...queueMessages.empty} />}
        />
        <Suspense>
          {openId && <QueuePanel search={search} openId={openId} workflow={workflow} />}
        </Suspense>
      </SearchLayout>
      <Suspense>{form && <WorkDialog form={form} />}</Suspense>
    </Page>
  );
}

function LastRefresh({ actor }: { actor: SearchActor }): ReactNode {
  const refresh = useSelector(actor, ({ context }) => context.lastRefresh);
  if (!refresh) return null;
  return (
    <Truncated>
      <Muted>{queueMessages.refreshed(refresh.time, refresh.isAutomatic)}</Muted>
    </Truncated>
  );
}
