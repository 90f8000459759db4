import { Button, ProgressBar } from '@fluentui/react-components';
import { SearchInfo24Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { SnapshotFrom } from 'xstate';
import { searchAlerts } from '../../../api/alerts/alerts';
import type { TreeNode } from '../../../api/investigate/process-tree';
import { processTreeMachine } from '../../../machines/investigate/process-tree.machine';
import { useCan } from '../../kit/access';
import { Muted, Row, Stack, Surface } from '../../kit/layout';
import { OutOfTries } from '../../kit/lookup';
import { kitMessages } from '../../kit/messages';
import { Notice } from '../../kit/notice';
import { EmptyState, FailureState, LoadingState } from '../../kit/states';
import { Tabs } from '../../kit/tabs';
import { useFlow } from '../../kit/use-flow';
import { HitList, Observations, ProcessAlerts } from '../findings';
import { investigateMessages } from '../messages';
import { nameOf } from '../results/panel-parts';
import { EventList } from './event-list';
import { NodeDetails } from './node-details';
import { ProcessTree } from './process-tree';

const { analysis: words, panel } = investigateMessages;

const Upper = styled.div`
  display: flex;
  flex: none;
  gap: 12px;
  height: max(400px, 50vh);
`;

const TreeCard = styled(Surface)`
  position: relative;
  display: flex;
  flex: 1;
  min-width: 0;
  overflow: hidden;

  .fui-ProgressBar {
    position: absolute;
  }
`;

const Lower = styled(Stack)`
  flex: none;
  height: 520px;
`;

const ListCard = styled(Surface)`
  display: flex;
  flex-direction: column;
  min-height: 0;
  padding: 4px 16px;
`;

interface ProcessAnalysisProps {
  guid: string;
  /** Shown before the tabs of the chosen process. */
  firstTabs?: Record<string, ReactNode>;
}

export function ProcessAnalysis({ guid, firstTabs }: ProcessAnalysisProps): ReactElement {
  const flow = useFlow(processTreeMachine, { guid });
  const state = useSelector(flow, (snapshot) => snapshot);
  const { tree, selectedGuid } = state.context;
  const retry = (): void => flow.send({ type: 'fetch.retried' });
  const homeGuid = tree.spine.at(-1);
  const selected = tree.nodes[selectedGuid] ?? tree.nodes[homeGuid ?? ''];
  if (!selected || !homeGuid) {
    return (
      <>
        <NoTree state={state} retry={retry} />
        {firstTabs && state.matches('missing') && <Sections sections={inCards(firstTabs)} />}
      </>
    );
  }

  const canRetry = state.can({ type: 'fetch.retried' });
  const retryButton = (
    <Button size="small" onClick={retry}>
      {kitMessages.retry}
    </Button>
  );
  return (
    <>
      {(canRetry || state.matches('missing')) && (
        <Notice tone="warning" actions={canRetry && retryButton}>
          {words.childrenFailed}
        </Notice>
      )}
      <Upper>
        <TreeCard>
          {state.hasTag('fetching') && (
            <ProgressBar aria-label={kitMessages.loading} shape="square" />
          )}
          <ProcessTree tree={tree} selectedGuid={selected.process_guid} send={flow.send} />
        </TreeCard>
        <NodeDetails node={selected} isHome={selected.process_guid === homeGuid} />
      </Upper>
      <NodeSections node={selected} firstTabs={firstTabs} />
    </>
  );
}

function NoTree({
  state,
  retry,
}: {
  state: SnapshotFrom<typeof processTreeMachine>;
  retry: () => void;
}): ReactElement {
  const { failure } = state.context;
  if (state.matches('failed') && failure) return <FailureState failure={failure} retry={retry} />;
  if (state.matches('timedOut')) return <OutOfTries retry={retry} />;
  if (!state.matches('missing')) return <LoadingState />;
  return (
    <EmptyState icon={<SearchInfo24Regular />} title={words.missing} detail={words.missingDetail} />
  );
}

function NodeSections({
  node,
  firstTabs = {},
}: { node: TreeNode } & Pick<ProcessAnalysisProps, 'firstTabs'>): ReactElement {
  const guid = node.process_guid;
  const alerts = useCan(searchAlerts.access) && {
    [panel.alerts]: <ProcessAlerts key={guid} guid={guid} />,
  };
  const sections = {
    ...inCards(firstTabs),
    [panel.events]: <EventList key={guid} guid={guid} />,
    ...inCards({
      ...alerts,
      [panel.hits]: <HitList hits={node.watchlist_hits} />,
      [panel.observations]: <Observations key={guid} of={{ process_guids: [guid] }} />,
    }),
  };
  return (
    <Sections
      sections={sections}
      noteFor={(name) => (name in firstTabs ? undefined : words.of(nameOf(node)))}
    />
  );
}

function inCards(contents: Record<string, ReactNode>): Record<string, ReactNode> {
  return Object.fromEntries(
    Object.entries(contents).map(([name, content]) => [
      name,
      <ListCard key={name}>{content}</ListCard>,
    ]),
  );
}

interface SectionsProps {
  sections: Record<string, ReactNode>;
  noteFor?: (name: string) => string | undefined;
}

function Sections({ sections, noteFor }: SectionsProps): ReactElement {
  const names = Object.keys(sections);
  const [chosen, choose] = useState(names[0] ?? '');
  return (
    <>
      <Row>
        <Tabs
          labels={Object.fromEntries(names.map((name) => [name, name]))}
          chosen={chosen}
          choose={choose}
        />
        <Muted>{noteFor?.(chosen)}</Muted>
      </Row>
      <Lower role="tabpanel" aria-label={chosen}>
        {sections[chosen]}
      </Lower>
    </>
  );
}
