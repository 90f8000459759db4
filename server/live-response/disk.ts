// A simulated device's files, as a tree.
import type { ItemOf } from '../../api/inventory/profile';
import { toIso } from '../../api/kit/time-range';
import type { ListedFile } from '../../api/live-response/commands';
import {
  asFolder,
  foldPath,
  lastSegment,
  parentOf,
  resolvePath,
  separatorOf,
} from '../../api/live-response/paths';
import { changeProfile, readProfile } from '../fleet/profiles';
import type { SimulatedDevice } from '../inventory/devices';
import { sha256 } from '../kit/hashing';
import { fitsPattern } from '../kit/text';
import type { Writer } from '../kit/store/collection';
import { Fault } from './faults';

const MAX_NAME_LENGTH = 255;
const HOME = { WINDOWS: 'c:\\windows\\system32', MAC: '/', LINUX: '/' };

export type DeviceFile = ItemOf<'files'>;
export type Content = Omit<DeviceFile, 'path' | 'type' | 'modified_time'>;

export function workingDirectoryOf({ os }: SimulatedDevice): string {
  return HOME[os];
}

export function textContent(content: string): Content {
  return { content, size: Buffer.byteLength(content), sha256: sha256(content) };
}

export class Disk {
  private readonly entries: DeviceFile[];

  constructor(
    private readonly records: Writer,
    private readonly device: SimulatedDevice,
    private readonly now: number,
  ) {
    this.entries = readProfile(records, device, 'files');
  }

  resolve(path: string, directory = workingDirectoryOf(this.device)): string {
    // Another machine's share is not on this disk.
    if (this.device.os === 'WINDOWS' && /^[\\/]{2}/.test(path)) throw new Fault('pathNotFound');
    return resolvePath(this.device.os, directory, path);
  }

  /** A folder's entries if the path ends in a separator; else those whose names fit its last part. */
  list(written: string): ListedFile[] {
    const { os } = this.device;
    const path = this.resolve(written);
    const isFolder = /[\\/]$/.test(written) || path.endsWith(separatorOf(os));
    const [folder, pattern] = isFolder ? [path, '*'] : [parentOf(os, path), lastSegment(os, path)];
    if (!this.isFolder(folder)) throw new Fault('pathNotFound');

    const start = asFolder(os, folder).length;
    const time = this.device.registered_time;
    const listing = new Map(
      ['.', '..'].map((name) => [name, toListed(name, { modified_time: time })]),
    );
    for (const entry of this.beneath(folder)) {
      const [name = '', deeper] = entry.path.slice(start).split(separatorOf(os));
      listing.set(
        foldPath(os, name),
        toListed(name, deeper === undefined ? entry : { modified_time: time }),
      );
    }
    const found = [...listing].filter(([name]) => fitsPattern(name, foldPath(os, pattern)));
    if (found.length === 0) throw new Fault('fileNotFound');
    return found.toSorted(([a], [b]) => (a < b ? -1 : 1)).map(([, listed]) => listed);
  }

  find(path: string): DeviceFile | undefined {
    return this.entries.find((entry) => this.isSame(entry.path, path));
  }

  /** The first file of this name anywhere, as a search of the program folders would find it. */
  findByName(name: string): DeviceFile | undefined {
    const { os } = this.device;
    return this.entries.find(
      ({ type, path }) => type === 'FILE' && this.isSame(lastSegment(os, path), name),
    );
  }

  read(path: string): DeviceFile {
    if (this.isFolder(path)) throw new Fault('isFolder');
    const file = this.find(path);
    if (!file) throw new Fault('fileNotFound');
    return file;
  }

  checkWritable(path: string): void {
    const { os } = this.device;
    const name = lastSegment(os, path);
    if (this.isFolder(path)) throw new Fault('isFolder');
    if (name.length > MAX_NAME_LENGTH || (os === 'WINDOWS' && /[<>:"|?*\p{Cc}]/u.test(name)))
      throw new Fault('badName');
    if (!this.isFolder(parentOf(os, path))) throw new Fault('pathNotFound');
    if (this.isRunning(path)) throw new Fault('inUse');
  }

  write(path: string, content: Content): void {
    this.checkWritable(path);
    changeProfile(this.records, this.device, 'files', {
      put: [{ ...content, path, type: 'FILE', modified_time: toIso(this.now) }],
    });
  }

  makeFolder(path: string): void {
    if (this.isFolder(path) || this.find(path)) throw new Fault('exists');
    this.checkWritable(path);
    changeProfile(this.records, this.device, 'files', { put: [this.folderAt(path)] });
  }

  remove(path: string): void {
    if (this.beneath(path).length > 0) throw new Fault('notEmpty');
    const entry = this.find(path);
    if (!entry) throw new Fault('fileNotFound');
    // Unix lets a running program's file go.
    if (this.device.os === 'WINDOWS' && this.isRunning(path)) throw new Fault('inUse');
    // Its folder may have existed only through it.
    const parent = parentOf(this.device.os, path);
    const put =
      this.find(parent) || parent === parentOf(this.device.os, parent)
        ? []
        : [this.folderAt(parent)];
    changeProfile(this.records, this.device, 'files', { remove: [entry], put });
  }

  private isFolder(path: string): boolean {
    return this.find(path)?.type === 'DIRECTORY' || this.beneath(path).length > 0;
  }

  private beneath(folder: string): DeviceFile[] {
    const { os } = this.device;
    const start = foldPath(os, asFolder(os, folder));
    return this.entries.filter(({ path }) => foldPath(os, path).startsWith(start));
  }

  private isRunning(path: string): boolean {
    return readProfile(this.records, this.device, 'processes').some((process) =>
      this.isSame(process.path, path),
    );
  }

  private isSame(one: string, other: string): boolean {
    return foldPath(this.device.os, one) === foldPath(this.device.os, other);
  }

  private folderAt(path: string): DeviceFile {
    return { path, type: 'DIRECTORY', size: 0, modified_time: toIso(this.now) };
  }
}

function toListed(
  filename: string,
  { type, size = 0, modified_time }: Partial<DeviceFile> & { modified_time: string },
): ListedFile {
  const time = Math.floor(Date.parse(modified_time) / 1000);
  const attributes = [type === 'FILE' ? 'ARCHIVE' : 'DIRECTORY'];
  return {
    filename,
    size,
    attributes,
    create_time: time,
    last_access_time: time,
    last_write_time: time,
  };
}
