// An assessment keeps what was observed, for every rule. Switching a rule then needs no new one.
import type { ItemOf, Section } from '../../api/inventory/profile';
import { badRequest } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import { readProfile } from '../fleet/profiles';
import {
  devices,
  hasSensor,
  isOnline,
  isSimulated,
  type SimulatedDevice,
} from '../inventory/devices';
import { remembered } from '../kit/lists';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';
import { covers, requireBundle } from './bundles';
import type { Observation, ProfileReader } from './checks';
import { allRules, benchmarkSets, type Author, type StoredSet } from './sets';

/** How one device stands with one set. It is either assessed or excluded. */
export interface Standing {
  setId: string;
  deviceId: number;
  assessment?: { time: string; observed: Partial<Record<string, Observation>> };
  exclusion?: { time: string; by: string; reason: string | null };
}

const standings = orgCollection<Standing>({
  name: 'compliance-standings',
  idOf: ({ setId, deviceId }) => `${setId}/${deviceId}`,
  partitionOf: ({ setId }) => setId,
});

export function standingOf(
  records: Reader,
  set: StoredSet,
  deviceId: number,
): Standing | undefined {
  return records.get(standings, `${set.id}/${deviceId}`);
}

export function coveredDevices(records: Reader, set: StoredSet): SimulatedDevice[] {
  const bundle = requireBundle(set.bundle_id);
  return records
    .all(devices)
    .filter(isSimulated)
    .filter(
      (device) =>
        hasSensor(device) &&
        covers(bundle, device) &&
        set.deployment_type.includes(device.deployment_type),
    );
}

export function requireCovered(records: Reader, set: StoredSet, ids: number[]): SimulatedDevice[] {
  const covered = new Map(coveredDevices(records, set).map((device) => [device.id, device]));
  return [...new Set(ids)].map((id) => {
    const device = covered.get(id);
    if (!device)
      throw badRequest('DEVICE_NOT_COVERED', `${set.name} does not cover device ${id}.`, {
        field: 'device_ids',
      });
    return device;
  });
}

/** Offline and excluded devices are passed over. Returns how many were assessed. */
export function assess(
  records: Writer,
  set: StoredSet,
  now: number,
  among = coveredDevices(records, set),
): number {
  const rules = allRules(set);
  const reached = among.filter(
    (device) => isOnline(device) && !standingOf(records, set, device.id)?.exclusion,
  );
  for (const device of reached) {
    const read = profileReader(records, device);
    const observed = Object.fromEntries(rules.map(({ id, check }) => [id, check.observe(read)]));
    records.put(standings, {
      setId: set.id,
      deviceId: device.id,
      assessment: { time: toIso(now), observed },
    });
  }
  return reached.length;
}

export function exclude(
  records: Writer,
  set: StoredSet,
  chosen: SimulatedDevice[],
  reason: string | undefined,
  { name, now }: Author,
): void {
  const exclusion = { time: toIso(now), by: name, reason: reason || null };
  for (const { id } of chosen) records.put(standings, { setId: set.id, deviceId: id, exclusion });
}

export function include(
  records: Writer,
  set: StoredSet,
  chosen: SimulatedDevice[],
  now: number,
): number {
  const excluded = chosen.filter(({ id }) => standingOf(records, set, id)?.exclusion);
  for (const { id } of excluded) records.remove(standings, `${set.id}/${id}`);
  assess(records, set, now, excluded);
  return excluded.length;
}

/** Drops what is held for sets and devices that no longer exist. */
export function forgetOrphans(records: Writer): void {
  for (const standing of records.all(standings)) {
    if (!records.get(benchmarkSets, standing.setId) || !records.get(devices, standing.deviceId)) {
      records.remove(standings, standings.idOf(standing));
    }
  }
}

function profileReader(records: Reader, device: SimulatedDevice): ProfileReader {
  const sections = new Map<Section, unknown>();
  return <Name extends Section>(section: Name) =>
    remembered(sections, section, () => readProfile(records, device, section)) as ItemOf<Name>[];
}
