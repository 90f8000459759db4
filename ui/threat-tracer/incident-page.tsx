import { Molecule20Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import { useMemo, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { useParams } from 'wouter';
import { listAlertNotes } from '../../api/alerts/notes';
import type { GraphNode } from '../../api/threat-tracer/content';
import type { Graph } from '../../api/threat-tracer/graphs';
import { draw } from '../../machines/threat-tracer/drawing';
import { incidentMachine, involvedMachine } from '../../machines/threat-tracer/graph-parts.machine';
import { graphViewMachine } from '../../machines/threat-tracer/graph-view.machine';
import { graphLink, INCIDENTS_PATH } from '../../machines/threat-tracer/links';
import { History } from '../alerts/alert-history';
import { Notes } from '../alerts/notes';
import { useCan } from '../kit/access';
import { LinkButton } from '../kit/buttons';
import { Card, CardColumns } from '../kit/card';
import { revealControls } from '../kit/format';
import { Row, Stack, TextLink } from '../kit/layout';
import { Page } from '../kit/page';
import { RowsTable } from '../kit/simple-table';
import { Loaded } from '../kit/states';
import { useFlow } from '../kit/use-flow';
import { useResource } from '../kit/use-resource';
import { Reported, Severity } from '../kit/values';
import { About } from './about';
import { Canvas } from './canvas/canvas';
import { GraphActions } from './graph-actions';
import { tracerMessages } from './messages';
import { Missing } from './missing';
import { NodeIcon, pageOf } from './node-look';
import { useFailureToast } from './use-failure-toast';

const { incidents: wording, incident: words, labels, types } = tracerMessages;

const Stage = styled.div`
  position: relative;
  height: 380px;
`;

export default function IncidentPage(): ReactElement {
  const { id = '' } = useParams<{ id?: string }>();
  const resource = useResource(incidentMachine, { graph_id: id });
  const { data: graph, failure } = resource;
  useFailureToast(failure, wording.notLoaded);
  return (
    <Page
      title={graph ? revealControls(graph.name) : wording.title}
      parent={graph && { title: wording.title, path: INCIDENTS_PATH }}
      badges={graph?.highest_severity && <Severity value={graph.highest_severity} />}
      actions={
        graph && (
          <>
            <LinkButton to={graphLink(id)} icon={<Molecule20Regular />}>
              {words.openGraph}
            </LinkButton>
            <GraphActions graph={graph} wording={wording} listPath={INCIDENTS_PATH} />
          </>
        )
      }
    >
      {failure?.status === 404 ? (
        <Missing wording={wording} listPath={INCIDENTS_PATH} />
      ) : (
        <Loaded resource={resource}>{(loaded) => <Incident graph={loaded} />}</Loaded>
      )}
    </Page>
  );
}

function Incident({ graph }: { graph: Graph }): ReactElement {
  const subject = { alert_id: graph.id };
  const readsNotes = useCan(listAlertNotes.access);
  return (
    <CardColumns $widths="minmax(0, 1fr) 360px">
      <Stack>
        <Card title={words.graph}>
          <Overview key={graph.version} graph={graph} />
        </Card>
        <Card title={words.involved}>
          <Involved key={graph.version} graphId={graph.id} />
        </Card>
      </Stack>
      <Stack>
        <Card title={words.about}>
          <About graph={graph} />
        </Card>
        {readsNotes && (
          <>
            <Card title={words.notes}>
              <Notes subject={subject} />
            </Card>
            <Card title={words.history}>
              <History subject={subject} />
            </Card>
          </>
        )}
      </Stack>
    </CardColumns>
  );
}

function Overview({ graph }: { graph: Graph }): ReactElement {
  const view = useFlow(graphViewMachine, {});
  const { selection, openGroups } = useSelector(view, ({ context }) => context);
  const drawing = useMemo(
    () => draw(graph, { threshold: graph.group_threshold, openGroups, selection }),
    [graph, openGroups, selection],
  );
  return (
    <Stage>
      <Canvas drawing={drawing} view={view} />
    </Stage>
  );
}

const INVOLVED_COLUMNS = {
  [labels.name]: (node: GraphNode) => (
    <Row>
      <NodeIcon type={node.type} />
      <TextLink href={pageOf(node)}>{revealControls(node.label)}</TextLink>
    </Row>
  ),
  [labels.type]: ({ type }: GraphNode) => types[type],
  [labels.detail]: ({ severity, caption }: GraphNode) => (
    <Row style={{ whiteSpace: 'nowrap' }}>
      {severity && <Severity value={severity} />}
      <Reported value={caption} />
    </Row>
  ),
};

function Involved({ graphId }: { graphId: string }): ReactElement {
  return (
    <Loaded resource={useResource(involvedMachine, { graph_id: graphId })}>
      {({ results }) => (
        <RowsTable
          rows={results}
          columns={INVOLVED_COLUMNS}
          keyOf={({ node_hash }) => node_hash}
          empty={words.nothingInvolved}
        />
      )}
    </Loaded>
  );
}
