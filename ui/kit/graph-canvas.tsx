// A Cytoscape canvas whose nodes are React elements, so that they work by keyboard and are read out.
import type { Core, Position, StylesheetJson } from 'cytoscape';
import { Edge, Graph, Node } from 'cytoscape-react';
import 'cytoscape-react/index.css';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useColors } from './colors';
import { GraphTools } from './graph-tools';

const MARGIN = 24;
/** Below this a graph is not shrunk to fit at first, but shown in part. */
const READABLE_ZOOM = 0.8;

const PRESET = { name: 'preset', fit: false };
const OPTIONS = {
  autoungrabify: true,
  autounselectify: true,
  boxSelectionEnabled: false,
  // The wheel is left to scroll the page.
  userZoomingEnabled: false,
  minZoom: 0.2,
  maxZoom: 2,
};

const Frame = styled.div`
  position: relative;
  flex: 1;
  min-width: 0;

  /* Unlike hidden, clip cannot be scrolled by focus, which would part the nodes from their edges. */
  .cytoscape-react-cy-container {
    overflow: clip;
  }
`;

export interface GraphNode {
  id: string;
  /** Of its centre. */
  position: Position;
  content: ReactNode;
}

export interface GraphEdge {
  source: string;
  target: string;
  isEmphasised?: boolean;
}

interface GraphCanvasProps {
  label: string;
  nodes: readonly GraphNode[];
  /** Drawn with right angles, from left to right. */
  edges: readonly GraphEdge[];
  /** The node that the first view must hold. */
  homeId: string;
}

/** Suits a few hundred nodes. The caller lays them out. */
export function GraphCanvas({ label, nodes, edges, homeId }: GraphCanvasProps): ReactElement {
  const [cy, setCy] = useState<Core>();
  const drawn = useRef<{ cy: Core; ids: Set<string> }>(undefined);
  const { colorNeutralStrokeAccessible: plain, colorBrandStroke1: emphasised } = useColors();

  useEffect(() => void cy?.style(stylesheet(plain, emphasised)), [cy, plain, emphasised]);

  useEffect(() => {
    if (!cy) return;
    // Not through the nodes' own props: changing those would remove each and add it again.
    for (const { id, position } of nodes) cy.getElementById(id).position(position);

    const { current: before } = drawn;
    drawn.current = { cy, ids: new Set(nodes.map(({ id }) => id)) };
    if (before?.cy !== cy) return showFirstView(cy, nodes, homeId);
    const added = nodes.find(({ id }) => !before.ids.has(id));
    if (added) bringIntoView(cy, added);
  }, [cy, nodes, homeId]);

  return (
    <Frame role="group" aria-label={label}>
      <Graph
        autoHeight={false}
        fitOnResize={false}
        style={{ position: 'absolute', inset: 0, minHeight: 0 }}
        cyParams={OPTIONS}
        layoutParams={PRESET}
        onReady={setCy}
      >
        {nodes.map((node) => (
          <Node key={node.id} id={node.id}>
            <div
              onFocus={({ target }) =>
                cy && target.matches(':focus-visible') && bringIntoView(cy, node)
              }
            >
              {node.content}
            </div>
          </Node>
        ))}
        {edges.map(({ source, target, isEmphasised }) => (
          <Edge
            key={`${source}>${target}`}
            id={`${source}>${target}`}
            source={source}
            target={target}
            classes={isEmphasised ? 'emphasised' : undefined}
          />
        ))}
      </Graph>
      <GraphTools cy={cy} fit={(core) => core.fit(undefined, MARGIN)} />
    </Frame>
  );
}

function halfSizeOf(cy: Core, id: string): Position {
  const element = cy.getElementById(id).data('dom') as HTMLElement | undefined;
  return { x: (element?.offsetWidth ?? 0) / 2, y: (element?.offsetHeight ?? 0) / 2 };
}

/** A graph that fits is centred. A wider one is shown from as far left as keeps home and its children in view. */
function showFirstView(cy: Core, nodes: readonly GraphNode[], homeId: string): void {
  const half = halfSizeOf(cy, homeId);
  const extent = (axis: 'x' | 'y'): [number, number] => {
    const centres = nodes.map(({ position }) => position[axis]);
    return [Math.min(...centres) - half[axis], Math.max(...centres) + half[axis]];
  };
  const [[left, right], [top, bottom]] = [extent('x'), extent('y')];
  const zoom = Math.min(Math.max((cy.width() - 2 * MARGIN) / (right - left), READABLE_ZOOM), 1);

  const home = nodes.find(({ id }) => id === homeId)?.position.x ?? left;
  const mustShow = Math.min(home + half.x * 3.6, right);
  const x = Math.min(MARGIN - left * zoom, cy.width() - MARGIN - mustShow * zoom);
  const y = Math.max((cy.height() - (bottom - top) * zoom) / 2, MARGIN) - top * zoom;
  cy.viewport({ zoom, pan: { x, y } });
}

function bringIntoView(cy: Core, { id, position }: GraphNode): void {
  const [half, zoom, pan] = [halfSizeOf(cy, id), cy.zoom(), cy.pan()];
  const shift = (axis: 'x' | 'y', room: number): number => {
    const [centre, reach] = [position[axis] * zoom + pan[axis], half[axis] * zoom + MARGIN];
    return Math.max(reach - centre, 0) + Math.min(room - reach - centre, 0);
  };
  cy.panBy({ x: shift('x', cy.width()), y: shift('y', cy.height()) });
}

function stylesheet(plain: string, emphasised: string): StylesheetJson {
  return [
    { selector: 'node', style: { shape: 'rectangle', 'background-opacity': 0, events: 'no' } },
    {
      selector: 'edge',
      style: {
        width: 1,
        'curve-style': 'taxi',
        'taxi-direction': 'rightward',
        'taxi-turn-min-distance': 2,
        'line-color': plain,
        events: 'no',
      },
    },
    { selector: '.emphasised', style: { width: 2.5, 'line-color': emphasised, 'z-index': 1 } },
  ];
}
