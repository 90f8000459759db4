// The whole route table. Only the server imports it: a page takes its routes from their own files.
import * as grants from './access/grants';
import * as ownOrganisations from './access/organisations';
import * as outbox from './access/outbox';
import * as roles from './access/roles';
import * as users from './access/users';
import * as alerts from './alerts/alerts';
import * as firewallHits from './alerts/firewall-hits';
import * as alertGroups from './alerts/groups';
import * as alertNotes from './alerts/notes';
import * as threats from './alerts/threats';
import * as workflow from './alerts/workflow';
import * as groupCriteria from './asset-groups/criteria';
import * as groups from './asset-groups/groups';
import * as groupMembers from './asset-groups/members';
import * as auditLogs from './audit/logs';
import * as binaries from './binaries/binaries';
import * as binaryDownloads from './binaries/downloads';
import * as sandbox from './binaries/sandbox';
import * as benchmarkSets from './compliance/benchmark-sets';
import * as benchmarkBundles from './compliance/bundles';
import * as complianceResults from './compliance/results';
import * as benchmarkRules from './compliance/rules';
import * as complianceSettings from './compliance/settings';
import * as apiKeys from './connectors/api-keys';
import * as appliances from './connectors/appliances';
import * as dashboardReference from './dashboard/reference';
import * as usbApprovals from './device-control/approvals';
import * as usbBlocks from './device-control/blocks';
import * as usbDevices from './device-control/usb-devices';
import * as entitlements from './entitlements/entitlements';
import * as executions from './entitlements/executions';
import * as features from './entitlements/features';
import * as imports from './imports/imports';
import * as sourceRecords from './imports/source-records';
import * as computeResources from './inventory/compute-resources';
import * as containers from './inventory/containers';
import * as deviceActions from './inventory/device-actions';
import * as devices from './inventory/devices';
import * as deviceProfile from './inventory/profile';
import { investigateResources } from './investigate/resources';
import * as eventExport from './jobs/event-export';
import * as jobs from './jobs/jobs';
import { isRoute, type Route } from './kit/route';
import * as labControls from './lab/controls';
import * as faults from './lab/faults';
import * as fixtures from './lab/fixtures';
import * as requestLog from './lab/request-log';
import * as scenarios from './lab/scenarios';
import * as snapshots from './lab/snapshots';
import * as queryReference from './live-query/reference';
import * as queryResults from './live-query/results';
import * as queryRuns from './live-query/runs';
import * as queryTemplates from './live-query/templates';
import * as liveCommands from './live-response/commands';
import * as liveErrorCodes from './live-response/error-codes';
import * as liveFiles from './live-response/files';
import * as liveSessions from './live-response/sessions';
import * as managedContext from './mdr/context';
import * as customers from './mdr/customers';
import * as huntPreviews from './mdr/hunt-previews';
import * as hunts from './mdr/hunts';
import * as managedNotes from './mdr/notes';
import * as queue from './mdr/queue';
import * as suppressions from './mdr/suppressions';
import * as managedWorkflow from './mdr/workflow';
import * as migration from './org-security/migration';
import * as saml from './org-security/saml';
import * as securitySettings from './org-security/settings';
import { policyResources } from './policies/resources';
import * as cloudAccounts from './public-cloud/accounts';
import * as cloudProviders from './public-cloud/providers';
import * as recommendations from './recommendations/recommendations';
import { reputationResources } from './reputation/resources';
import * as diagnostics from './sensors/diagnostics';
import * as fileActions from './sensors/file-actions';
import * as inbox from './sensors/inbox';
import * as kits from './sensors/kits';
import * as sensorGroups from './sensors/sensor-groups';
import * as sensorSettings from './sensors/settings';
import * as updateJobs from './sensors/update-jobs';
import * as account from './session/account';
import * as feedback from './session/feedback';
import * as passwords from './session/passwords';
import * as singleSignOn from './session/single-sign-on';
import * as delegations from './session/delegations';
import * as health from './session/health';
import * as licence from './session/licence';
import * as rights from './session/rights';
import * as sessions from './session/sessions';
import * as forwarders from './forwarder/configs';
import * as forwarderSchemas from './forwarder/schemas';
import * as appNotifications from './notifications/app-notifications';
import * as notificationRules from './notifications/rules';
import * as monthlyReports from './reports/reports';
import * as supportConfiguration from './support/configuration';
import * as deprovision from './support/deprovision';
import * as engine from './support/engine';
import * as supportedOrganisations from './support/organisations';
import * as graphActivity from './threat-tracer/activity';
import * as graphExplorations from './threat-tracer/explorations';
import * as graphs from './threat-tracer/graphs';
import * as graphNodes from './threat-tracer/nodes';
import * as sigma from './sigma/sigma';
import * as vulnerableAssets from './vulnerabilities/assets';
import * as dismissals from './vulnerabilities/dismissals';
import * as vulnerabilitySummaries from './vulnerabilities/summaries';
import * as vulnerabilities from './vulnerabilities/vulnerabilities';
import * as coverage from './watchlists/coverage';
import * as feeds from './watchlists/feeds';
import * as hits from './watchlists/hits';
import * as reportSearch from './watchlists/report-search';
import * as reports from './watchlists/reports';
import * as tuning from './watchlists/tuning';
import * as watchlists from './watchlists/watchlists';

