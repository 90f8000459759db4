import {
  Menu,
  MenuButton,
  MenuItem,
  MenuList,
  MenuPopover,
  MenuTrigger,
  Switch,
} from '@fluentui/react-components';
import { ZoomFit20Regular, ZoomIn20Regular, ZoomOut20Regular } from '@fluentui/react-icons';
import type { Core } from 'cytoscape';
import { useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Chart } from '../../machines/visualiser/chart';
import { toMermaid } from '../../machines/visualiser/mermaid';
import { IconButton } from '../kit/buttons';
import { useColors } from '../kit/colors';
import { useServices } from '../kit/use-flow';
import { HAIRLINE, Row, Spacer, Surface } from '../kit/layout';
import { Loaded } from '../kit/states';
import { Tabs } from '../kit/tabs';
import { ChartTable } from './chart-table';
import { HighlightContext, type Highlight } from './diagram/box-view';
import { Canvas, fitDiagram } from './diagram/canvas';
import type { Layout } from './diagram/geometry';
import { layOut } from './diagram/layout';
import { paletteOf } from './diagram/palette';
import { toSvg } from './diagram/svg';
import { visualiserMessages } from './messages';
import { useWork } from './use-work';

const ZOOM_STEP = 1.3;

const { diagram: words } = visualiserMessages;

const Card = styled(Surface)`
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
  overflow: hidden;
`;

const Toolbar = styled(Row)`
  flex-wrap: wrap;
  padding: 0 6px;
  border-bottom: ${HAIRLINE};
`;

const Stage = styled.div`
  position: relative;
  display: flex;
  flex: 1;
`;

/** A drawn diagram, for the zoom buttons to act on. */
interface Fitted {
  cy: Core;
  layout: Layout;
}

interface ChartViewProps {
  chart: Chart;
  highlight: Highlight;
  tools?: ReactNode;
}

export function ChartView({ chart, highlight, tools }: ChartViewProps): ReactElement {
  const [view, setView] = useState<keyof typeof words.views>('diagram');
  const [fitted, setFitted] = useState<Fitted>();
  const [showsActions, setShowsActions] = useState(false);
  const palette = paletteOf(useColors());
  const { saveFile } = useServices();
  const exportSvg = (): void =>
    void layOut(chart, showsActions).then((layout) =>
      saveFile(new File([toSvg(layout, palette)], `${chart.id}.svg`, { type: 'image/svg+xml' })),
    );

  return (
    <Card>
      <Toolbar $gap={2}>
        <Tabs labels={words.views} chosen={view} choose={setView} />
        <Spacer />
        {view === 'diagram' && fitted && <ZoomButtons {...fitted} />}
        {view === 'diagram' && (
          <Switch
            label={words.showActions}
            checked={showsActions}
            onChange={(_, { checked }) => setShowsActions(checked)}
          />
        )}
        <Menu>
          <MenuTrigger disableButtonEnhancement>
            <MenuButton appearance="subtle">{words.export}</MenuButton>
          </MenuTrigger>
          <MenuPopover>
            <MenuList>
              <MenuItem onClick={exportSvg}>{words.svg}</MenuItem>
              <MenuItem onClick={() => saveFile(new File([toMermaid(chart)], `${chart.id}.mmd`))}>
                {words.mermaid}
              </MenuItem>
            </MenuList>
          </MenuPopover>
        </Menu>
        {tools}
      </Toolbar>
      <Stage>
        {view === 'table' ? (
          <ChartTable chart={chart} activePaths={highlight.paths} />
        ) : (
          <HighlightContext value={highlight}>
            <Diagram
              key={`${chart.id} ${showsActions}`}
              chart={chart}
              showsActions={showsActions}
              onReady={setFitted}
            />
          </HighlightContext>
        )}
      </Stage>
    </Card>
  );
}

interface DiagramProps {
  chart: Chart;
  showsActions: boolean;
  onReady: (fitted: Fitted) => void;
}

function Diagram({ chart, showsActions, onReady }: DiagramProps): ReactElement {
  return (
    <Loaded resource={useWork(() => layOut(chart, showsActions))}>
      {(layout) => (
        <section aria-label={words.label(chart.id)}>
          <Canvas layout={layout} onReady={(cy) => onReady({ cy, layout })} />
        </section>
      )}
    </Loaded>
  );
}

function ZoomButtons({ cy, layout }: Fitted): ReactElement {
  const zoomBy = (factor: number): void =>
    void cy.zoom({
      level: cy.zoom() * factor,
      renderedPosition: { x: cy.width() / 2, y: cy.height() / 2 },
    });
  return (
    <>
      <IconButton
        label={words.zoomIn}
        icon={<ZoomIn20Regular />}
        onClick={() => zoomBy(ZOOM_STEP)}
      />
      <IconButton
        label={words.zoomOut}
        icon={<ZoomOut20Regular />}
        onClick={() => zoomBy(1 / ZOOM_STEP)}
      />
      <IconButton
        label={words.fit}
        icon={<ZoomFit20Regular />}
        onClick={() => fitDiagram(cy, layout)}
      />
    </>
  );
}
