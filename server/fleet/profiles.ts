// What is on a simulated device. It is built afresh for each read, and only changes are stored.
import type { ItemOf, Section } from '../../api/inventory/profile';
import type { SimulatedDevice } from '../inventory/devices';
import { orgCollection, type Reader, type Writer } from '../kit/store/collection';
import { canariesOn } from './canaries';
import { build } from './profile/build';

const DEVICES_PER_FILE = 1000;

/** Null is an item that was removed. */
type Changes<Item> = [key: string, item: Item | null][];

interface ChangedSection {
  deviceId: number;
  section: Section;
  changes: Changes<unknown>;
}

const changedSections = orgCollection<ChangedSection>({
  name: 'profile-changes',
  idOf: ({ deviceId, section }) => `${deviceId}/${section}`,
  partitionOf: ({ deviceId }) => String(Math.floor(deviceId / DEVICES_PER_FILE)),
});

const KEYS: { [Name in Section]: (item: ItemOf<Name>) => string } = {
  processes: ({ pid }) => String(pid),
  files: ({ path }) => path,
  registry: ({ path }) => path,
  users: ({ name }) => name,
  software: ({ name }) => name,
  services: ({ name }) => name,
  tasks: ({ name }) => name,
  settings: ({ name }) => name,
  containers: ({ id }) => id,
};

export function readProfile<Name extends Section>(
  records: Reader,
  device: SimulatedDevice,
  section: Name,
): ItemOf<Name>[] {
  const laidOut = section === 'files' ? (canariesOn(records, device) as ItemOf<Name>[]) : [];
  const built: ItemOf<Name>[] = [...build[section](device), ...laidOut];
  const changes = changesTo(records, device, section);
  if (changes.length === 0) return built;
  const items = new Map([...keyed(device, section, built), ...changes]);
  return [...items.values()].filter((item) => item !== null);
}

/** An item replaces any with the same pid, path, name or id. Windows ignores their case. */
export function changeProfile<Name extends Section>(
  records: Writer,
  device: SimulatedDevice,
  section: Name,
  { put = [], remove = [] }: { put?: ItemOf<Name>[]; remove?: ItemOf<Name>[] },
): void {
  const changes = new Map([
    ...changesTo(records, device, section),
    ...keyed(device, section, remove).map(([key]) => [key, null] as const),
    ...keyed(device, section, put),
  ]);
  records.put(changedSections, { deviceId: device.id, section, changes: [...changes] });
}

/** Cheaper than reading the files, when only one matters. */
export function wasFileRemoved(records: Reader, device: SimulatedDevice, path: string): boolean {
  const wanted = device.os === 'WINDOWS' ? path.toLowerCase() : path;
  return changesTo(records, device, 'files').some(([key, item]) => key === wanted && item === null);
}

export function forgetProfile(records: Writer, deviceId: number): void {
  for (const section of Object.keys(KEYS)) {
    const id = `${deviceId}/${section}`;
    if (records.get(changedSections, id)) records.remove(changedSections, id);
  }
}

function changesTo<Name extends Section>(
  records: Reader,
  { id }: SimulatedDevice,
  section: Name,
): Changes<ItemOf<Name>> {
  return (records.get(changedSections, `${id}/${section}`)?.changes ?? []) as Changes<ItemOf<Name>>;
}

function keyed<Name extends Section>(
  { os }: SimulatedDevice,
  section: Name,
  items: ItemOf<Name>[],
): Changes<ItemOf<Name>> {
  return items.map((item) => {
    const key = KEYS[section](item);
    return [os === 'WINDOWS' ? key.toLowerCase() : key, item];
  });
}
