import { tokens } from '@fluentui/react-components';
import { memo, useMemo, type KeyboardEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { GraphNode } from '../../../api/threat-tracer/content';
import { revealControls } from '../../kit/format';
import { Paragraph, VisuallyHidden } from '../../kit/layout';
import { kitMessages } from '../../kit/messages';
import { SimpleTable } from '../../kit/simple-table';
import type { ViewActor } from '../canvas/canvas';
import { tracerMessages } from '../messages';
import { NodeButton } from './node-button';
import type { Editor } from './use-editor';

const { list: words, labels, types } = tracerMessages;

const Scroller = styled.div`
  position: relative;
  flex: 1;
  overflow-y: auto;

  table {
    table-layout: fixed;
  }

  td {
    padding: 1px 8px;
    vertical-align: middle;
  }

  thead th {
    position: sticky;
    top: 0;
    background: ${tokens.colorNeutralBackground1};
  }

  tr:has(input:checked) {
    background: ${tokens.colorBrandBackground2};
  }

  input,
  button {
    scroll-margin-top: 40px;
  }
`;

/** The graph for the keyboard and for screen readers. No node is hidden in a group here. */
export function NodeList({ editor, nodes }: { editor: Editor; nodes: GraphNode[] }): ReactElement {
  const { edges } = editor.ledger.shown;
  const selected = new Set(editor.selected.nodes.map(({ node_hash }) => node_hash));
  const edgeCounts = useMemo(() => {
    const counts = new Map<string, number>();
    for (const end of Object.values(edges).flatMap(({ source, target }) => [source, target]))
      counts.set(end, (counts.get(end) ?? 0) + 1);
    return counts;
  }, [edges]);

  if (nodes.length === 0) return <Paragraph style={{ margin: 'auto' }}>{words.noMatch}</Paragraph>;
  return (
    <Scroller>
      <SimpleTable aria-label={words.label} onKeyDown={moveBetweenRows}>
        <thead>
          <tr>
            <th scope="col" style={{ width: 22 }}>
              <VisuallyHidden>{words.select}</VisuallyHidden>
            </th>
            <th scope="col">{labels.name}</th>
            <th scope="col" style={{ width: 70 }}>
              {labels.type}
            </th>
            <th scope="col" style={{ width: 50 }} data-number>
              {words.edges}
            </th>
          </tr>
        </thead>
        <tbody>
          {nodes.map((node) => (
            <NodeRow
              key={node.node_hash}
              node={node}
              view={editor.view}
              isSelected={selected.has(node.node_hash)}
              edgeCount={edgeCounts.get(node.node_hash) ?? 0}
            />
          ))}
        </tbody>
      </SimpleTable>
    </Scroller>
  );
}

interface NodeRowProps {
  node: GraphNode;
  view: ViewActor;
  isSelected: boolean;
  edgeCount: number;
}

const NodeRow = memo(({ node, view, isSelected, edgeCount }: NodeRowProps) => (
  <tr>
    <td>
      <input
        type="checkbox"
        aria-label={kitMessages.table.selectRow(revealControls(node.label))}
        checked={isSelected}
        onChange={() => view.send({ type: 'selection.toggled', id: node.node_hash })}
      />
    </td>
    <td>
      <NodeButton
        entity={node}
        onClick={() => view.send({ type: 'selection.replaced', ids: [node.node_hash] })}
      />
    </td>
    <td>{types[node.type]}</td>
    <td data-number>{edgeCount}</td>
  </tr>
));

function moveBetweenRows(event: KeyboardEvent): void {
  const { key, target } = event;
  if ((key !== 'ArrowDown' && key !== 'ArrowUp') || !(target instanceof Element)) return;
  event.preventDefault();
  const row = target.closest('tr');
  const neighbour = key === 'ArrowDown' ? row?.nextElementSibling : row?.previousElementSibling;
  neighbour?.querySelector<HTMLElement>(target.localName)?.focus();
}
