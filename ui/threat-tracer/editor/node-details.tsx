import { ArrowLeft16Regular, ArrowRight16Regular } from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import { SHA256, type GraphNode } from '../../../api/threat-tracer/content';
import type { Evidence } from '../../../api/threat-tracer/nodes';
import { deviceLink } from '../../../machines/inventory/links';
import { binaryLink } from '../../../machines/investigate/links';
import { nodeMachine } from '../../../machines/threat-tracer/graph-parts.machine';
import { LinkButton } from '../../kit/buttons';
import { Details, type Detail } from '../../kit/details';
import { enumToWords, revealControls } from '../../kit/format';
import {
  Eyebrow,
  Heading,
  Muted,
  PlainList,
  Row,
  Spacer,
  Stack,
  Truncated,
} from '../../kit/layout';
import { Loaded } from '../../kit/states';
import { useResource } from '../../kit/use-resource';
import { OriginBadge, Severity, Time } from '../../kit/values';
import { tracerMessages } from '../messages';
import { NodeIcon, pageOf } from '../node-look';
import { Explorations } from './explorations';
import { RowButton } from './node-button';
import type { Editor } from './use-editor';

const { panel: words, evidence: labels, types } = tracerMessages;

interface NodeProps {
  editor: Editor;
  node: GraphNode;
}

export function NodeDetails({ editor, node }: NodeProps): ReactElement {
  const { graph } = editor;
  return (
    <>
      <Stack $gap={8}>
        <Row>
          <NodeIcon type={node.type} />
          <Heading>{node.label}</Heading>
        </Row>
        <Row>
          <Muted>{types[node.type]}</Muted>
          {node.severity && <Severity value={node.severity} />}
          <Spacer />
          <LinkButton size="small" to={pageOf(node)}>
            {words.open[node.type]}
          </LinkButton>
        </Row>
      </Stack>
      {editor.mayEdit && <Explorations key={node.type} editor={editor} node={node} />}
      {node.node_hash in graph.nodes ? (
        <Recorded key={node.node_hash} graphId={graph.id} node={node} />
      ) : (
        <Muted>{words.unsaved}</Muted>
      )}
      <Edges editor={editor} node={node} />
    </>
  );
}

function Recorded({ graphId, node }: { graphId: string; node: GraphNode }): ReactElement {
  const resource = useResource(nodeMachine, { graph_id: graphId, node_hash: node.node_hash });
  return (
    <Loaded resource={resource}>
      {({ evidence }) => (
        <Details title={words.onRecord} details={detailsOf(node, evidence ?? {})}>
          {!evidence && <Muted>{words.nothingRecorded}</Muted>}
          {evidence?.data_origin && (
            <Row>
              <OriginBadge origin={evidence.data_origin} />
            </Row>
          )}
        </Details>
      )}
    </Loaded>
  );
}

function detailsOf({ type, entity_id }: GraphNode, evidence: Evidence): Detail[] {
  const isHash = SHA256.test(entity_id);
  const sha256 = type === 'FILE' && isHash ? entity_id : evidence.sha256;
  const path = type === 'FILE' && !isHash ? entity_id : evidence.path;
  const { device_id, reputation, workflow_status } = evidence;
  const time = (label: string, value: string | undefined): Detail => ({
    label,
    value,
    shown: value && <Time value={value} />,
  });
  return [
    { label: labels.reason, value: evidence.reason },
    { label: labels.status, value: workflow_status && enumToWords(workflow_status) },
    time(labels.time, evidence.time),
    { label: labels.device, value: evidence.device_name, link: deviceLink(device_id ?? '') },
    { label: labels.os, value: evidence.os },
    { label: labels.address, value: evidence.address },
    { label: labels.policy, value: evidence.policy_name },
    { label: labels.quarantined, value: evidence.quarantined ? labels.yes : undefined },
    { label: labels.user, value: evidence.username },
    { label: labels.path, value: path, isCode: true },
    { label: labels.cmdline, value: evidence.cmdline, isCode: true },
    { label: labels.pid, value: evidence.pid },
    { label: labels.sha256, value: sha256, link: sha256 && binaryLink(sha256), isCode: true },
    { label: labels.reputation, value: reputation && enumToWords(reputation) },
    { label: labels.processes, value: evidence.process_count },
    { label: labels.devices, value: evidence.device_count },
    time(labels.firstSeen, evidence.first_seen),
    time(labels.lastSeen, evidence.last_seen),
  ];
}

/** Choosing one selects it, which is how the keyboard reaches an edge. */
function Edges({ editor: { ledger, select }, node }: NodeProps): ReactNode {
  const { nodes, edges } = ledger.shown;
  const own = Object.values(edges).filter(({ source, target }) =>
    [source, target].includes(node.node_hash),
  );
  if (own.length === 0) return null;
  return (
    <Stack $gap={4}>
      <Eyebrow>{words.edges}</Eyebrow>
      <PlainList>
        {own.map(({ edge_hash, source, target, label }) => {
          const leadsAway = source === node.node_hash;
          const Arrow = leadsAway ? ArrowRight16Regular : ArrowLeft16Regular;
          return (
            <li key={edge_hash}>
              <RowButton type="button" onClick={() => select(edge_hash)}>
                <Arrow aria-label={leadsAway ? words.to : words.from} style={{ flex: 'none' }} />
                <Truncated>
                  {revealControls(nodes[leadsAway ? target : source]?.label ?? '')}
                </Truncated>
                <Muted>{revealControls(label)}</Muted>
              </RowButton>
            </li>
          );
        })}
      </PlainList>
    </Stack>
  );
}
