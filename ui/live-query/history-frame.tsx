import type { ReactElement, ReactNode } from 'react';
import { HISTORY_PATH, SCHEDULED_PATH } from '../../machines/live-query/pages';
import { Page } from '../kit/page';
import { PageTabs } from '../kit/page-tabs';
import { CreateQuery } from './create-query';
import { queryMessages as words } from './messages';

export function HistoryFrame({ children }: { children: ReactNode }): ReactElement {
  return (
    <Page title={words.title} subtitle={words.subtitle} actions={<CreateQuery />}>
      <PageTabs
        label={words.title}
        titles={{ [HISTORY_PATH]: words.tabs.runs, [SCHEDULED_PATH]: words.tabs.scheduled }}
      />
      {children}
    </Page>
  );
}
