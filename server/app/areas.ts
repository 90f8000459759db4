import { join } from 'node:path';
import { consoleUrlReader, deliverer } from '../access/account-mail';
import { accessArea } from '../access/handlers';
import { alertsArea } from '../alerts/handlers';
import { addSampleAlerts } from '../alerts/sample';
import { assetGroupsArea } from '../asset-groups/handlers';
import { addSampleGroups } from '../asset-groups/sample';
import { auditArea } from '../audit/handlers';
import { binariesArea } from '../binaries/handlers';
import { addSampleAnalysis } from '../binaries/sample';
import { complianceArea } from '../compliance/handlers';
import { addSampleCompliance } from '../compliance/sample';
import { addDefaultSets } from '../compliance/sets';
import { connectorsArea } from '../connectors/handlers';
import { dashboardArea } from '../dashboard/handlers';
import { deviceControlArea } from '../device-control/handlers';
import { addSampleDrives } from '../device-control/sample';
import { addInitialEntitlements } from '../entitlements/founding';
import { entitlementsArea } from '../entitlements/handlers';
import { foundFleet } from '../fleet/fleet';
import { fleetArea } from '../fleet/handlers';
import { publishFirstKits } from '../fleet/kits';
import { importsArea } from '../imports/handlers';
import { inventoryArea } from '../inventory/handlers';
import { addSampleDevices } from '../inventory/sample';
import { investigateArea } from '../investigate/handlers';
import { addSampleLogons } from '../investigate/sample';
import { jobsArea } from '../jobs/handlers';
import type { Area } from '../kit/area';
import type { Clock } from '../kit/clock';
import { UPLOADS_FOLDER } from '../kit/files';
import type { FoundingStep, SampleStep } from '../kit/sample';
import type { Store } from '../kit/store/store';
import { labArea } from '../lab/handlers';
import type { Lab, LabHost } from '../lab/lab';
import { liveQueryArea } from '../live-query/handlers';
import { addSampleQueries } from '../live-query/sample';
import { liveResponseArea } from '../live-response/handlers';
import { mdrArea } from '../mdr/handlers';
import { orgSecurityArea } from '../org-security/handlers';
import { policiesArea } from '../policies/handlers';
import { addDefaultPolicy } from '../policies/policies';
import { addSamplePolicies } from '../policies/sample';
import { addSampleRules } from '../policies/sample-rules';
import { publicCloudArea } from '../public-cloud/handlers';
import { addSampleAccounts } from '../public-cloud/sample';
import { recommendationsArea } from '../recommendations/handlers';
import { reputationArea } from '../reputation/handlers';
import { addSampleOverrides } from '../reputation/sample';
import { sensorsArea } from '../sensors/handlers';
import { addSampleRequests } from '../sensors/sample';
import { addSensorSettings } from '../sensors/settings';
import { sessionArea } from '../session/handlers';
import { sigmaArea } from '../sigma/handlers';
import { addSampleTelemetry } from '../telemetry/sample';
import { addSampleDownloads } from '../telemetry/sample/downloads';
import type { KeyUsage } from '../access/key-usage';
import { forwarderArea } from '../forwarder/handlers';
import { createMailer } from '../kit/outside/mailer';
import { DEFAULT_PUBLIC_URL, type OutsideSettings } from '../kit/outside/settings';
import { notificationsArea } from '../notifications/handlers';
import { addSampleRule } from '../notifications/sample';
import { reportsArea } from '../reports/handlers';
import { supportArea } from '../support/handlers';
import { trickleArea } from '../telemetry/sample/trickle';
import { vulnerabilitiesArea } from '../vulnerabilities/handlers';
import { addSampleAssessments } from '../vulnerabilities/sample';
import { threatTracerArea } from '../threat-tracer/handlers';
import { addSampleGraphs } from '../threat-tracer/sample';
import { watchlistsArea } from '../watchlists/handlers';
import { findReport } from '../watchlists/reports';
import { addSampleWatchlists } from '../watchlists/sample';
import { addBroadRules } from '../watchlists/sample-noise';
import { watchlists } from '../watchlists/watchlists';

interface AreaOptions {
  folder: string;
  store: Store;
  clock: Clock;
  listensOnLoopback: boolean;
  isReadOnly: () => boolean;
  report: (error: unknown) => void;
  keyUsage: KeyUsage;
  outside: OutsideSettings;
  lab: Lab;
  labHost: LabHost;
}

export function createAreas(options: AreaOptions): Area[] {
  const mailer = createMailer(options.folder, options.outside);
  const accounts = {
    platform: options.store.records,
    deliver: deliverer(mailer, options.report),
    consoleUrlOf: consoleUrlReader(options.outside.publicUrl),
  };
  return [
    accessArea(accounts, options.folder),
    alertsArea,
    assetGroupsArea,
    auditArea(options.store),
    binariesArea(),
    complianceArea,
    connectorsArea(options.keyUsage, options.store.records),
    dashboardArea,
    deviceControlArea,
    entitlementsArea,
    fleetArea,
    forwarderArea(options.folder, options.outside),
    importsArea(join(options.folder, UPLOADS_FOLDER)),
    inventoryArea,
    investigateArea(options.clock, (records, { watchlistId, reportId }) => ({
      watchlist_name: records.get(watchlists, watchlistId)?.name,
      report_name: findReport(records, reportId)?.report.title,
    })),
    jobsArea,
    labArea(options),
    liveQueryArea(),
    liveResponseArea,
    mdrArea(options),
    orgSecurityArea(accounts),
    policiesArea(options.clock),
    publicCloudArea,
    recommendationsArea(),
    reputationArea,
    notificationsArea(mailer, options.outside.publicUrl ?? DEFAULT_PUBLIC_URL),
    reportsArea(options.store.records, mailer),
    sensorsArea,
    sessionArea({ ...options, ...accounts }),
    supportArea({
      folder: options.folder,
      foundingSteps: FOUNDING_STEPS,
      sampleSteps: SAMPLE_STEPS,
      checkpoint: () => void options.store.checkpoint().catch(options.report),
    }),
    threatTracerArea,
    trickleArea,
    sigmaArea(join(options.folder, UPLOADS_FOLDER)),
    vulnerabilitiesArea,
    watchlistsArea,
  ];
}

export const FOUNDING_STEPS: FoundingStep[] = [
  foundFleet,
  publishFirstKits,
  addDefaultPolicy,
  addSensorSettings,
  addDefaultSets,
  addInitialEntitlements,
];

/** In order. Watchlists precede telemetry, so that the sample's alerts are really detected. */
export const SAMPLE_STEPS: Record<string, SampleStep> = {
  inventory: addSampleDevices,
  policies: addSamplePolicies,
  'asset-groups': addSampleGroups,
  watchlists: addSampleWatchlists,
  telemetry: addSampleTelemetry,
  noise: addBroadRules,
  rules: addSampleRules,
  reputation: addSampleOverrides,
  downloads: addSampleDownloads,
  'device-control': addSampleDrives,
  logons: addSampleLogons,
  sandbox: addSampleAnalysis,
  sensors: addSampleRequests,
  'live-query': addSampleQueries,
  vulnerabilities: addSampleAssessments,
  compliance: addSampleCompliance,
  'public-cloud': addSampleAccounts,
  alerts: addSampleAlerts,
  'threat-tracer': addSampleGraphs,
  notifications: addSampleRule,
};
