import { Flowchart24Regular } from '@fluentui/react-icons';
import { useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useSearch } from 'wouter';
import { findEntry } from '../../machines/catalogue';
import { NAMED_FLOWS } from '../../machines/kit/samples';
import { Page } from '../kit/page';
import { EmptyState } from '../kit/states';
import { useServices } from '../kit/use-flow';
import { CatalogueList } from './catalogue-list';
import { LivePanel } from './live-panel';
import { MachineView, TOOLS, type Tool } from './machine-view';
import { visualiserMessages as words } from './messages';
import { useLive, useLiveHighlight } from './use-live';

const Frame = styled.div`
  display: grid;
  grid-template-rows: auto minmax(0, 1fr);
  height: 100%;

  > div {
    display: flex;
  }

  main {
    flex: 1;
  }
`;

interface VisualiserPageProps {
  machineId: string | undefined;
  header: ReactNode;
}

export default function VisualiserPage({
  machineId = NAMED_FLOWS[0],
  header,
}: VisualiserPageProps): ReactElement {
  const { location } = useServices();
  const queryString = useSearch();
  const linkedTool = new URLSearchParams(queryString).get('tool');
  const [tool, chooseTool] = useState<Tool>(
    TOOLS.find((name) => name === linkedTool) ?? 'simulate',
  );
  const [isExpanded, setExpanded] = useState(false);
  const [chosenActorId, chooseActor] = useState<string>();

  const entry = findEntry(machineId);
  const { live, frame } = useLive();
  const actors = frame?.actors ?? [];
  const instances = actors.filter((actor) => actor.machineId === machineId);
  const followed = instances.find(({ id }) => id === chosenActorId) ?? instances[0];
  const highlight = useLiveHighlight(followed);

  const panel = (
    <LivePanel
      live={live}
      actors={actors}
      chosenId={followed?.id}
      choose={(actor) => {
        chooseActor(actor.id);
        location.push(`/machines/${actor.machineId ?? machineId}?tool=live`);
      }}
    />
  );

  return (
    <Frame>
      {header}
      <div>
        {!isExpanded && (
          <CatalogueList
            currentId={machineId}
            runningIds={actors.map((actor) => actor.machineId)}
          />
        )}
        {entry ? (
          <MachineView
            key={`${machineId}?${queryString}`}
            entry={entry}
            queryString={queryString}
            tool={tool}
            chooseTool={chooseTool}
            isExpanded={isExpanded}
            toggleExpanded={() => setExpanded(!isExpanded)}
            live={{ panel, highlight }}
          />
        ) : (
          <main>
            <Page title={words.notFound.title}>
              <EmptyState
                icon={<Flowchart24Regular />}
                title={machineId}
                detail={words.notFound.detail}
              />
            </Page>
          </main>
        )}
      </div>
    </Frame>
  );
}
