import type { ReactElement, ReactNode } from 'react';
import {
  DELETED_FILES_PATH,
  MALWARE_PATH,
  REPUTATION_PATH,
  SCOPED_OVERRIDES_PATH,
} from '../../machines/reputation/links';
import { Page } from '../kit/page';
import { PageTabs } from '../kit/page-tabs';
import { reputationMessages as words } from './messages';

const TITLES = {
  [REPUTATION_PATH]: words.tabs.lists,
  [SCOPED_OVERRIDES_PATH]: words.tabs.overrides,
  [MALWARE_PATH]: words.tabs.malware,
  [DELETED_FILES_PATH]: words.tabs.deleted,
};

export function ReputationFrame({
  actions,
  children,
}: {
  actions?: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <Page title={words.title} actions={actions}>
      <PageTabs label={words.sections} titles={TITLES} />
      {children}
    </Page>
  );
}
