// Takes back what an import built. Every step can be repeated, so a crash only delays it.
import { allOf, anyOf, match, not, type Condition } from '../../api/query/condition';
import { sourceCatalogue } from '../../api/query/source-fields';
import {
  eventCatalogue,
  processCatalogue,
  tagFields,
  type ProcessRow,
} from '../../api/query/telemetry-fields';
import { devices } from '../inventory/devices';
import { numberIn, requireField } from '../kit/search/request';
import type { OrgTelemetry } from '../kit/telemetry';
import type { OrgWorld } from '../kit/world';
import { build } from './build';
import { removeOrphanedAlerts, removeOwnAlerts } from './imported-alerts';
import { deviceIdsOf, imports, requireImport, type StoredImport } from './imports';
import { BATCH } from './ingest';

/** Enough for the remaining records to find a process again, so that it keeps its GUID and its alerts. */
const HUSK_FIELDS = [
  'device_id',
  'process_pid',
  'process_name',
  'source_guid',
  'source_identity',
  ...Object.keys(tagFields),
];

const IMPORT_ID = requireField(processCatalogue, 'import_id');

/** Leaves nothing of an import but its entry in the list. */
export async function retract(org: OrgWorld, importId: number): Promise<void> {
  const subject = requireImport(org.records, importId);
  await removeOwnAlerts(org, importId);
  await unbuild(org, subject);
  await removeOrphanedAlerts(org, deviceIdsOf(subject));
  await org.telemetry.remove({ sources: numberIn(sourceCatalogue, 'import_id', [importId]) });
  const stillNamed = new Set(othersThan(org, subject).flatMap(deviceIdsOf));
  await org.transact((records) => {
    for (const id of deviceIdsOf(subject)) if (!stillNamed.has(id)) records.remove(devices, id);
  });
}

/** Removes an import's rows. A host that other imports also cover is built again from their records. */
export async function unbuild(org: OrgWorld, subject: StoredImport): Promise<void> {
  const { telemetry } = org;
  const others = othersThan(org, subject);
  const own = new Set(deviceIdsOf(subject));
  const shared = [...new Set(others.flatMap(deviceIdsOf))].filter((id) => own.has(id));
  const onSharedHosts = numberIn(processCatalogue, 'device_id', shared);
  const fromSubject = numberIn(processCatalogue, 'import_id', [subject.id]);
  const fromOthers = numberIn(
    processCatalogue,
    'import_id',
    others.map(({ id }) => id),
  );

  await telemetry.remove({
    processes: allOf([fromSubject, not(fromOthers)]),
    events: anyOf([numberIn(eventCatalogue, 'import_id', [subject.id]), onSharedHosts]),
    authEvents: fromSubject,
    observations: allOf([fromSubject, not(fromOthers)]),
  });
  if (shared.length === 0) return;

  await reduceToHusks(telemetry, onSharedHosts);
  for (const { id: importId, plan } of others) {
    const hostKeys = plan?.hosts.filter(({ deviceId }) => own.has(deviceId)).map(({ key }) => key);
    if (plan && hostKeys?.length) await build(org, { importId, plan, hostKeys });
  }
  await telemetry.remove({
    processes: allOf([onSharedHosts, not(match(IMPORT_ID, { kind: 'exists' }))]),
  });
}

async function reduceToHusks(telemetry: OrgTelemetry, condition: Condition): Promise<void> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const processes: ProcessRow[] = await telemetry.processes.select({
      condition,
      idRange: { after },
      rows: BATCH.records,
      fields: HUSK_FIELDS,
    });
    await telemetry.write({ processes });
    after = processes.at(-1)?.process_guid;
  }
}

function othersThan({ records }: OrgWorld, subject: StoredImport): StoredImport[] {
  return records.all(imports).filter(({ id, plan }) => plan && id !== subject.id);
}
