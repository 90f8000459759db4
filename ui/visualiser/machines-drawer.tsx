import { Button, tokens } from '@fluentui/react-components';
import { Dismiss20Regular, Open20Regular } from '@fluentui/react-icons';
import { useMemo, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { catalogue, findEntry } from '../../machines/catalogue';
import { describeChart } from '../../machines/visualiser/chart';
import { mostTellingActor } from '../../machines/visualiser/sections';
import { IconButton } from '../kit/buttons';
import { HAIRLINE, Heading, Row, Spacer } from '../kit/layout';
import { THIS_TAB } from './live-channel';
import { ChartView } from './chart-view';
import { ActorTree, LiveTimeline } from './live-panel';
import { visualiserMessages } from './messages';
import { Group } from './simulate-panel';
import { useLive, useLiveHighlight } from './use-live';

const { drawer: words, live: liveWords } = visualiserMessages;

const Drawer = styled.aside`
  display: flex;
  flex-direction: column;
  gap: 8px;
  box-sizing: border-box;
  width: 40vw;
  padding: 8px 12px;
  border-left: ${HAIRLINE};
  background: ${tokens.colorNeutralBackground1};
`;

const Lists = styled.div`
  display: grid;
  grid-template: minmax(0, 1fr) / 1fr 1fr;
  gap: 12px;
  height: 32%;

  > * {
    overflow-y: auto;
  }
`;

export default function MachinesDrawer({ close }: { close: () => void }): ReactElement {
  const { live, frame } = useLive(THIS_TAB);
  const [chosenId, choose] = useState<string>();
  const actors = frame?.actors ?? [];
  const followed = actors.find(({ id }) => id === chosenId) ?? mostTellingActor(actors, catalogue);
  const entry = findEntry(followed?.machineId);
  const chart = useMemo(() => entry && describeChart(entry.machine), [entry]);
  const highlight = useLiveHighlight(followed);

  return (
    <Drawer aria-label={words.title}>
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
        <IconButton label={words.close} icon={<Dismiss20Regular />} onClick={close} />
      </Row>
      {chart && <ChartView chart={chart} highlight={highlight} />}
      <Lists>
        <Group title={liveWords.actors}>
          <ActorTree actors={actors} chosenId={followed?.id} choose={({ id }) => choose(id)} />
        </Group>
        <LiveTimeline live={live} />
      </Lists>
    </Drawer>
  );
}
