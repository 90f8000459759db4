import { tokens } from '@fluentui/react-components';
import { Flowchart20Regular } from '@fluentui/react-icons';
import { useContext, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Link, useLocation } from 'wouter';
import { findMissingRight } from '../../api/kit/access';
import { AccessContext } from '../kit/access';
import { Eyebrow, HAIRLINE, Stack } from '../kit/layout';
import { Logo } from '../kit/logo';
import { shellMessages } from './messages';
import type { PageEntry } from './page-entry';
import { PAGES, VISUALISER_PATH } from './pages';

const Sidebar = styled.nav`
  display: flex;
  flex-direction: column;
  grid-row: 1 / -1;
  gap: 20px;
  padding: 12px 10px;
  overflow-y: auto;
  border-right: ${HAIRLINE};
  background: ${tokens.colorNeutralBackground1};

  > :first-child,
  ${Eyebrow} {
    padding: 0 10px 2px;
  }
`;

const Item = styled(Link)`
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 7px 10px;
  border-radius: ${tokens.borderRadiusLarge};
  color: ${tokens.colorNeutralForeground2};
  text-decoration: none;

  &:hover {
    background: ${tokens.colorSubtleBackgroundHover};
  }

  &[aria-current='page'] {
    background: ${tokens.colorBrandBackground2};
    color: ${tokens.colorBrandForeground2};
    font-weight: ${tokens.fontWeightSemibold};
  }
`;

const visualiser: Omit<PageEntry, 'View'> = {
  path: VISUALISER_PATH,
  title: shellMessages.pages.machines,
  group: 'learn',
  Icon: Flowchart20Regular,
  requires: {},
};

export function Navigation(): ReactElement {
  const { rights } = useContext(AccessContext);
  const [current] = useLocation();
  const open = [visualiser, ...PAGES].filter(({ requires }) => !findMissingRight(requires, rights));
  // A page that is not listed lights the nearest one above it that is.
  const currentPath = open
    .filter(({ group, path }) => group && `${current}/`.startsWith(`${path}/`))
    .map(({ path }) => path)
    .toSorted()
    .at(-1);
  const groups = Object.entries(shellMessages.groups)
    .map(([group, title]) => ({ title, pages: open.filter((page) => page.group === group) }))
    .filter(({ pages }) => pages.length > 0);

  return (
    <Sidebar aria-label={shellMessages.navigation}>
      <Logo />
      {groups.map(({ title, pages }) => (
        <Stack key={title} $gap={2} role="group" aria-label={title}>
          <Eyebrow as="span" aria-hidden>
            {title}
          </Eyebrow>
          {pages.map(({ path, title: name, Icon }) => (
            <Item key={path} href={path} aria-current={path === currentPath ? 'page' : undefined}>
              {Icon && <Icon />}
              {name}
            </Item>
          ))}
        </Stack>
      ))}
    </Sidebar>
  );
}
