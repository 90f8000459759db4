import { tokens } from '@fluentui/react-components';
import type { Core } from 'cytoscape';
import { useEffect, useMemo, useState, type PointerEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { NODE_SIZE } from '../../../api/threat-tracer/placement';
import type { Shape } from '../../../machines/threat-tracer/drawing';
import { HAIRLINE } from '../../kit/layout';
import { tracerMessages } from '../messages';
import { inkOf } from '../node-look';

const PADDING = 240;

const Frame = styled.svg`
  position: absolute;
  right: 8px;
  bottom: 8px;
  z-index: 11;
  width: 150px;
  height: 100px;
  border: ${HAIRLINE};
  border-radius: ${tokens.borderRadiusLarge};
  background: ${tokens.colorNeutralBackground1};
  cursor: crosshair;
  touch-action: none;
`;

export function Minimap({ cy, shapes }: { cy: Core; shapes: readonly Shape[] }): ReactElement {
  const [seen, setSeen] = useState(() => cy.extent());
  useEffect(() => {
    const follow = (): void => setSeen(cy.extent());
    cy.on('viewport resize', follow);
    return () => void cy.off('viewport resize', follow);
  }, [cy]);

  // Apart, so that panning draws only the window again.
  const [viewBox, marks] = useMemo(() => [boundsOf(shapes), shapes.map(markOf)] as const, [shapes]);

  function centreOn({
    buttons,
    clientX,
    clientY,
    currentTarget,
  }: PointerEvent<SVGSVGElement>): void {
    if (buttons !== 1) return;
    const toGraph = currentTarget.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toGraph);
    cy.pan({ x: cy.width() / 2 - x * cy.zoom(), y: cy.height() / 2 - y * cy.zoom() });
  }

  return (
    <Frame
      role="img"
      aria-label={tracerMessages.canvas.minimap}
      viewBox={viewBox}
      onPointerDown={centreOn}
      onPointerMove={centreOn}
    >
      <g>{marks}</g>
      <rect
        x={seen.x1}
        y={seen.y1}
        width={seen.w}
        height={seen.h}
        fill={tokens.colorBrandStroke1}
        fillOpacity={0.1}
        stroke={tokens.colorBrandStroke1}
        vectorEffect="non-scaling-stroke"
      />
    </Frame>
  );
}

function markOf({ id, type, point }: Shape): ReactElement {
  const [x, y] = [point.x - NODE_SIZE.width / 2, point.y - NODE_SIZE.height / 2];
  return <rect key={id} x={x} y={y} {...NODE_SIZE} rx={12} fill={tokens[inkOf(type)]} />;
}

function boundsOf(shapes: readonly Shape[]): string {
  const [xs, ys] = [shapes.map(({ point }) => point.x), shapes.map(({ point }) => point.y)];
  const [left, top] = [Math.min(...xs) - PADDING, Math.min(...ys) - PADDING];
  return [left, top, Math.max(...xs) + PADDING - left, Math.max(...ys) + PADDING - top].join(' ');
}
