import { mkdir, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { FIRST_SNAPSHOT } from '../../api/lab/snapshots';
import { removeAbandonedUploads } from '../imports/abandoned-uploads';
import { systemClock } from '../kit/clock';
import { UPLOADS_FOLDER } from '../kit/files';
import type { HttpEnvironment } from '../kit/http/pipeline';
import type { JobRunner } from '../kit/jobs/runner';
import { createLimiter } from '../kit/limiter';
import type { Scheduler } from '../kit/schedule/scheduler';
import { writeDurably } from '../kit/store/durable-file';
import { finishRestoring, STORED_ENTRIES } from '../kit/store/folder-copy';
import { prepareFolder } from '../kit/store/folder-format';
import { lockFolder, type FolderLock } from '../kit/store/folder-lock';
import type { World } from '../kit/world';
import { Lab, type LabHost } from '../lab/lab';
import { clockSettings } from '../lab/lab-clock';
import { Snapshots } from '../lab/snapshots';
import { assemble, type Assembly } from './assembly';
import { populate, type Credentials } from './first-start';
import type { BackendOptions } from './options';

export const CREDENTIALS_FILE = 'credentials.json';

/** How long requests in flight are given to finish before the stores close under them. */
export const DRAIN_MS = 3000;

/** The whole server but its sockets. */
export class Backend implements LabHost {
  /** Known at the first start only. */
  credentials?: Credentials;

  private assembly!: Assembly;
  private readonly lab: Lab;
  private readonly inFlight = new Map<Request, Promise<Response>>();
  private readonly oneAtATime = createLimiter(1);
  private reopening?: Promise<unknown>;

  private constructor(
    private readonly options: BackendOptions,
    readonly lock: FolderLock,
  ) {
    this.lab = new Lab(options.clock ?? systemClock);
  }

  static async open(options: BackendOptions): Promise<Backend> {
    await mkdir(options.folder, { recursive: true, mode: 0o700 });
    const folder = await realpath(options.folder);
    const backend = new Backend({ ...options, folder }, await lockFolder(folder));
    try {
      await backend.load();
      const { records } = backend.world.store;
      await removeAbandonedUploads(join(folder, UPLOADS_FOLDER), records).catch(options.report);
      return backend;
    } catch (error) {
      await backend.lock.release();
      throw error;
    }
  }

  get world(): World {
    return this.assembly.world;
  }

  get jobs(): JobRunner {
    return this.assembly.jobs;
  }

  get scheduler(): Scheduler {
    return this.assembly.scheduler;
  }

  get hasEmbeddedTelemetry(): boolean {
    return this.options.openSearch === undefined;
  }

  isAlwaysReadOnly(): boolean {
    return this.options.isReadOnly();
  }

  async fetch(request: Request, bindings: HttpEnvironment['Bindings'] = {}): Promise<Response> {
    while (this.reopening) await this.reopening;
    const answer = Promise.resolve(this.assembly.app.fetch(request, bindings));
    this.inFlight.set(request, answer);
    return answer.finally(() => this.inFlight.delete(request));
  }

  whileClosed<Result>(
    asker: Request,
    work: () => Promise<Result>,
    afterwards?: (result: Result) => Promise<void>,
  ): Promise<Result> {
    this.inFlight.delete(asker);
    const finished = this.oneAtATime(async () => {
      const patience = wait(DRAIN_MS, undefined, { ref: false });
      await Promise.race([Promise.allSettled(this.inFlight.values()), patience]);
      await this.assembly.close();
      const result = await work().finally(() => this.load());
      await afterwards?.(result);
      return result;
    });
    const reopening = Promise.allSettled([finished]).then(() => {
      if (this.reopening === reopening) this.reopening = undefined;
    });
    this.reopening = reopening;
    return finished;
  }

  close(): Promise<void> {
    return this.oneAtATime(async () => {
      await this.assembly.close();
      await this.lock.release().catch(this.options.report);
    });
  }

  private async load(): Promise<void> {
    const { folder } = this.options;
    const options = { ...this.options, lab: this.lab, labHost: this };
    await finishRestoring(folder);
    const prepared = await prepareFolder(folder, [...STORED_ENTRIES, CREDENTIALS_FILE]);
    if (!prepared.isNew) {
      this.assembly = await assemble(options);
      return;
    }

    const fill = (world: World): Promise<void> => this.fill(world).then(() => prepared.markReady());
    this.assembly = await assemble({ ...options, fill });
    if (!this.assembly.hasLab || !this.hasEmbeddedTelemetry) return;
    await this.assembly.close();
    await new Snapshots(folder).save(FIRST_SNAPSHOT);
    this.assembly = await assemble(options);
  }

  private async fill(world: World): Promise<void> {
    const { store, folder } = world;
    const { clock } = this.lab;
    if (this.options.time !== undefined) {
      clock.set(clock.showing(this.options.time));
      await store.transact((records) => records.put(clockSettings, clock.setting));
    }
    this.credentials = await populate(world, this.options);
    await store.checkpoint();
    const text = `${JSON.stringify(this.credentials, null, 2)}\n`;
    await writeDurably(join(folder, CREDENTIALS_FILE), text);
  }
}
