import { tokens } from '@fluentui/react-components';
import { ChevronDown12Regular, ChevronRight12Regular } from '@fluentui/react-icons';
import { useContext, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Link, useLocation } from 'wouter';
import { findMissingRight } from '../../api/kit/access';
import { AccessContext } from '../kit/access';
import { Eyebrow, HAIRLINE, Stack } from '../kit/layout';
import { Logo } from '../kit/logo';
import { shellMessages } from './messages';
import type { ListedPage } from './page-entry';
import { PAGES, VISUALISER } from './pages';

const Sidebar = styled.nav`
  display: flex;
  flex-direction: column;
  grid-row: 1 / -1;
  gap: 10px;
  padding: 12px 6px;
  overflow-y: auto;
  border-right: ${HAIRLINE};
  background: ${tokens.colorNeutralBackground1};

  > :first-child {
    padding: 0 10px 8px;
  }
`;

const GroupTitle = styled(Eyebrow)`
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding: 4px 10px;
  border: 0;
  border-radius: ${tokens.borderRadiusLarge};
  background: none;
  font-family: inherit;
  cursor: pointer;

  &:hover {
    background: ${tokens.colorSubtleBackgroundHover};
  }
`;

const Item = styled(Link)`
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 5px 2px 5px 10px;
  border-radius: ${tokens.borderRadiusLarge};
  color: ${tokens.colorNeutralForeground2};
  text-decoration: none;
  white-space: nowrap;

  svg {
    flex: none;
  }

  &:hover {
    background: ${tokens.colorSubtleBackgroundHover};
  }

  &[aria-current='page'] {
    background: ${tokens.colorBrandBackground2};
    color: ${tokens.colorBrandForeground2};
  }
`;

/** Long, and seldom needed in daily work. */
const FOLDED_AT_FIRST = new Set<string>(['inventory', 'settings']);

export function Navigation(): ReactElement {
  const { rights } = useContext(AccessContext);
  const [current] = useLocation();
  const open = [VISUALISER, ...PAGES].filter(({ requires }) => !findMissingRight(requires, rights));
  // A page that is not listed lights the nearest one above it that is.
  const isBeneath = (path: string): boolean => `${current}/`.startsWith(`${path}/`);
  const currentPath = open
    .filter(
      ({ group, path, alsoCovers }) => group && (isBeneath(path) || alsoCovers?.some(isBeneath)),
    )
    .map(({ path }) => path)
    .toSorted()
    .at(-1);
  const groups = Object.entries(shellMessages.groups)
    .map(([group, title]) => ({ group, title, pages: open.filter((page) => page.group === group) }))
    .filter(({ pages }) => pages.length > 0);

  return (
    <Sidebar data-tip="navigation" aria-label={shellMessages.navigation}>
      <Logo />
      {groups.map((group) => (
        <Group key={group.group} {...group} currentPath={currentPath} />
      ))}
    </Sidebar>
  );
}

interface GroupProps {
  group: string;
  title: string;
  pages: ListedPage[];
  currentPath: string | undefined;
}

function Group({ group, title, pages, currentPath }: GroupProps): ReactElement {
  const [chosen, choose] = useState<boolean>();
  const isOpen =
    chosen ?? (!FOLDED_AT_FIRST.has(group) || pages.some(({ path }) => path === currentPath));
  return (
    <Stack $gap={2} role="group" aria-label={title}>
      <GroupTitle as="button" type="button" aria-expanded={isOpen} onClick={() => choose(!isOpen)}>
        {title}
        {isOpen ? <ChevronDown12Regular /> : <ChevronRight12Regular />}
      </GroupTitle>
      {isOpen &&
        pages.map(({ path, title: name, Icon }) => (
          <Item
            key={path}
            href={path}
            {...(path === currentPath && { 'aria-current': 'page', ref: reveal })}
          >
            {Icon && <Icon />}
            {name}
          </Item>
        ))}
    </Stack>
  );
}

/** `scrollIntoView` would also move the place that Tab starts from. */
function reveal(item: HTMLElement | null): void {
  const sidebar = item?.closest('nav');
  if (!item || !sidebar) return;
  const { top, bottom } = item.getBoundingClientRect();
  if (top < 0 || bottom > sidebar.clientHeight) sidebar.scrollTop += top - sidebar.clientHeight / 2;
}
