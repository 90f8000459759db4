import type { ReactElement, ReactNode } from 'react';
import { Notice } from '../kit/notice';
import { Page } from '../kit/page';
import { PageTabs } from '../kit/page-tabs';
import { useSession } from '../session/use-session';
import { securityMessages as words } from './messages';

export function SecurityFrame({ children }: { children: ReactNode }): ReactElement {
  return (
    <Page title={words.title}>
      <PageTabs label={words.title} titles={words.tabs} />
      {useSession().currentOrgSimulated && <Notice tone="info">{words.sample}</Notice>}
      {children}
    </Page>
  );
}