function routesIn(...resources: Record<string, unknown>[]): Route[] {
  return resources.flatMap((resource) => Object.values(resource).filter(isRoute));
}

export const routesByArea: Record<string, Route[]> = {
  access: routesIn(
    users,
    grants,
    roles,
    roles.ownRoleRoutes,
    roles.globalRoleRoutes,
    ownOrganisations,
    outbox,
  ),
  alerts: routesIn(alerts, alertGroups, alertNotes, firewallHits, threats, workflow),
  'asset-groups': routesIn(groups, groupMembers, groupCriteria),
  audit: routesIn(auditLogs),
  binaries: routesIn(binaries, binaryDownloads, sandbox),
  compliance: routesIn(
    benchmarkSets,
    benchmarkRules,
    benchmarkBundles,
    complianceResults,
    complianceSettings,
  ),
  connectors: routesIn(apiKeys, appliances),
  dashboard: routesIn(dashboardReference),
  'device-control': routesIn(usbDevices, usbApprovals, usbBlocks),
  entitlements: routesIn(features, entitlements, executions),
  forwarder: routesIn(forwarders, forwarderSchemas),
  imports: routesIn(imports, sourceRecords),
  inventory: routesIn(devices, deviceActions, deviceProfile, computeResources, containers),
  investigate: routesIn(...investigateResources),
  jobs: routesIn(jobs, eventExport),
  lab: routesIn(labControls, faults, fixtures, requestLog, scenarios, snapshots),
  'live-query': routesIn(queryRuns, queryResults, queryTemplates, queryReference),
  'live-response': routesIn(liveSessions, liveCommands, liveFiles, liveErrorCodes),
  mdr: routesIn(
    queue,
    managedWorkflow,
    managedNotes,
    managedContext,
    customers,
    suppressions,
    huntPreviews,
    hunts,
  ),
  'org-security': routesIn(securitySettings, saml, migration),
  policies: routesIn(...policyResources),
  'public-cloud': routesIn(cloudAccounts, cloudProviders),
  recommendations: routesIn(recommendations),
  reputation: routesIn(...reputationResources),
  sensors: routesIn(
    inbox,
    fileActions,
    diagnostics,
    updateJobs,
    sensorGroups,
    kits,
    sensorSettings,
  ),
  session: routesIn(
    sessions,
    delegations,
    licence,
    rights,
    health,
    account,
    passwords,
    singleSignOn,
    feedback,
  ),
  sigma: routesIn(sigma),
  notifications: routesIn(notificationRules, appNotifications),
  reports: routesIn(monthlyReports),
  support: routesIn(supportedOrganisations, supportConfiguration, engine, deprovision),
  vulnerabilities: routesIn(vulnerabilities, vulnerableAssets, vulnerabilitySummaries, dismissals),
  'threat-tracer': routesIn(graphs, graphNodes, graphExplorations, graphActivity),
  watchlists: routesIn(watchlists, reports, reportSearch, tuning, feeds, hits, coverage),
};

export const routes: Route[] = Object.values(routesByArea).flat();
