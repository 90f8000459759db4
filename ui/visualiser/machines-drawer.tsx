import { Button, tokens } from '@fluentui/react-components';
import {
  ArrowMaximize20Regular,
  ArrowMinimize20Regular,
  Dismiss20Regular,
  Open20Regular,
} from '@fluentui/react-icons';
import { useMemo, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { catalogue, findEntry } from '../../machines/catalogue';
import { describeChart } from '../../machines/visualiser/chart';
import { mostTellingActor } from '../../machines/visualiser/sections';
import { IconButton } from '../kit/buttons';
import { HAIRLINE, Heading, Row, Spacer } from '../kit/layout';
import { THIS_TAB } from './live-channel';
import { LoadingState } from '../kit/states';
import { ChartView } from './chart-view';
import { ActorTree, LiveTimeline } from './live-panel';
import { visualiserMessages } from './messages';
import { Group } from './simulate-panel';
import { useLive, useLiveHighlight } from './use-live';

const { drawer: words, live: liveWords } = visualiserMessages;

const Drawer = styled.aside<{ $isWide: boolean }>`
  display: flex;
  flex-direction: column;
  gap: 8px;
  box-sizing: border-box;
  width: 44vw;
  padding: 8px 12px;
  border-left: ${HAIRLINE};
  background: ${tokens.colorNeutralBackground1};
  ${({ $isWide }) => $isWide && 'position: fixed; inset: 48px 0 0; z-index: 100; width: auto;'}
`;

const Content = styled.div<{ $isWide: boolean }>`
  display: grid;
  flex: 1;
  grid-template: ${({ $isWide }) =>
    $isWide
      ? '"chart actors" 1fr "chart timeline" 1fr / 1fr 280px'
      : '"chart chart" 3fr "actors timeline" 1fr / 1fr 1fr'};
  gap: 12px;
  min-height: 0;

  > :first-child {
    grid-area: chart;
  }

  > [role='group'] {
    min-height: 0;
    overflow-y: auto;
  }
`;

export default function MachinesDrawer({ close }: { close: () => void }): ReactElement {
  const { live, frame } = useLive(THIS_TAB);
  const [chosenId, choose] = useState<string>();
  const [isWide, setWide] = useState(false);
  // The page's own machines start last, and belong at the top.
  const actors = frame?.actors.toReversed() ?? [];
  const followed = actors.find(({ id }) => id === chosenId) ?? mostTellingActor(actors, catalogue);
  const entry = findEntry(followed?.machineId);
  const chart = useMemo(() => entry && describeChart(entry.machine), [entry]);
  const highlight = useLiveHighlight(followed);

  return (
    <Drawer $isWide={isWide} aria-label={words.title}>
      <Row>
        <Heading>{words.title}</Heading>
        <Spacer />
        <Button
          as="a"
          size="small"
          icon={<Open20Regular />}
          href={`/machines/${chart?.id ?? ''}?tool=live`}
          target="_blank"
          rel="noopener"
        >
          {words.openFull}
        </Button>
        <IconButton
          label={isWide ? words.narrow : words.widen}
          icon={isWide ? <ArrowMinimize20Regular /> : <ArrowMaximize20Regular />}
          onClick={() => setWide(!isWide)}
        />
        <IconButton label={words.close} icon={<Dismiss20Regular />} onClick={close} />
      </Row>
      <Content $isWide={isWide}>
        {chart ? <ChartView chart={chart} highlight={highlight} /> : <LoadingState />}
        <Group title={liveWords.actors}>
          <ActorTree actors={actors} chosenId={followed?.id} choose={({ id }) => choose(id)} />
        </Group>
        <LiveTimeline live={live} />
      </Content>
    </Drawer>
  );
}
