// A Cytoscape canvas whose nodes are React elements, so that they work by keyboard and are read out.
import { tokens } from '@fluentui/react-components';
import { ArrowFit20Regular, ZoomIn20Regular, ZoomOut20Regular } from '@fluentui/react-icons';
import type { Core, Position, StylesheetJson } from 'cytoscape';
import { Edge, Graph, Node } from 'cytoscape-react';
import 'cytoscape-react/index.css';
import { useEffect, useEffectEvent, useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { IconButton } from './buttons';
import { useColors } from './colors';
import { HAIRLINE, Row } from './layout';
import { kitMessages } from './messages';

const { graph: words } = kitMessages;

const MARGIN = 24;
const ZOOM_STEP = 1.25;
/** Below this a graph is not shrunk to fit at first, but shown in part. */
const READABLE_ZOOM = 0.8;

const PRESET = { name: 'preset', fit: false };
const OPTIONS = {
  autoungrabify: true,
  autounselectify: true,
  boxSelectionEnabled: false,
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

const Tools = styled(Row)`
  position: absolute;
  bottom: 8px;
  left: 8px;
  z-index: 11;
  border: ${HAIRLINE};
  border-radius: ${tokens.borderRadiusLarge};
  background: ${tokens.colorNeutralBackground1};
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
  const { colorNeutralStrokeAccessible: plain, colorBrandStroke1: emphasised } = useColors();

  useEffect(() => void cy?.style(stylesheet(plain, emphasised)), [cy, plain, emphasised]);

  // Not through the nodes' own props: changing those would remove each and add it again.
  useEffect(() => {
    for (const { id, position } of nodes) cy?.getElementById(id).position(position);
  }, [cy, nodes]);

  const goHome = useEffectEvent(() => cy && showFirstView(cy, nodes, homeId));
  useEffect(() => goHome(), [cy]);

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
        {nodes.map(({ id, content }) => (
          <Node key={id} id={id}>
            <div onFocus={({ currentTarget }) => cy && bringIntoView(cy, currentTarget)}>
              {content}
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
      <Tools $gap={0}>
        <IconButton
          size="small"
          label={words.zoomIn}
          icon={<ZoomIn20Regular />}
          onClick={() => cy && zoomBy(cy, ZOOM_STEP)}
        />
        <IconButton
          size="small"
          label={words.zoomOut}
          icon={<ZoomOut20Regular />}
          onClick={() => cy && zoomBy(cy, 1 / ZOOM_STEP)}
        />
        <IconButton
          size="small"
          label={words.fit}
          icon={<ArrowFit20Regular />}
          onClick={() => cy?.fit(undefined, MARGIN)}
        />
      </Tools>
    </Frame>
  );
}

function zoomBy(cy: Core, factor: number): void {
  cy.zoom({
    level: cy.zoom() * factor,
    renderedPosition: { x: cy.width() / 2, y: cy.height() / 2 },
  });
}

/** From the top left if the home node then fits, and otherwise with that node right of centre. */
function showFirstView(cy: Core, nodes: readonly GraphNode[], homeId: string): void {
  const home = nodes.find(({ id }) => id === homeId)?.position ?? { x: 0, y: 0 };
  const [xs, ys] = [
    nodes.map(({ position }) => position.x),
    nodes.map(({ position }) => position.y),
  ];
  const element = cy.getElementById(homeId).data('dom') as HTMLElement | undefined;
  const [width, height] = [element?.offsetWidth ?? 0, element?.offsetHeight ?? 0];
  const [left, top] = [Math.min(...xs) - width / 2, Math.min(...ys) - height / 2];
  const span = Math.max(...xs) + width / 2 - left;

  const zoom = Math.min(Math.max((cy.width() - 2 * MARGIN) / span, READABLE_ZOOM), 1);
  const rightEdge = Math.min(home.x + width * 1.8, left + span);
  const x = Math.min(MARGIN - left * zoom, cy.width() - MARGIN - rightEdge * zoom);
  cy.viewport({ zoom, pan: { x, y: MARGIN - top * zoom } });
}

function bringIntoView(cy: Core, element: HTMLElement): void {
  const [view, box] = [cy.container()?.getBoundingClientRect(), element.getBoundingClientRect()];
  if (!view || !element.querySelector(':focus-visible')) return;
  cy.panBy({
    x: Math.max(view.left + MARGIN - box.left, 0) + Math.min(view.right - MARGIN - box.right, 0),
    y: Math.max(view.top + MARGIN - box.top, 0) + Math.min(view.bottom - MARGIN - box.bottom, 0),
  });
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
