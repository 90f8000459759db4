import type { ReactElement, ReactNode } from 'react';
import { createNotificationRule } from '../../api/notifications/rules';
import { BLANK_RULE, historyPage, RULES_PATH } from '../../machines/notifications/rules.machine';
import { DialogButton } from '../kit/dialog-button';
import { Page } from '../kit/page';
import { PageTabs } from '../kit/page-tabs';
import { notificationMessages as words } from './messages';
import { RuleDialog } from './rule-dialog';

const TABS = { [RULES_PATH]: words.tabs.rules, [historyPage.path]: words.tabs.history };

export function NotificationsFrame({ children }: { children: ReactNode }): ReactElement {
  const add = (
    <DialogButton
      requires={createNotificationRule.access}
      appearance="primary"
      dialog={(close) => <RuleDialog values={BLANK_RULE} close={close} />}
    >
      {words.rules.add}
    </DialogButton>
  );
  return (
    <Page title={words.title} actions={add}>
      <PageTabs label={words.title} titles={TABS} />
      {children}
    </Page>
  );
}
