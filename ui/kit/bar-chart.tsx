import { tokens } from '@fluentui/react-components';
import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { VictoryAxis, VictoryBar, VictoryChart, VictoryContainer } from 'victory';
import { formatNumber } from './format';
import { TextLink } from './layout';

const HEIGHT = 240;
const PADDING = { top: 20, right: 4, bottom: 28, left: 40 };
const LABEL = { fill: tokens.colorNeutralForeground3, fontFamily: 'inherit', fontSize: 11 };

const Frame = styled.div`
  position: relative;
  height: ${HEIGHT}px;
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

export function BarChart({ bars }: { bars: ChartBar[] }): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setWidth(frame.current?.clientWidth ?? 0));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  const highest = Math.max(4, ...bars.map(({ value }) => value));
  return (
    <Frame ref={frame}>
      {width > 0 && (
        <div aria-hidden>
          <VictoryChart
            width={width}
            height={HEIGHT}
            padding={PADDING}
            domain={{ x: [0.5, bars.length + 0.5], y: [0, highest] }}
            containerComponent={<VictoryContainer responsive={false} />}
          >
            <VictoryAxis
              dependentAxis
              tickCount={4}
              style={{
                axis: { stroke: 'none' },
                grid: { stroke: tokens.colorNeutralStroke2 },
                tickLabels: LABEL,
              }}
            />
            <VictoryAxis
              tickValues={bars.map((_, index) => index + 1)}
              tickFormat={bars.map(({ label }) => label)}
              style={{
                axis: { stroke: tokens.colorNeutralStroke1 },
                tickLabels: { ...LABEL, padding: 8 },
              }}
            />
            <VictoryBar
              data={bars.map(({ value }, index) => ({ x: index + 1, y: value }))}
              labels={bars.map(({ value }) => (value > 0 ? formatNumber(value) : ''))}
              barWidth={((width - PADDING.left) / bars.length) * 0.6}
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
