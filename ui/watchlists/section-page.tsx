import { DocumentSearch24Regular } from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { listFeeds } from '../../api/watchlists/feeds';
import {
  ATTACK_PATH,
  feedReportsPage,
  FEEDS_PATH,
  WATCHLISTS_PATH,
} from '../../machines/watchlists/pages';
import { useCan } from '../kit/access';
import { LinkButton } from '../kit/buttons';
import { Muted, Stack, Surface, TextLink } from '../kit/layout';
import { Page } from '../kit/page';
import { PageTabs } from '../kit/page-tabs';
import { EmptyState } from '../kit/states';
import { pageMessages } from './page-messages';

const { sections: words } = pageMessages;

const SECTION_PATHS = {
  watchlists: WATCHLISTS_PATH,
  feeds: FEEDS_PATH,
  reports: feedReportsPage.path,
  attack: ATTACK_PATH,
};
type Section = keyof typeof SECTION_PATHS;

export const TableCard = styled(Surface)`
  padding: 4px 12px;

  tbody tr:last-child td {
    border-bottom: none;
  }
`;

interface SectionPageProps {
  section: Section;
  subtitle?: string;
  actions?: ReactNode;
  children: ReactNode;
}

/** One of the area's four top pages, with the links between them. */
export function SectionPage({ section, children, ...header }: SectionPageProps): ReactElement {
  const canReadFeeds = useCan(listFeeds.access);
  const offered: Section[] = canReadFeeds
    ? ['watchlists', 'feeds', 'reports', 'attack']
    : ['watchlists', 'attack'];
  return (
    <Page title={words[section]} {...header}>
      <PageTabs
        label={words.label}
        titles={Object.fromEntries(offered.map((name) => [SECTION_PATHS[name], words[name]]))}
      />
      {children}
    </Page>
  );
}

/** For the page of a watchlist or a feed that does not exist. */
export function MissingPage({ kind }: { kind: 'watchlist' | 'feeds' }): ReactElement {
  const { notFound, notFoundDetail, toList } = pageMessages[kind];
  return (
    <Page title={notFound}>
      <EmptyState icon={<DocumentSearch24Regular />} title={notFoundDetail}>
        <LinkButton to={kind === 'feeds' ? FEEDS_PATH : WATCHLISTS_PATH}>{toList}</LinkButton>
      </EmptyState>
    </Page>
  );
}

/** The first cell of a row: a name that leads to its page, over what it is for. */
export function NameCell({
  name,
  path,
  detail,
}: {
  name: string;
  path: string;
  detail: string;
}): ReactElement {
  return (
    <Stack $gap={0}>
      <TextLink href={path}>{name}</TextLink>
      <Muted>{detail}</Muted>
    </Stack>
  );
}
