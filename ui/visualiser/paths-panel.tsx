import { Input } from '@fluentui/react-components';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useSelector } from '@xstate/react';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { describeValue } from '../../machines/visualiser/active-states';
import { generatePaths } from '../../machines/visualiser/paths';
import { scriptAddress, type Subject } from '../../machines/visualiser/stepping';
import { Muted, Stack } from '../kit/layout';
import { ListButton } from './list-button';
import { visualiserMessages } from './messages';
import { Transport, type SimulationActor } from './simulate-panel';
import { describeEvent } from './wording';

const { paths: words } = visualiserMessages;

const Scroller = styled.section`
  flex: 1;
  min-height: 0;
  margin: 0 -8px;
  overflow-y: auto;

  > div {
    position: relative;
  }

  button {
    position: absolute;
    padding-block: 6px;
  }
`;

interface PathsPanelProps {
  subject: Subject;
  simulation: SimulationActor;
}

export function PathsPanel({ subject, simulation }: PathsPanelProps): ReactElement {
  const { machine } = subject;
  const [filter, setFilter] = useState('');
  const playing = useSelector(simulation, ({ context }) =>
    scriptAddress(machine.id, context.script),
  );
  const paths = useMemo(
    () =>
      generatePaths(subject)
        .toSorted((a, b) => a.steps.length - b.steps.length)
        .map(({ expected, ...script }, index) => ({
          script,
          heading: words.heading(index + 1, describeValue(expected.at(-1)?.state.value)),
          text: [
            script.start,
            ...expected.slice(1).map(({ event }) => describeEvent(subject.machine, event)),
          ].join(' → '),
        })),
    [subject],
  );
  const shown = paths.filter(({ heading, text }) =>
    `${heading} ${text}`.toLowerCase().includes(filter.toLowerCase()),
  );

  const scroller = useRef<HTMLElement>(null);
  const virtualizer = useVirtualizer({
    count: shown.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => 72,
  });

  return (
    <>
      <Stack $gap={6}>
        <Transport simulation={simulation} />
        <Muted>{words.summary(paths.length)}</Muted>
        <Input
          size="small"
          type="search"
          aria-label={words.filter}
          placeholder={words.filter}
          value={filter}
          onChange={(_, { value }) => setFilter(value)}
        />
      </Stack>
      <Scroller ref={scroller} aria-label={words.label}>
        <div style={{ height: virtualizer.getTotalSize() }}>
          {virtualizer.getVirtualItems().map(({ index, start: top }) => {
            const path = shown[index];
            return (
              path && (
                <ListButton
                  key={path.heading}
                  ref={virtualizer.measureElement}
                  data-index={index}
                  style={{ top }}
                  aria-current={scriptAddress(machine.id, path.script) === playing}
                  onClick={() => simulation.send({ type: 'script.loaded', script: path.script })}
                >
                  <Stack $gap={0}>
                    {path.heading}
                    <Muted>{path.text}</Muted>
                  </Stack>
                </ListButton>
              )
            );
          })}
        </div>
      </Scroller>
    </>
  );
}
