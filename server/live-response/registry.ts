// A simulated Windows device's registry.
import type { ItemOf } from '../../api/inventory/profile';
import { toIso } from '../../api/kit/time-range';
import type {
  CommandRequest,
  CommandResult,
  RegistryValue,
} from '../../api/live-response/commands';
import { changeProfile, readProfile } from '../fleet/profiles';
import type { SimulatedDevice } from '../inventory/devices';
import type { Writer } from '../kit/store/collection';
import { Fault } from './faults';

type Entry = ItemOf<'registry'>;

/** The profile holds the short names. */
export const HIVES = new Map([
  ['hklm', 'HKEY_LOCAL_MACHINE'],
  ['hkcu', 'HKEY_CURRENT_USER'],
  ['hku', 'HKEY_USERS'],
  ['hkcr', 'HKEY_CLASSES_ROOT'],
]);

const MAX_DWORD = 2 ** 32 - 1;

export class Registry {
  private readonly entries: Entry[];

  constructor(
    private readonly records: Writer,
    private readonly device: SimulatedDevice,
    private readonly now: number,
  ) {
    this.entries = readProfile(records, device, 'registry');
  }

  enumerate(written: string): CommandResult {
    const key = this.requireKey(normalise(written));
    const subKeys = new Set<string>();
    const values: RegistryValue[] = [];
    for (const entry of this.beneath(key)) {
      const [name = '', deeper] = entry.path.slice(key.length + 1).split('\\');
      if (deeper !== undefined || entry.type === 'KEY') subKeys.add(name);
      else values.push(toValue(entry));
    }
    return { sub_keys: [...subKeys].toSorted(), values };
  }

  query(written: string): RegistryValue {
    return toValue(this.requireValue(normalise(written)));
  }

  set({
    path: written,
    value_type: type,
    value_data,
    overwrite,
  }: Extract<CommandRequest, { name: 'reg set value' }>): void {
    const path = normalise(written);
    this.requireKey(keyOf(path));
    if (this.isKey(path) || (overwrite === false && this.find(path))) throw new Fault('exists');
    const isList = Array.isArray(value_data);
    const data = isList ? value_data.join('\n') : String(value_data);
    const isNumber = /^\d{1,10}$/.test(data) && Number(data) <= MAX_DWORD;
    if ((type === 'REG_DWORD' && !isNumber) || (isList && type !== 'REG_MULTI_SZ'))
      throw new Fault('badValue');
    this.change({ put: [{ path, type, data, modified_time: toIso(this.now) }] });
  }

  createKey(written: string): void {
    const path = normalise(written);
    if (this.isKey(path) || this.find(path)) throw new Fault('exists');
    this.change({ put: [this.keyAt(path)] });
  }

  /** As on Windows, its values go with it, and a key with subkeys stays. */
  deleteKey(written: string): void {
    const path = normalise(written);
    if (this.enumerate(path).sub_keys?.length) throw new Fault('notEmpty');
    if (HIVES.has(path)) throw new Fault('denied');
    this.change({
      remove: [this.keyAt(path), ...this.beneath(path)],
      put: [this.keyAt(keyOf(path))],
    });
  }

  deleteValue(written: string): void {
    const value = this.requireValue(normalise(written));
    // Its key may have existed only through it.
    this.change({ remove: [value], put: [this.keyAt(keyOf(value.path))] });
  }

  private change(change: { put?: Entry[]; remove?: Entry[] }): void {
    changeProfile(this.records, this.device, 'registry', change);
  }

  private requireKey(path: string): string {
    if (!this.isKey(path)) throw new Fault('fileNotFound');
    return path;
  }

  private requireValue(path: string): Entry {
    const entry = this.find(path);
    if (!entry || entry.type === 'KEY') throw new Fault('fileNotFound');
    return entry;
  }

  private isKey(path: string): boolean {
    return HIVES.has(path) || this.find(path)?.type === 'KEY' || this.beneath(path).length > 0;
  }

  private find(path: string): Entry | undefined {
    return this.entries.find((entry) => entry.path.toLowerCase() === path.toLowerCase());
  }

  private beneath(key: string): Entry[] {
    return this.entries.filter(({ path }) =>
      path.toLowerCase().startsWith(`${key.toLowerCase()}\\`),
    );
  }

  private keyAt(path: string): Entry {
    return { path, type: 'KEY', modified_time: toIso(this.now) };
  }
}

function normalise(written: string): string {
  const [first = '', ...rest] = written.split('\\').filter(Boolean);
  const hive = [...HIVES].find((names) =>
    names.some((name) => name.toLowerCase() === first.toLowerCase()),
  );
  if (!hive) throw new Fault('badName');
  return [hive[0], ...rest].join('\\');
}

function keyOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf('\\'), 0));
}

function toValue({ path, type, data = '' }: Entry): RegistryValue {
  const typed: Partial<Record<string, RegistryValue['value_data']>> = {
    REG_DWORD: Number(data),
    REG_MULTI_SZ: data.split('\n'),
  };
  const name = path.slice(path.lastIndexOf('\\') + 1);
  return {
    value_name: name,
    value_type: type,
    value_data: typed[type] ?? data,
    registry_name: name,
    registry_type: type,
    registry_data: data,
  };
}
