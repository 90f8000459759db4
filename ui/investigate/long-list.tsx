import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { HAIRLINE, PlainList } from '../kit/layout';

const ITEM_HEIGHT = 50;

const Scroller = styled.div`
  min-height: 0;
  max-height: 520px;
  overflow-y: auto;

  ul {
    position: relative;
  }

  li {
    position: absolute;
    inset-inline: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    box-sizing: border-box;
    height: ${ITEM_HEIGHT}px;
    border-bottom: ${HAIRLINE};
    font-size: 13px;
    white-space: nowrap;
  }
`;

interface LongListProps<Item> {
  label: string;
  items: readonly Item[];
  /** Two lines, with a link among them. */
  children: (item: Item) => ReactNode;
}

/** Draws only the items in view, so it can hold thousands. */
export function LongList<Item>({ label, items, children }: LongListProps<Item>): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ITEM_HEIGHT,
    overscan: 10,
  });
  return (
    <Scroller ref={scroller}>
      <PlainList aria-label={label} style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => (
          <li
            key={index}
            style={{ top: start }}
            aria-setsize={items.length}
            aria-posinset={index + 1}
          >
            {children(items[index] as Item)}
          </li>
        ))}
      </PlainList>
    </Scroller>
  );
}
