import { tokens } from '@fluentui/react-components';
import { useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { TimeBucket } from '../../api/investigate/search-jobs';
import type { TimeSelection } from '../../machines/kit/search-definition';
import { formatDateTime } from '../kit/format';
import { Muted, Row, Surface } from '../kit/layout';
import { investigateMessages } from './messages';

const { histogram: words } = investigateMessages;

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Its height never changes, so the rows do not move when the counts arrive. */
const Frame = styled(Surface)`
  flex: none;
  box-sizing: border-box;
  height: 76px;
  padding: 8px 14px 0;

  ${Row} {
    justify-content: space-between;
    line-height: 22px;
    white-space: nowrap;
  }
`;

const Bars = styled.div`
  display: flex;
  height: 44px;
  border-bottom: 1px solid ${tokens.colorNeutralStroke1};
  cursor: col-resize;
  touch-action: none;
  user-select: none;

  > span {
    display: flex;
    flex: 1;
    align-items: flex-end;
    justify-content: center;
  }

  > span[data-brushed='true'] {
    background: ${tokens.colorBrandBackground2Pressed};
  }

  > span::after {
    content: '';
    width: min(100% - 2px, 48px);
    height: var(--height);
    border-radius: 2px 2px 0 0;
    background: ${tokens.colorBrandStroke1};
  }
`;

interface Brush {
  anchor: number;
  head: number;
  isHeld?: boolean;
}

interface HistogramProps {
  buckets: TimeBucket[] | undefined;
  choose: (time: TimeSelection) => void;
}

export function Histogram({ buckets = [], choose }: HistogramProps): ReactElement {
  const [brush, setBrush] = useState<Brush>();
  const [first, last] = [buckets[0], buckets.at(-1)];
  if (!first || !last) return <Frame />;

  const within = (index: number): number => Math.min(Math.max(index, 0), buckets.length - 1);
  const covered = brush
    ? buckets.slice(Math.min(brush.anchor, brush.head), Math.max(brush.anchor, brush.head) + 1)
    : [];
  const [startTime, endTime] = [covered[0]?.start, covered.at(-1)?.end];
  const total = covered.reduce((sum, bucket) => sum + bucket.total, 0);
  const reading = startTime && endTime ? words.bar(startTime, endTime, total) : words.hint;
  const highest = Math.max(...buckets.map((bucket) => bucket.total), 1);

  function apply(): void {
    setBrush(undefined);
    if (startTime && endTime) choose({ startTime, endTime });
  }

  function indexAt({ currentTarget, clientX }: PointerEvent): number {
    const { left, width } = currentTarget.getBoundingClientRect();
    return within(Math.floor(((clientX - left) / width) * buckets.length));
  }

  function onKeyDown({ key, shiftKey }: KeyboardEvent): void {
    if (key === 'Enter') apply();
    const step = STEPS[key];
    if (!step) return;
    const head = within((brush?.head ?? buckets.length) + step);
    setBrush({ anchor: shiftKey ? (brush?.anchor ?? head) : head, head });
  }

  return (
    <Frame>
      <Bars
        role="slider"
        tabIndex={0}
        aria-label={`${words.label}. ${words.keys}`}
        aria-valuemin={0}
        aria-valuemax={buckets.length - 1}
        aria-valuenow={brush?.head ?? buckets.length - 1}
        aria-valuetext={reading}
        onKeyDown={onKeyDown}
        onPointerDown={(event) => {
          if (event.button !== 0) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          setBrush({ anchor: indexAt(event), head: indexAt(event), isHeld: true });
        }}
        onPointerMove={(event) => {
          const head = indexAt(event);
          setBrush(brush?.isHeld ? { ...brush, head } : { anchor: head, head });
        }}
        onPointerUp={() => brush?.isHeld && apply()}
        onPointerLeave={() => setBrush(undefined)}
        onBlur={() => setBrush(undefined)}
      >
        {buckets.map((bucket) => {
          const size = {
            width: 0,
            '--height': bucket.total && `max(2px, ${(bucket.total / highest) * 100}%)`,
          };
          return <span key={bucket.start} data-brushed={covered.includes(bucket)} style={size} />;
        })}
      </Bars>
      <Row>
        <Muted>{formatDateTime(first.start)}</Muted>
        <Muted>{reading}</Muted>
        <Muted>{formatDateTime(last.end)}</Muted>
      </Row>
    </Frame>
  );
}
