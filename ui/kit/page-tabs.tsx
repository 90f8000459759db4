import { tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Link, useLocation } from 'wouter';
import { HAIRLINE } from './layout';

const Bar = styled.nav`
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

  a:hover {
    border-color: ${tokens.colorNeutralStroke1};
  }

  a[aria-current='page'] {
    border-color: ${tokens.colorBrandStroke1};
    color: ${tokens.colorNeutralForeground1};
    font-weight: ${tokens.fontWeightSemibold};
  }
`;

interface PageTabsProps {
  label: string;
  /** Each tab's title, by its address. */
  titles: Record<string, string>;
}

/** Tabs that are pages, each with an address of its own. */
export function PageTabs({ label, titles }: PageTabsProps): ReactElement {
  const [current] = useLocation();
  return (
    <Bar aria-label={label}>
      {Object.entries(titles).map(([path, title]) => (
        <Link key={path} href={path} aria-current={path === current ? 'page' : undefined}>
          {title}
        </Link>
      ))}
    </Bar>
  );
}
