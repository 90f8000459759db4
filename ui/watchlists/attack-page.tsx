import { Checkbox, tokens } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { css, styled } from 'styled-components';
import { ATTACK_NOTICE, ATTACK_VERSION } from '../../api/alerts/attack-facts';
import {
  CELL_STATES,
  toMatrix,
  type Cell,
  type CellState,
  type Matrix,
} from '../../machines/watchlists/attack-matrix';
import { techniqueAlertsLink } from '../../machines/watchlists/hunt-links';
import { reportLink } from '../../machines/watchlists/pages';
import { coverageMachine } from '../../machines/watchlists/watchlists.machine';
import { LinkButton } from '../kit/buttons';
import {
  Heading,
  Muted,
  PlainList,
  Row,
  Spacer,
  Stack,
  Surface,
  TextLink,
  VisuallyHidden,
} from '../kit/layout';
import { PanelHeader, SidePanel } from '../kit/side-panel';
import { Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { Severity } from '../kit/values';
import { pageMessages } from './page-messages';
import { SectionPage } from './section-page';

const { attack: words } = pageMessages;

const LOOKS: Record<CellState, { fill: string; border: string }> = {
  fired: {
    fill: tokens.colorPaletteRedBackground1,
    border: `solid ${tokens.colorPaletteRedBorder2}`,
  },
  covered: { fill: tokens.colorBrandBackground2, border: `solid ${tokens.colorBrandStroke2}` },
  available: { fill: 'transparent', border: `dashed ${tokens.colorNeutralStrokeAccessible}` },
  bare: { fill: 'transparent', border: `solid ${tokens.colorNeutralStroke3}` },
};

const look = css<{ $state: CellState }>`
  box-sizing: border-box;
  border: 1px ${({ $state }) => LOOKS[$state].border};
  border-radius: ${tokens.borderRadiusMedium};
  background: ${({ $state }) => LOOKS[$state].fill};
`;

const Swatch = styled.span<{ $state: CellState }>`
  ${look}
  width: 14px;
  height: 14px;
`;

const CellButton = styled.button<{ $state: CellState }>`
  ${look}
  display: grid;
  width: 100%;
  margin-top: 4px;
  padding: 5px 7px;
  color: inherit;
  font: inherit;
  font-size: ${tokens.fontSizeBase200};
  line-height: 16px;
  text-align: left;
  overflow-wrap: anywhere;
  cursor: pointer;

  small {
    color: ${tokens.colorNeutralForeground2};
    font-size: 11px;
  }

  &[aria-current='true'] {
    outline: 2px solid ${tokens.colorStrokeFocus2};
  }
`;

const Body = styled.div`
  display: flex;
  flex: 1;
  gap: 12px;
  min-height: 240px;
`;

const Grid = styled(Surface)`
  position: relative;
  display: grid;
  flex: 1;
  grid-auto-columns: minmax(116px, 1fr);
  grid-auto-flow: column;
  gap: 6px;
  padding: 12px;
  overflow: auto;

  h2 {
    height: 32px;
    margin: 0;
    font-size: ${tokens.fontSizeBase200};
    line-height: 16px;
  }
`;

export default function AttackPage(): ReactElement {
  const resource = useResource(coverageMachine, undefined);
  const matrix = resource.data && toMatrix(resource.data.results);
  const count = (test: (cell: Cell) => boolean): number => matrix?.cells.filter(test).length ?? 0;
  const summary = words.subtitle(
    count((cell) => cell.active_reports > 0),
    count(() => true),
    count((cell) => cell.alerts > 0),
  );
  return (
    <SectionPage section="attack" subtitle={matrix && summary}>
      <Loaded resource={resource}>{() => matrix && <MatrixView matrix={matrix} />}</Loaded>
      <Muted>{words.credit(ATTACK_VERSION, ATTACK_NOTICE)}</Muted>
    </SectionPage>
  );
}

function MatrixView({ matrix }: { matrix: Matrix }): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  const [openId, open] = useState<string>();
  const isShown = ({ state }: Cell): boolean => showsAll || state !== 'bare';
  const opened = matrix.cells.find(({ id }) => id === openId);
  return (
    <>
      <Row $wrap $gap={16}>
        {CELL_STATES.map((state) => (
          <Row key={state} $gap={6}>
            <Swatch $state={state} />
            <Muted>{words.states[state]}</Muted>
          </Row>
        ))}
        <Spacer />
        <Checkbox
          label={words.showAll}
          checked={showsAll}
          onChange={() => setShowsAll(!showsAll)}
        />
      </Row>
      <Body>
        <Grid role="region" aria-label={words.matrix} tabIndex={0}>
          {matrix.columns
            .filter(({ cells }) => cells.some(isShown))
            .map(({ id, name, cells }) => (
              <div key={id}>
                <h2>{name}</h2>
                <PlainList>
                  {cells.filter(isShown).map((cell) => (
                    <li key={cell.id}>
                      <CellButton
                        type="button"
                        $state={cell.state}
                        aria-current={cell.id === openId}
                        onClick={() => open(cell.id)}
                      >
                        {cell.name}
                        <small>{describeCell(cell)}</small>
                        <VisuallyHidden>{words.states[cell.state]}</VisuallyHidden>
                      </CellButton>
                    </li>
                  ))}
                </PlainList>
              </div>
            ))}
        </Grid>
        {opened && (
          <SidePanel
            label={words.panel}
            ids={matrix.cells.filter(isShown).map(({ id }) => id)}
            openId={opened.id}
            open={open}
          >
            <TechniqueDetails cell={opened} />
          </SidePanel>
        )}
      </Body>
    </>
  );
}

function describeCell({ id, state, alerts, active_reports, idle_reports }: Cell): string {
  if (state === 'fired') return words.alerts(alerts);
  return state === 'bare' ? id : words.reports(active_reports || idle_reports);
}

function TechniqueDetails({ cell }: { cell: Cell }): ReactElement {
  return (
    <PanelHeader style={{ flex: 1, overflowY: 'auto' }}>
      <Heading>{`${cell.name} (${cell.id})`}</Heading>
      <Row>
        <Muted>
          {cell.reports.length > 0
            ? words.running(cell.active_reports, cell.idle_reports)
            : words.none}
        </Muted>
        <Spacer />
        {cell.alerts > 0 && (
          <LinkButton size="small" to={techniqueAlertsLink(cell.id)}>
            {words.viewAlerts(cell.alerts)}
          </LinkButton>
        )}
      </Row>
      <Stack as={PlainList} $gap={8} style={{ fontSize: 13 }}>
        {cell.reports.map(({ id, title, severity, is_active, watchlist_id }) => (
          <Row as="li" key={id}>
            <span style={{ flex: 'none', width: 84 }}>
              <Severity value={severity} />
            </span>
            <TextLink href={reportLink(id, watchlist_id)}>{title}</TextLink>
            {!is_active && <Muted style={{ flex: 'none' }}>{words.idle}</Muted>}
          </Row>
        ))}
      </Stack>
    </PanelHeader>
  );
}
