import type { Core, Position, StylesheetJson } from 'cytoscape';
import { Edge, Graph, Node } from 'cytoscape-react';
import 'cytoscape-react/index.css';
import { useContext, useEffect, useMemo, useState, type ReactElement } from 'react';
import { useColors } from '../../kit/colors';
import { BoxView, HighlightContext } from './box-view';
import { routeStyle } from './edge-style';
import type { Layout } from './geometry';
import { paletteOf, type Palette } from './palette';

const MARGIN = 8;
const PRESET = { name: 'preset', fit: false };
const OPTIONS = {
  autoungrabify: true,
  autounselectify: true,
  boxSelectionEnabled: false,
  minZoom: 0.15,
  maxZoom: 3,
};

// The layout has decided where each arrow starts and ends, so all of them hang on two fixed nodes.
const ORIGIN: Position = { x: 0, y: 0 };
const CORNER: Position = { x: -50, y: -50 };

// Cytoscape draws no edge of a node that has no size.
const SPECK = <div style={{ width: 1, height: 1 }} />;

export function fitDiagram(cy: Core, { width, height }: Layout): void {
  const zoom = Math.min(
    (cy.width() - 2 * MARGIN) / width,
    (cy.height() - 2 * MARGIN) / height,
    1.25,
  );
  cy.viewport({
    zoom,
    pan: { x: (cy.width() - width * zoom) / 2, y: (cy.height() - height * zoom) / 2 },
  });
}

interface CanvasProps {
  layout: Layout;
  onReady?: (cy: Core) => void;
}

export function Canvas({ layout, onReady }: CanvasProps): ReactElement {
  const [cy, setCy] = useState<Core>();
  const theme = useColors();
  const { transitionIds } = useContext(HighlightContext);
  const nodes = useMemo(
    () =>
      layout.boxes.map((box) => ({
        box,
        centre: { x: box.x + box.width / 2, y: box.y + box.height / 2 },
      })),
    [layout],
  );

  useEffect(() => {
    cy?.style(stylesheet(layout, paletteOf(theme), transitionIds));
  }, [cy, layout, theme, transitionIds]);

  useEffect(() => {
    if (!cy) return undefined;
    const fit = (): void => fitDiagram(cy, layout);
    fit();
    cy.on('resize', fit);
    return () => void cy.off('resize', fit);
  }, [cy, layout]);

  return (
    <Graph
      autoHeight={false}
      fitOnResize={false}
      style={{ position: 'absolute', inset: 0, minHeight: 0 }}
      cyParams={OPTIONS}
      layoutParams={PRESET}
      onReady={(core) => {
        setCy(core);
        onReady?.(core);
      }}
    >
      <Node id="origin" position={ORIGIN}>
        {SPECK}
      </Node>
      <Node id="corner" position={CORNER}>
        {SPECK}
      </Node>
      {nodes.map(({ box, centre }) => (
        <Node key={box.id} id={box.id} position={centre}>
          <BoxView box={box} />
        </Node>
      ))}
      {layout.routes.map(({ id }, index) => (
        <Edge key={id} id={`route-${index}`} source="origin" target="corner" />
      ))}
    </Graph>
  );
}

function stylesheet(
  { routes }: Layout,
  palette: Palette,
  taken: readonly string[],
): StylesheetJson {
  const edges = routes.map(({ points, transitionIds }, index) => {
    const isTaken = transitionIds.some((id) => taken.includes(id));
    const color = isTaken ? palette.active : palette.arrow;
    const look = { width: isTaken ? 2.5 : 1.25, 'line-color': color, 'target-arrow-color': color };
    return {
      selector: `#route-${index}`,
      style: { ...routeStyle(points, ORIGIN, CORNER), ...look },
    };
  });
  return [
    { selector: 'node', style: { 'background-opacity': 0, events: 'no' } },
    {
      selector: 'edge',
      style: { 'target-arrow-shape': 'triangle', 'arrow-scale': 0.9, events: 'no' },
    },
    ...edges,
  ];
}
