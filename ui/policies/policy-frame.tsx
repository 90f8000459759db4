import type { ReactElement, ReactNode } from 'react';
import {
  COMPARISON_PATH,
  POLICIES_PATH,
  RAPID_CONFIGS_PATH,
  RULE_GROUPS_PATH,
} from '../../machines/policies/links';
import { Page } from '../kit/page';
import { PageTabs } from '../kit/page-tabs';
import { adminMessages as words } from './admin-messages';

const TITLES = {
  [POLICIES_PATH]: words.tabs.policies,
  [COMPARISON_PATH]: words.tabs.compare,
  [RAPID_CONFIGS_PATH]: words.tabs.rapidConfigs,
  [RULE_GROUPS_PATH]: words.tabs.ruleGroups,
};

export function PolicyFrame({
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
