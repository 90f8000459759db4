import type { ResponseOf } from '../../api/kit/route';
import {
  createNotificationRule,
  deleteNotificationRule,
  listNotificationRules,
  MAX_RULE_NAME_LENGTH,
  searchNotificationHistory,
  updateNotificationRule,
  type NotificationRule,
} from '../../api/notifications/rules';
import type { Change } from '../kit/confirm.machine';
import { checkText, createForm, splitList } from '../kit/form.machine';
import { createResource } from '../kit/resource.machine';
import { toSearchBody, untimedDefinition } from '../kit/search-definition';
import type { SearchPage } from '../kit/search-page';
import { createSearch } from '../kit/search.machine';

export const RULES_PATH = '/settings/notifications';

export interface RuleValues extends Omit<
  NotificationRule,
  'id' | 'emails' | 'created_by' | 'create_time' | 'update_time'
> {
  /** Without it, a new rule. */
  id?: number;
  /** Separated by commas. */
  emails: string;
}

export const BLANK_RULE: RuleValues = {
  name: '',
  enabled: true,
  trigger: 'SEVERITY',
  minimum_severity: 7,
  watchlist_ids: [],
  policy_actions: ['DENY', 'TERMINATE'],
  emails: '',
  connector_ids: [],
  in_app: true,
};

export const ruleListMachine = createResource({
  id: 'notification-rules',
  description: "The organisation's notification rules.",
  topic: 'notifications',
  load: ({ api }, _params: undefined, signal) => api.call(listNotificationRules, { signal }),
});

export const ruleFormMachine = createForm<RuleValues, NotificationRule>({
  id: 'notification-rule-form',
  description: 'Creates or edits a notification rule.',
  validate: ({ name, trigger, watchlist_ids, policy_actions }) => ({
    name: checkText(name, MAX_RULE_NAME_LENGTH, true),
    watchlist_ids:
      trigger === 'WATCHLIST' && watchlist_ids.length === 0 ? { kind: 'required' } : undefined,
    policy_actions:
      trigger === 'POLICY_ACTION' && policy_actions.length === 0 ? { kind: 'required' } : undefined,
  }),
  submit({ api }, { id, ...values }) {
    const body = { ...values, emails: splitList(values.emails) };
    return id === undefined
      ? api.call(createNotificationRule, { body })
      : api.call(updateNotificationRule, { params: { rule_id: id }, body });
  },
  topics: () => ['notifications'],
});

export function ruleSwitch(rule: NotificationRule, enabled: boolean): Change {
  return {
    perform: (api) =>
      api.call(updateNotificationRule, {
        params: { rule_id: rule.id },
        body: { ...rule, enabled },
      }),
    topics: ['notifications'],
  };
}

export function ruleDeletion(rule_id: number): Change {
  return {
    perform: (api) => api.call(deleteNotificationRule, { params: { rule_id } }),
    topics: ['notifications'],
  };
}

export const historyPage: SearchPage = {
  path: `${RULES_PATH}/history`,
  pageSizeKey: 'notificationHistoryMaxRows',
  defaults: untimedDefinition('create_time', 'DESC'),
  sortFields: ['create_time', 'rule_name', 'alert_reason', 'channel', 'recipient', 'status'],
};

export const historySearchMachine = createSearch<ResponseOf<typeof searchNotificationHistory>>({
  id: 'notification-history',
  description: 'What the rules have sent, newest first.',
  page: historyPage,
  topic: 'notifications',
  loadRows: ({ api }, definition, signal) =>
    api.call(searchNotificationHistory, { body: toSearchBody(definition), signal }),
});

export const alertNotificationsMachine = createResource({
  id: 'alert-notifications',
  description: 'Who was told of one alert.',
  topic: 'notifications',
  load: ({ api }, alertId: string, signal) =>
    api.call(searchNotificationHistory, { body: { criteria: { alert_id: [alertId] } }, signal }),
});
