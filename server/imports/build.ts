// The second half of an import: stored records become rows, a batch at a time and in order of time.
import type { Device } from '../../api/inventory/devices';
import type { ImportSummary } from '../../api/jobs/payloads';
import { allOf, match, not, type Condition } from '../../api/query/condition';
import { sourceCatalogue, type SourceRecord } from '../../api/query/source-fields';
import { devices } from '../inventory/devices';
import { addTo } from '../kit/lists';
import { paced } from '../kit/pacing';
import { keywordIn, numberIn, requireField } from '../kit/search/request';
import type { OrgTelemetry } from '../kit/telemetry';
import type { OrgWorld } from '../kit/world';
import { assemble, type Assembly } from './assemble';
import { findCandidates, loadWhole } from './candidates';
import { storeAlerts, type ImportedAlert } from './imported-alerts';
import type { Plan } from './imports';
import { BATCH } from './ingest';
import { readRecord } from './records/record';
import type { Sighting } from './records/sighting';
import { follow, type Story } from './story';

export type Built = Pick<ImportSummary, 'processes' | 'events' | 'auth_events'>;

interface BuildRequest {
  importId: number;
  plan: Plan;
  /** Only these hosts' records. All by default. */
  hostKeys?: string[];
  /** Told how many records have become rows. */
  report?: (records: number) => Promise<void>;
}

export async function build(org: OrgWorld, request: BuildRequest): Promise<Built> {
  const { importId, hostKeys, report } = request;
  const usable = allOf([
    numberIn(sourceCatalogue, 'import_id', [importId]),
    not(match(requireField(sourceCatalogue, 'left_out'), { kind: 'exists' })),
    ...(hostKeys ? [keywordIn(sourceCatalogue, 'host', hostKeys)] : []),
  ]);
  const built: Built = { processes: 0, events: 0, auth_events: 0 };
  let done = 0;
  for await (const sources of inBatches(org.telemetry, usable)) {
    const { batch, alerts, newProcessCount } = await buildBatch(org, request, sources);
    await org.telemetry.write(batch);
    await storeAlerts(org, importId, alerts);
    built.processes += newProcessCount;
    built.events += batch.events.length;
    built.auth_events += batch.authEvents.length;
    await report?.((done += sources.length));
  }
  return built;
}

async function* inBatches(
  { sources }: OrgTelemetry,
  condition: Condition,
): AsyncGenerator<SourceRecord[]> {
  for (let after = ''; ;) {
    const next = await sources.select({
      condition,
      idRange: { after },
      rows: BATCH.records,
      fields: ['size'],
    });
    let size = 0;
    const upTo = next.filter((source) => (size += source.size) <= BATCH.characters).at(-1)?.id;
    if (!upTo) return;
    yield await sources.select({ condition, idRange: { after, upTo }, fields: ['host', 'text'] });
    after = upTo;
  }
}

async function buildBatch(
  org: OrgWorld,
  { importId, plan }: BuildRequest,
  sources: SourceRecord[],
): Promise<Assembly> {
  const { byDevice, hostless } = await readSightings(org, plan, sources);
  const candidates = await findCandidates(org.telemetry, byDevice);
  const stories: Story[] = [];
  for await (const [device, sightings] of paced(byDevice))
    stories.push(follow(device, sightings, candidates.get(device.id) ?? []));
  const stored = await loadWhole(org.telemetry, stories);
  const context = {
    orgKey: org.orgKey,
    importId,
    now: org.clock.now(),
    shiftMs: plan.shiftMs,
    stored,
  };
  const assembly = await assemble(context, stories);
  return { ...assembly, alerts: [...assembly.alerts, ...hostless] };
}

async function readSightings(
  { records }: OrgWorld,
  { hosts, shiftMs }: Plan,
  sources: SourceRecord[],
): Promise<{ byDevice: Map<Device, Sighting[]>; hostless: ImportedAlert[] }> {
  const hostsByKey = new Map(
    hosts.map((host) => [host.key, { ...host, device: records.get(devices, host.deviceId) }]),
  );
  const byDevice = new Map<Device, Sighting[]>();
  const hostless: ImportedAlert[] = [];
  for await (const { id, host = '', text } of paced(sources)) {
    const { statement, time = 0, isLoggedTime } = readRecord(text);
    const { device, clockCorrectionMs = 0 } = hostsByKey.get(host.toLowerCase()) ?? {};
    if (statement && device) {
      const trueTime = time + (isLoggedTime ? clockCorrectionMs : 0);
      addTo(byDevice, device, { ...statement, recordId: id, time: trueTime + shiftMs });
    } else if (statement?.kind === 'alerted') {
      hostless.push({ alert: statement.alert, shiftMs });
    }
  }
  return { byDevice, hostless };
}
