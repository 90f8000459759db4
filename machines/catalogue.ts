// Every machine. Only the visualiser, which loads lazily, and the model tests import this.
import { accessCatalogue } from './access/catalogue';
import { alertsCatalogue } from './alerts/catalogue';
import { assetGroupsCatalogue } from './asset-groups/catalogue';
import { auditCatalogue } from './audit/catalogue';
import { binariesCatalogue } from './binaries/catalogue';
import { complianceCatalogue } from './compliance/catalogue';
import { connectorsCatalogue } from './connectors/catalogue';
import { dashboardCatalogue } from './dashboard/catalogue';
import { entitlementsCatalogue } from './entitlements/catalogue';
import { deviceControlCatalogue } from './device-control/catalogue';
import { forwarderCatalogue } from './forwarder/catalogue';
import { importsCatalogue } from './imports/catalogue';
import { inventoryCatalogue } from './inventory/catalogue';
import { investigateCatalogue } from './investigate/catalogue';
import { kitCatalogue } from './kit/catalogue';
import type { CatalogueEntry } from './kit/samples';
import { labCatalogue } from './lab/catalogue';
import { liveQueryCatalogue } from './live-query/catalogue';
import { liveResponseCatalogue } from './live-response/catalogue';
import { notificationsCatalogue } from './notifications/catalogue';
import { mdrCatalogue } from './mdr/catalogue';
import { orgSecurityCatalogue } from './org-security/catalogue';
import { policiesCatalogue } from './policies/catalogue';
import { publicCloudCatalogue } from './public-cloud/catalogue';
import { recommendationsCatalogue } from './recommendations/catalogue';
import { reputationCatalogue } from './reputation/catalogue';
import { reportsCatalogue } from './reports/catalogue';
import { sensorsCatalogue } from './sensors/catalogue';
import { sessionCatalogue } from './session/catalogue';
import { shellCatalogue } from './shell/catalogue';
import { sigmaCatalogue } from './sigma/catalogue';
import { supportCatalogue } from './support/catalogue';
import { threatTracerCatalogue } from './threat-tracer/catalogue';
import { visualiserCatalogue } from './visualiser/catalogue';
import { vulnerabilitiesCatalogue } from './vulnerabilities/catalogue';
import { watchlistsCatalogue } from './watchlists/catalogue';

export const catalogue: CatalogueEntry[] = [
  ...accessCatalogue,
  ...alertsCatalogue,
  ...assetGroupsCatalogue,
  ...auditCatalogue,
  ...binariesCatalogue,
  ...connectorsCatalogue,
  ...dashboardCatalogue,
  ...vulnerabilitiesCatalogue,
  ...complianceCatalogue,
  ...publicCloudCatalogue,
  ...entitlementsCatalogue,
  ...deviceControlCatalogue,
  ...forwarderCatalogue,
  ...importsCatalogue,
  ...inventoryCatalogue,
  ...investigateCatalogue,
  ...labCatalogue,
  ...liveQueryCatalogue,
  ...liveResponseCatalogue,
  ...notificationsCatalogue,
  ...mdrCatalogue,
  ...orgSecurityCatalogue,
  ...policiesCatalogue,
  ...recommendationsCatalogue,
  ...reputationCatalogue,
  ...reportsCatalogue,
  ...sensorsCatalogue,
  ...sessionCatalogue,
  ...sigmaCatalogue,
  ...supportCatalogue,
  ...threatTracerCatalogue,
  ...watchlistsCatalogue,
  ...shellCatalogue,
  ...kitCatalogue,
  ...visualiserCatalogue,
];

export function findEntry(machineId: string | undefined): CatalogueEntry | undefined {
  return catalogue.find(({ machine }) => machine.id === machineId);
}
