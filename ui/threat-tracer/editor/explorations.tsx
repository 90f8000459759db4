import { Button } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import type { GraphNode } from '../../../api/threat-tracer/content';
import type { Exploration, ExplorationRequest } from '../../../api/threat-tracer/explorations';
import { exploring } from '../../../machines/threat-tracer/edits';
import { explorationsMachine } from '../../../machines/threat-tracer/graph-parts.machine';
import { progressOf } from '../../../machines/threat-tracer/ledger';
import { Eyebrow, Muted, PlainList, Row, Stack } from '../../kit/layout';
import { Loaded } from '../../kit/states';
import { useResource } from '../../kit/use-resource';
import { StatusBadge } from '../../kit/values';
import { tracerMessages as words } from '../messages';
import { NodeButton } from './node-button';
import type { Editor } from './use-editor';

const RECENT_SHOWN = 10;

const TONES = { queued: 'quiet', running: 'busy', failed: 'bad' } as const;

export function Explorations({ editor, node }: { editor: Editor; node: GraphNode }): ReactElement {
  const offered = useResource(explorationsMachine, { graph_id: editor.graph.id, type: node.type });
  return (
    <Stack $gap={6} role="group" aria-label={words.panel.explore}>
      <Eyebrow>{words.panel.explore}</Eyebrow>
      <Loaded resource={offered}>
        {({ results }) =>
          results.map(({ exploration }) => (
            <ExplorationRow
              key={exploration}
              editor={editor}
              node={node}
              exploration={exploration}
            />
          ))
        }
      </Loaded>
    </Stack>
  );
}

interface ExplorationRowProps {
  editor: Editor;
  node: GraphNode;
  exploration: Exploration;
}

function ExplorationRow({ editor, node, exploration }: ExplorationRowProps): ReactElement {
  const progress = progressOf(editor.ledger, node.node_hash, exploration);
  const latest = editor.graph.exploration_requests.find(
    (request) => request.node_hash === node.node_hash && request.exploration === exploration,
  );
  return (
    <Row>
      <Button
        size="small"
        style={{ width: 130, flex: 'none' }}
        disabledFocusable={progress === 'queued' || progress === 'running'}
        onClick={() => editor.make(exploring(node, exploration))}
      >
        {words.explorations[exploration]}
      </Button>
      <Muted aria-live="polite">
        {progress ? (
          <StatusBadge tone={TONES[progress]}>{words.progress[progress]}</StatusBadge>
        ) : (
          latest && describeOutcome(latest)
        )}
      </Muted>
    </Row>
  );
}

function describeOutcome({ status, num_found, num_added }: ExplorationRequest): string {
  if (status === 'PARTIAL') return words.outcome.partial(num_found);
  return num_found > 0 ? words.outcome.found(num_found, num_added) : words.outcome.nothing;
}

/** Every editor's, newest first. */
export function RecentExplorations({ editor }: { editor: Editor }): ReactNode {
  const { graph, ledger, select } = editor;
  const recent = graph.exploration_requests.toReversed().slice(0, RECENT_SHOWN);
  if (recent.length === 0) return null;
  return (
    <Stack $gap={4}>
      <Eyebrow>{words.panel.explorations}</Eyebrow>
      <PlainList>
        {recent.map((request) => {
          const { node_hash, exploration } = request;
          const node = ledger.shown.nodes[node_hash];
          return (
            node && (
              <li key={node_hash + exploration}>
                <NodeButton
                  entity={{ ...node, label: `${words.explorations[exploration]}: ${node.label}` }}
                  note={describeOutcome(request)}
                  onClick={() => select(node_hash)}
                />
              </li>
            )
          );
        })}
      </PlainList>
    </Stack>
  );
}
