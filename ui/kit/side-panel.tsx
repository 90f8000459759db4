import { tokens } from '@fluentui/react-components';
import {
  ArrowMaximize20Regular,
  ArrowMinimize20Regular,
  ChevronDown20Regular,
  ChevronUp20Regular,
  Dismiss20Regular,
} from '@fluentui/react-icons';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { IconButton } from './buttons';
import { Eyebrow, HAIRLINE, Row, Spacer, Stack, Surface } from './layout';
import { kitMessages } from './messages';
import { Tabs } from './tabs';
import { useFocusReturn } from './use-focus-return';

const { panel: words } = kitMessages;

const Frame = styled(Surface)<{ $isWide: boolean }>`
  display: flex;
  flex: none;
  flex-direction: column;
  width: ${({ $isWide }) => ($isWide ? '65%' : '440px')};
  overflow: hidden;
  outline: none;
  box-shadow: ${tokens.shadow4};
`;

const Top = styled(Row)`
  flex: none;
  height: 42px;
  padding: 0 6px 0 16px;
  border-bottom: ${HAIRLINE};
`;

export const PanelHeader = styled(Stack)`
  flex: none;
  padding: 14px 16px 4px;
`;

export const PanelFooter = styled(Row)`
  flex: none;
  padding: 10px 16px;
  border-top: ${HAIRLINE};

  &:empty {
    display: none;
  }
`;

const TabBar = styled.div`
  padding: 0 8px;
  border-bottom: ${HAIRLINE};
`;

const TabContent = styled(Stack)`
  flex: 1;
  min-height: 0;
  padding: 16px;
  overflow-y: auto;
`;

interface SidePanelProps {
  label: string;
  /** The rows on the page, in order, and the one that is open. */
  ids: readonly string[];
  openId: string;
  open: (id: string | undefined) => void;
  children: ReactNode;
}

export function SidePanel({ label, ids, openId, open, children }: SidePanelProps): ReactElement {
  const [isWide, setWide] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  const index = ids.indexOf(openId);
  const [previous, next] = [index > 0 ? ids[index - 1] : undefined, ids[index + 1]];

  useFocusReturn();
  useEffect(() => {
    // Its code may arrive after a dialog was opened, which would then be hidden from screen readers.
    const dialog = document.activeElement?.closest('[role=dialog]');
    if (!dialog || dialog.contains(frame.current)) frame.current?.focus();
  }, []);

  return (
    <Frame
      as="aside"
      ref={frame}
      tabIndex={-1}
      aria-label={label}
      $isWide={isWide}
      onKeyDown={({ key, target }) => {
        // A menu's keys bubble here through its portal.
        if (!(target instanceof Element) || !frame.current?.contains(target)) return;
        if (target.matches('input:not([type=checkbox]), textarea, select')) return;
        if (key === 'Escape') open(undefined);
        if (key === 'j' && next) open(next);
        if (key === 'k' && previous) open(previous);
      }}
    >
      <Top $gap={0}>
        <Eyebrow as="span">{label}</Eyebrow>
        <Spacer />
        <IconButton
          label={words.previous}
          icon={<ChevronUp20Regular />}
          disabled={!previous}
          onClick={() => open(previous)}
        />
        <IconButton
          label={words.next}
          icon={<ChevronDown20Regular />}
          disabled={!next}
          onClick={() => open(next)}
        />
        <IconButton
          label={isWide ? words.narrow : words.widen}
          icon={isWide ? <ArrowMinimize20Regular /> : <ArrowMaximize20Regular />}
          onClick={() => setWide(!isWide)}
        />
        <IconButton
          label={words.close}
          icon={<Dismiss20Regular />}
          onClick={() => open(undefined)}
        />
      </Top>
      {children}
    </Frame>
  );
}

/** For a panel without tabs. */
export function PanelBody({
  label,
  children,
}: {
  label: string;
  children: ReactNode;
}): ReactElement {
  return (
    <TabContent $gap={20} role="group" aria-label={label} tabIndex={0}>
      {children}
    </TabContent>
  );
}

/** Only the chosen tab is mounted, so the others load nothing. */
export function PanelTabs({ tabs }: { tabs: Record<string, ReactNode> }): ReactElement {
  const names = Object.keys(tabs);
  const [chosen, choose] = useState(names[0] ?? '');
  return (
    <>
      <TabBar>
        <Tabs
          labels={Object.fromEntries(names.map((name) => [name, name]))}
          chosen={chosen}
          choose={choose}
        />
      </TabBar>
      <TabContent $gap={20} role="tabpanel" aria-label={chosen} tabIndex={0}>
        {tabs[chosen]}
      </TabContent>
    </>
  );
}
