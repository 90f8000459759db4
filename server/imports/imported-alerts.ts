import { processCatalogue } from '../../api/query/telemetry-fields';
import { observationCatalogue } from '../../api/query/observation-fields';
import { alerts, removeAlerts, type StoredAlert } from '../alerts/alerts';
import { readImportedAlert, storeImportedAlert } from '../alerts/imported';
import { alertsRaised } from '../alerts/raised';
import { keywordIn } from '../kit/search/request';
import { orgCollection, type Reader } from '../kit/store/collection';
import type { OrgWorld } from '../kit/world';
import type { JsonObject } from './records/json';

type Links = Pick<StoredAlert, 'device_id' | 'process_guid' | 'parent_guid'>;

export interface ImportedAlert {
  alert: JsonObject;
  shiftMs: number;
  /** The rows that stand for what the file's own ids named. */
  links?: Links;
}

/** The file's ids are another organisation's, and here would name a stranger. */
const NO_LINKS = {
  device_id: undefined,
  process_guid: undefined,
  parent_guid: undefined,
  childproc_guid: undefined,
  device_policy_id: undefined,
};

const alertOwners = orgCollection<{ alertId: string; importId: number }>({
  name: 'imported-alerts',
  idOf: ({ alertId }) => alertId,
  partitionOf: ({ importId }) => String(importId),
});

export async function storeAlerts(
  org: OrgWorld,
  importId: number,
  imported: readonly ImportedAlert[],
): Promise<void> {
  if (imported.length === 0) return;
  const read = imported.flatMap(({ alert, shiftMs, links }) => {
    const outcome = readImportedAlert({ ...alert, ...NO_LINKS, ...links }, org.orgKey, shiftMs);
    return 'alert' in outcome ? [outcome.alert] : [];
  });
  await org.transact((records) => {
    for (const alert of read) {
      if (storeImportedAlert(records, alert))
        records.put(alertOwners, { alertId: alert.id, importId });
    }
  });
  await org.announce(alertsRaised, { ids: read.map(({ id }) => id) });
}

export function countImportedAlerts(records: Reader): number {
  return records.all(alerts).filter(({ data_origin }) => data_origin === 'IMPORTED').length;
}

/** Removes the alerts that an import's files held. */
export function removeOwnAlerts(org: OrgWorld, importId: number): Promise<void> {
  const owned = org.records.all(alertOwners).filter((owner) => owner.importId === importId);
  return remove(
    org,
    owned.map(({ alertId }) => alertId),
  );
}

/** Removes the alerts on these devices whose processes are gone. */
export async function removeOrphanedAlerts(
  org: OrgWorld,
  deviceIds: readonly number[],
): Promise<void> {
  const onDevices = new Set<number | undefined>(deviceIds);
  const suspects = org.records
    .all(alerts)
    .filter(({ device_id, process_guid }) => process_guid && onDevices.has(device_id));
  const guids = suspects.flatMap(({ process_guid }) => process_guid ?? []);
  const condition = keywordIn(processCatalogue, 'process_guid', guids);
  const remaining = await org.telemetry.processes.select({ condition, fields: [] });
  const stored = new Set<string | undefined>(remaining.map(({ process_guid }) => process_guid));
  await remove(
    org,
    suspects.filter(({ process_guid }) => !stored.has(process_guid)).map(({ id }) => id),
  );
}

async function remove(org: OrgWorld, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await org.telemetry.remove({ observations: keywordIn(observationCatalogue, 'alert_id', ids) });
  await org.transact((records) => {
    removeAlerts(records, ids);
    for (const id of ids) records.remove(alertOwners, id);
  });
}
