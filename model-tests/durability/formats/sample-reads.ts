// How to read back what the sample stores. `~` stands for the main organisation.
import type { Maker } from './maker';

const EVER = { start: '2020-01-01T00:00:00Z', end: '2031-01-01T00:00:00Z' };

const LISTS = [
  '/access/v2/~/grants',
  '/access/v2/~/roles/psc:role:{org}:HELP_DESK/permissions/list',
  '/appservices/v5/~',
  '/appservices/v5/~/company-codes',
  '/appservices/v5/~/kits/published',
  '/appservices/v6/~/users',
  '/asset_groups/v1/~/groups',
  '/compliance/assessment/api/v1/~/bundles/updates',
  '/compliance/assessment/api/v1/~/settings',
  '/device_control/v3/~/blocks',
  '/entitlements/v1/~/entitlements',
  '/entitlements/v1/~/executions',
  '/jobs/v1/~/jobs',
  '/parapet/v1/~/imports',
  '/policyservice/v1/~/policies/4',
  '/policyservice/v1/~/policies/summary',
  '/rules/notifications/v1/{org}/rules',
  '/threathunter/feedmgr/v2/~/feeds',
  '/threathunter/watchlistmgr/v3/~/watchlists',
];

const SEARCHES = [
  '/applianceservice/v1/~/appliances/overview',
  '/appservices/v5/~/connectors/find',
  '/appservices/v5/~/sensor-actions',
  '/appservices/v6/~/devices/_search',
  '/appservices/v6/~/reputations/overrides/_search',
  '/compliance/assessment/api/v1/~/benchmark_sets/_search',
  '/device_control/v3/~/approvals/_search',
  '/device_control/v3/~/devices/_search',
  '/lcm/view/v1/~/compute_resources/_search',
  '/policyservice/v1/~/rule_groups/_search',
  '/public-cloud/account-management/v1/~/accounts/_search',
];

/** Too many to keep each answer: these give the first few, and the count of all. */
const LONG_SEARCHES = [
  '/api/alerts/v7/~/alerts/_search',
  '/api/investigate/v2/~/auth_events/search_jobs',
  '/api/investigate/v2/~/observations/search_jobs',
  '/api/investigate/v2/~/processes/search_jobs',
  '/audit_log/v1/~/logs/_search',
  '/rules/notifications/v1/{org}/notifications/history',
];

export function readSample(admin: Maker, provider: Maker): void {
  for (const path of LISTS) admin.read(path);
  for (const path of SEARCHES) admin.read(path, {});
  for (const path of LONG_SEARCHES) admin.read(path, { query: '*', time_range: EVER, rows: 5 });
  admin.read('/api/alerts/v7/~/alerts/_facet', {
    time_range: EVER,
    terms: { fields: ['id', 'type', 'severity', 'workflow_status', 'tags'], rows: 100 },
  });
  admin.read(
    '/vulnerability/assessment/api/v1/~/devices/vulnerabilities/_search?vulnerabilityVisibility=DISMISSED',
    {},
  );
  provider.read('/alert-suppression/view/v1/private/rules/_search', {});
  provider.read('/customer_service/v1/private/mdr/customers/_search', {});
  provider.read('/mdr/threathuntingview/v1/private/threathunts/_search', {});
}
