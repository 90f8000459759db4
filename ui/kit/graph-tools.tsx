import { tokens } from '@fluentui/react-components';
import { ArrowFit20Regular, ZoomIn20Regular, ZoomOut20Regular } from '@fluentui/react-icons';
import type { Core } from 'cytoscape';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { IconButton } from './buttons';
import { HAIRLINE, Row } from './layout';
import { kitMessages } from './messages';

const { graph: words } = kitMessages;

const ZOOM_STEP = 1.25;

const Tools = styled(Row)`
  position: absolute;
  bottom: 8px;
  left: 8px;
  z-index: 11;
  border: ${HAIRLINE};
  border-radius: ${tokens.borderRadiusLarge};
  background: ${tokens.colorNeutralBackground1};
`;

interface GraphToolsProps {
  cy: Core | undefined;
  fit: (cy: Core) => void;
  /** Further buttons. */
  children?: ReactNode;
}

/** Zoom and fit, in a canvas's corner. */
export function GraphTools({ cy, fit, children }: GraphToolsProps): ReactElement {
  return (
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
        onClick={() => cy && fit(cy)}
      />
      {children}
    </Tools>
  );
}

function zoomBy(cy: Core, factor: number): void {
  cy.zoom({
    level: cy.zoom() * factor,
    renderedPosition: { x: cy.width() / 2, y: cy.height() / 2 },
  });
}
