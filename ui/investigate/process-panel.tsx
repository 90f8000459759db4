import { SearchInfo24Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { Process } from '../../api/investigate/processes';
import { processesWith, processLink } from '../../machines/investigate/investigate-page';
import type { ListEvent } from '../../machines/kit/search.machine';
import { LinkButton } from '../kit/buttons';
import { fileName, revealControls } from '../kit/format';
import { CodeBlock, Heading, Row } from '../kit/layout';
import { PanelFooter, PanelHeader, PanelTabs, SidePanel } from '../kit/side-panel';
import { EmptyState, LoadingState } from '../kit/states';
import { OriginBadge } from '../kit/values';
import { investigateMessages } from './messages';
import { ProcessEvents } from './process-events';
import { ProcessSummary } from './process-summary';

const { panel: words } = investigateMessages;

interface ProcessPanelProps {
  processes: Process[];
  openId: string;
  isSearching: boolean;
  send: (event: ListEvent) => void;
}

export default function ProcessPanel({
  processes,
  openId,
  isSearching,
  send,
}: ProcessPanelProps): ReactElement {
  const process = processes.find(({ process_guid }) => process_guid === openId);
  const absent = isSearching ? (
    <LoadingState />
  ) : (
    <EmptyState icon={<SearchInfo24Regular />} title={words.notOnPage}>
      <LinkButton to={processLink(openId)}>{words.find}</LinkButton>
    </EmptyState>
  );
  return (
    <SidePanel
      label={words.label}
      ids={processes.map(({ process_guid }) => process_guid)}
      openId={openId}
      open={(id) => send({ type: 'row.opened', id })}
    >
      {process ? <ProcessDetails process={process} send={send} /> : absent}
    </SidePanel>
  );
}

function ProcessDetails({
  process,
  send,
}: { process: Process } & Pick<ProcessPanelProps, 'send'>): ReactElement {
  const { process_guid: guid, process_name: path, data_origin, childproc_count = 0 } = process;
  return (
    <>
      <PanelHeader>
        <Row>
          <Heading>{path ? revealControls(fileName(path)) : words.unnamed}</Heading>
          {data_origin && <OriginBadge origin={data_origin} />}
        </Row>
      </PanelHeader>
      <PanelTabs
        tabs={{
          [words.summary]: (
            <ProcessSummary
              process={process}
              refine={(refinement) => send({ type: 'search.refined', refinement })}
            />
          ),
          [words.events]: <ProcessEvents key={guid} guid={guid} />,
          [words.json]: <CodeBlock>{revealControls(JSON.stringify(process, null, 2))}</CodeBlock>,
        }}
      />
      <PanelFooter>
        {childproc_count > 0 && (
          <LinkButton to={processesWith('parent_guid', guid)}>{words.children}</LinkButton>
        )}
      </PanelFooter>
    </>
  );
}
