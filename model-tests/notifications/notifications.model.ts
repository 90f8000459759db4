import { listAppNotifications } from '../../api/notifications/app-notifications';
import {
  createNotificationRule,
  listNotificationRules,
  searchNotificationHistory,
} from '../../api/notifications/rules';
import { bellMachine } from '../../machines/notifications/bell.machine';
import * as rules from '../../machines/notifications/rules.machine';
import { formModel } from '../kit/charts/form';
import { resourceModel } from '../kit/charts/resource';
import { searchModel } from '../kit/charts/search';
import { watchModel } from '../kit/charts/watch';

const reloadsOn = 'notifications';

export const models = [
  watchModel(bellMachine, { route: listAppNotifications, reloadsOn, intervalMs: 60_000 }),
  resourceModel(rules.ruleListMachine, { route: listNotificationRules, reloadsOn }),
  resourceModel(rules.alertNotificationsMachine, {
    route: searchNotificationHistory,
    sends: { body: { criteria: { alert_id: ['alert-1'] } } },
    reloadsOn,
  }),
  formModel<rules.RuleValues>(rules.ruleFormMachine, {
    route: createNotificationRule,
    bodyFor: ({ trigger }) => ({ trigger, emails: ['soc@example.com', 'lead@example.com'] }),
    changes: [reloadsOn],
    problemsOf: ({ trigger }) =>
      trigger === 'WATCHLIST' ? { watchlist_ids: { kind: 'required' } } : undefined,
  }),
  searchModel(rules.historySearchMachine, {
    page: rules.historyPage,
    reloadsOn,
    rows: {
      route: searchNotificationHistory,
      bodyFor: ({ query, fromRow }) => ({ query, start: fromRow, rows: 50 }),
    },
  }),
];
