import type { Hardware, ItemOf, Section } from '../../../api/inventory/profile';
import { lastSegment } from '../../../api/live-response/paths';
import { hardwareOf } from '../../fleet/profile/build';
import { readProfile } from '../../fleet/profiles';
import type { SimulatedDevice } from '../../inventory/devices';
import { sha256, uuidOf } from '../../kit/hashing';
import type { Reader } from '../../kit/store/collection';

/** A column that a row leaves out is empty. */
export type TableRow = Partial<Record<string, string | number | null>>;
export type TableBuilder = (subject: Subject) => TableRow[];

/** One device at one moment, as the tables read it. */
export class Subject {
  constructor(
    private readonly records: Reader,
    readonly device: SimulatedDevice,
    readonly now: number,
  ) {}

  get hardware(): Hardware {
    return hardwareOf(this.device);
  }

  get uuid(): string {
    return uuidOf('device', this.device.name);
  }

  get isWindows(): boolean {
    return this.device.os === 'WINDOWS';
  }

  read<Name extends Section>(section: Name): ItemOf<Name>[] {
    return readProfile(this.records, this.device, section);
  }

  software(kind: ItemOf<'software'>['kind']): ItemOf<'software'>[] {
    return this.read('software').filter((item) => item.kind === kind);
  }

  nameOf(path: string): string {
    return lastSegment(this.device.os, path);
  }

  folderOf(path: string): string {
    return path.slice(0, -this.nameOf(path).length - 1) || '/';
  }

  pidOf(path: string): number | undefined {
    return this.read('processes').find((process) => process.path === path)?.pid;
  }

  sidOf(uid: number): string {
    return `S-1-5-21-${Number.parseInt(sha256(this.device.name).slice(0, 7), 16)}-${uid}`;
  }
}

export function toSeconds(time: string | number): number {
  return Math.floor(new Date(time).getTime() / 1000);
}
