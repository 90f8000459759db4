import { tokens } from '@fluentui/react-components';
import { DocumentSearch24Regular } from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { listFeeds } from '../../api/watchlists/feeds';
import {
  ATTACK_PATH,
  feedReportsPage,
  FEEDS_PATH,
  WATCHLISTS_PATH,
} from '../../machines/watchlists/pages';
import { useCan } from '../kit/access';
import { LinkButton } from '../kit/buttons';
import { HAIRLINE, Surface } from '../kit/layout';
import { Page } from '../kit/page';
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

const Sections = styled.nav`
  display: flex;
  flex: none;
  gap: 20px;
  border-bottom: ${HAIRLINE};

  a {
    margin-bottom: -1px;
    padding: 4px 2px 8px;
    border-bottom: 2px solid transparent;
    color: ${tokens.colorNeutralForeground2};
    text-decoration: none;
  }

  a[aria-current] {
    border-color: ${tokens.colorBrandStroke1};
    color: ${tokens.colorNeutralForeground1};
    font-weight: ${tokens.fontWeightSemibold};
  }
`;

export const TableCard = styled(Surface)`
  padding: 4px 12px;

  td {
    vertical-align: middle;
  }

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
      <Sections aria-label={words.label}>
        {offered.map((name) => (
          <Link
            key={name}
            href={SECTION_PATHS[name]}
            aria-current={name === section ? 'page' : undefined}
          >
            {words[name]}
          </Link>
        ))}
      </Sections>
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
