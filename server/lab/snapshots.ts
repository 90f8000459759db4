import { rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { ApiError, notFound } from '../../api/kit/errors';
import { SNAPSHOT_NAME, type Snapshot } from '../../api/lab/snapshots';
import { namesIn, renamePatiently } from '../kit/store/durable-file';
import { copyFolder, filesUnder, restoreFolder } from '../kit/store/folder-copy';

const SNAPSHOTS_FOLDER = 'snapshots';
const MAX_SNAPSHOTS = 20;

/** Each is a copy of the stores. Saving and restoring need the stores closed. */
export class Snapshots {
  constructor(private readonly folder: string) {}

  async list(): Promise<Snapshot[]> {
    const all = await Promise.all((await this.names()).map((name) => this.describe(name)));
    return all.toSorted((one, other) => one.create_time.localeCompare(other.create_time));
  }

  async require(name: string): Promise<void> {
    if (!(await this.names()).includes(name)) throw notFound(`Snapshot ${name}`);
  }

  async save(name: string): Promise<Snapshot> {
    const names = await this.names();
    if (names.includes(name))
      throw new ApiError(409, 'NAME_TAKEN', `There is a snapshot named ${name}.`, {
        field: 'name',
      });
    if (names.length >= MAX_SNAPSHOTS) {
      const message = `There can be at most ${MAX_SNAPSHOTS} snapshots. Delete one first.`;
      throw new ApiError(409, 'TOO_MANY_SNAPSHOTS', message);
    }
    await copyFolder(this.folder, this.pathOf(name));
    return this.describe(name);
  }

  async restore(name: string): Promise<void> {
    await this.require(name);
    await restoreFolder(this.folder, this.pathOf(name));
  }

  async remove(name: string): Promise<void> {
    await this.require(name);
    // Renamed first, so that a crash cannot leave half of one to be restored.
    await renamePatiently(this.pathOf(name), this.pathOf(`${name}.deleted`));
    await rm(this.pathOf(`${name}.deleted`), { recursive: true });
  }

  private async names(): Promise<string[]> {
    const entries = await namesIn(join(this.folder, SNAPSHOTS_FOLDER));
    return entries.filter((name) => SNAPSHOT_NAME.test(name));
  }

  private async describe(name: string): Promise<Snapshot> {
    const path = this.pathOf(name);
    const [{ mtime }, files] = await Promise.all([stat(path), filesUnder(path)]);
    const size_bytes = files.reduce((sum, { size }) => sum + size, 0);
    return { name, create_time: mtime.toISOString(), size_bytes };
  }

  private pathOf(name: string): string {
    return join(this.folder, SNAPSHOTS_FOLDER, name);
  }
}
