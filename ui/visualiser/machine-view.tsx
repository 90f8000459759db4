import { ArrowMaximize20Regular, ArrowMinimize20Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { KIT_CHARTS } from '../../machines/kit/chart-meta';
import type { CatalogueEntry } from '../../machines/kit/samples';
import { activePaths } from '../../machines/visualiser/active-states';
import { describeChart, metaOf } from '../../machines/visualiser/chart';
import { simulationMachine } from '../../machines/visualiser/simulation.machine';
import { readScript, transitionsTaken } from '../../machines/visualiser/stepping';
import { IconButton } from '../kit/buttons';
import { HAIRLINE, Muted, Paragraph, Row, Stack, Surface } from '../kit/layout';
import { kitMessages } from '../kit/messages';
import { PageTitle } from '../kit/page';
import { Tabs } from '../kit/tabs';
import { useFlow } from '../kit/use-flow';
import { ChartView } from './chart-view';
import type { Highlight } from './diagram/box-view';
import { visualiserMessages as words } from './messages';
import { PathsPanel } from './paths-panel';
import { SimulatePanel, type SimulationActor } from './simulate-panel';
import { SourcePanel } from './source-panel';

export const TOOLS = ['simulate', 'paths', 'live', 'source'] as const;
export type Tool = (typeof TOOLS)[number];

const Main = styled.main`
  display: flex;
  flex: 1;
  gap: 12px;
  min-width: 0;
  padding: 8px 12px 12px;
`;

const Centre = styled(Stack)`
  flex: 1;
`;

const Tools = styled(Surface)<{ $isWide: boolean }>`
  display: flex;
  flex: none;
  flex-direction: column;
  width: ${({ $isWide }) => ($isWide ? '48%' : '300px')};
  margin-top: 4px;

  [role='tablist'] {
    padding: 2px 6px;
    border-bottom: ${HAIRLINE};
  }

  [role='tabpanel'] {
    flex: 1;
    min-height: 0;
    padding: 8px 14px 14px;
    overflow-y: auto;
  }
`;

interface MachineViewProps {
  entry: CatalogueEntry;
  queryString: string;
  tool: Tool;
  chooseTool: (tool: Tool) => void;
  isExpanded: boolean;
  toggleExpanded: () => void;
  live: { panel: ReactNode; highlight: Highlight };
}

export function MachineView(props: MachineViewProps): ReactElement {
  const { entry, tool, isExpanded, live } = props;
  const chart = useMemo(() => describeChart(entry.machine), [entry]);
  const simulation = useFlow(simulationMachine, {
    subject: () => entry,
    script: readScript(entry, props.queryString),
  });
  const simulated = useSimulatedHighlight(simulation);
  const kitChart = metaOf(entry.machine).chart;
  const panels: Record<Tool, ReactNode> = {
    simulate: <SimulatePanel simulation={simulation} />,
    paths: <PathsPanel subject={entry} simulation={simulation} />,
    live: live.panel,
    source: <SourcePanel entry={entry} />,
  };

  return (
    <Main>
      <title>{`${chart.id} · ${words.title} · ${kitMessages.product}`}</title>
      <Centre $gap={8}>
        <div>
          <Row $gap={12} $wrap>
            <PageTitle>{chart.id}</PageTitle>
            <Muted>{words.size(chart.states.length, chart.transitions.length)}</Muted>
            {kitChart && <Muted>{words.instanceOf(KIT_CHARTS[kitChart])}</Muted>}
          </Row>
          <Paragraph>{chart.root.description}</Paragraph>
        </div>
        <ChartView
          chart={chart}
          highlight={tool === 'live' ? live.highlight : simulated}
          tools={
            <IconButton
              label={isExpanded ? words.diagram.collapse : words.diagram.expand}
              icon={isExpanded ? <ArrowMinimize20Regular /> : <ArrowMaximize20Regular />}
              onClick={props.toggleExpanded}
            />
          }
        />
      </Centre>
      {!isExpanded && (
        <Tools $isWide={tool === 'source'}>
          <Tabs labels={words.tabs} chosen={tool} choose={props.chooseTool} />
          <Stack $gap={16} role="tabpanel" aria-label={words.tabs[tool]} tabIndex={0}>
            {panels[tool]}
          </Stack>
        </Tools>
      )}
    </Main>
  );
}

function useSimulatedHighlight(simulation: SimulationActor): Highlight {
  const { steps, position } = useSelector(simulation, ({ context }) => context);
  return useMemo(
    () => ({
      paths: activePaths(steps[position]?.snapshot.value),
      transitionIds: transitionsTaken(steps, position),
    }),
    [steps, position],
  );
}
