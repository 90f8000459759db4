import {
  emptyPageOf,
  formSamples,
  resourceSamples,
  searchSamples,
  watchSamples,
} from '../kit/chart-samples';
import { entriesFrom, type CatalogueEntry } from '../kit/samples';
import { bellMachine } from './bell.machine';
import * as rules from './rules.machine';

const ruleSamples = formSamples<rules.RuleValues>({
  valid: {
    ...rules.BLANK_RULE,
    name: 'Critical alerts',
    emails: 'soc@example.com; lead@example.com',
  },
  breaking: { trigger: 'WATCHLIST' },
  mending: { trigger: 'POLICY_ACTION' },
});

export const notificationsCatalogue: CatalogueEntry[] = [
  ...entriesFrom('notifications/bell.machine.ts', [
    [bellMachine, watchSamples(1, { results: [] })],
  ]),
  ...entriesFrom('notifications/rules.machine.ts', [
    [rules.ruleListMachine, resourceSamples(undefined, { results: [] })],
    [rules.ruleFormMachine, ruleSamples],
    [
      rules.historySearchMachine,
      searchSamples(rules.historyPage, emptyPageOf, { hasFacets: false }),
    ],
    [rules.alertNotificationsMachine, resourceSamples('alert-1', { results: [] })],
  ]),
];
