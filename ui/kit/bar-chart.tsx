import { tokens } from '@fluentui/react-components';
import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { VictoryAxis, VictoryBar, VictoryChart, VictoryContainer } from 'victory';
import { formatNumber } from './format';
import { TextLink } from './layout';

/** The room that one label on the time axis needs, and that a bar needs to show its count. */
const [TICK_WIDTH, COUNT_WIDTH] = [56, 22];
const PADDING = { top: 20, right: 4, bottom: 28, left: 40 };
const LABEL = { fill: tokens.colorNeutralForeground3, fontFamily: 'inherit', fontSize: 11 };

const Frame = styled.div`
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: hidden;
`;

/** Real links lie over the bars, so that each can be reached by keyboard and by a screen reader. */
const Links = styled.div`
  position: absolute;
  inset: 0 ${PADDING.right}px ${PADDING.bottom}px ${PADDING.left}px;
  display: flex;

  a {
    flex: 1;
    border-radius: ${tokens.borderRadiusMedium};
  }

  a:hover {
    background: ${tokens.colorBrandStroke1};
    opacity: 0.12;
  }
`;

export interface ChartBar {
  label: string;
  value: number;
  description: string;
  link: string;
}

/** It fills the height that a flex column leaves it. */
export function BarChart({ bars }: { bars: ChartBar[] }): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  const slot = (width - PADDING.left) / bars.length;
  const tickEvery = Math.ceil(TICK_WIDTH / slot);
  const highest = Math.max(4, ...bars.map(({ value }) => value));
  return (
    <Frame ref={frame}>
      {width > 0 && (
        <div aria-hidden style={{ position: 'absolute' }}>
          <VictoryChart
            width={width}
            height={height}
            padding={PADDING}
            domain={{ x: [0.5, bars.length + 0.5], y: [0, highest] }}
            containerComponent={<VictoryContainer responsive={false} />}
          >
            <VictoryAxis
              dependentAxis
              tickCount={4}
              tickFormat={(tick: number) => (Number.isInteger(tick) ? formatNumber(tick) : '')}
              style={{
                axis: { stroke: 'none' },
                grid: { stroke: tokens.colorNeutralStroke2 },
                tickLabels: LABEL,
              }}
            />
            <VictoryAxis
              tickValues={bars.map((_, index) => index + 1)}
              tickFormat={bars.map(({ label }, index) => (index % tickEvery === 0 ? label : ''))}
              style={{
                axis: { stroke: tokens.colorNeutralStroke1 },
                tickLabels: { ...LABEL, padding: 8 },
              }}
            />
            <VictoryBar
              data={bars.map(({ value }, index) => ({ x: index + 1, y: value }))}
              labels={bars.map(({ value }) =>
                value > 0 && slot >= COUNT_WIDTH ? formatNumber(value) : '',
              )}
              barWidth={slot * 0.6}
              cornerRadius={{ top: 3 }}
              style={{ data: { fill: tokens.colorBrandStroke1 }, labels: { ...LABEL, padding: 4 } }}
            />
          </VictoryChart>
        </div>
      )}
      <Links>
        {bars.map(({ link, description }) => (
          <TextLink key={link} href={link} aria-label={description} title={description} />
        ))}
      </Links>
    </Frame>
  );
}
