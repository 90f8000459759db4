import { mkdir, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { describeApi } from '../../api/kit/openapi';
import { routes, routesByArea } from '../../api/routes';
import { version } from '../../package.json';
import { KeyUsage } from '../access/key-usage';
import { organisations } from '../access/organisations';
import { systemClock, type Clock } from '../kit/clock';
import { FILES_FOLDER } from '../kit/files';
import { createApp, type App } from '../kit/http/app';
import { isLoopback } from '../kit/http/origin-guard';
import { JobRunner } from '../kit/jobs/runner';
import type { SampleSize } from '../kit/sample';
import type { OutsideSettings } from '../kit/outside/settings';
import { Scheduler } from '../kit/schedule/scheduler';
import { writeDurably } from '../kit/store/durable-file';
import { prepareFolder } from '../kit/store/folder-format';
import { lockFolder, type FolderLock } from '../kit/store/folder-lock';
import { Store } from '../kit/store/store';
import type { World } from '../kit/world';
import { createGatekeeper } from '../session/gatekeeper';
import { DuckDbStore } from '../telemetry/duckdb-store';
import { createAreas } from './areas';
import { populate, type Credentials } from './first-start';

export const CREDENTIALS_FILE = 'credentials.json';

const CREATED_AT_FIRST_START = [
  'records',
  FILES_FOLDER,
  'journal.log',
  'telemetry.duckdb',
  'telemetry.duckdb.wal',
  CREDENTIALS_FILE,
];

export interface BackendOptions {
  folder: string;
  /** Read at the first start only, like `seed`. Undefined gives one empty organisation. */
  sample: SampleSize | undefined;
  seed: number;
  host: string;
  allowedHosts?: readonly string[];
  isReadOnly: () => boolean;
  /** Whether routines run: check-ins, new telemetry, automatic settings. Tasks always do. */
  hasBackground?: boolean;
  outside?: OutsideSettings;
  consoleFolder?: string;
  clock?: Clock;
  report: (error: unknown) => void;
}

/** The whole server but its sockets. */
export interface Backend {
  app: App;
  world: World;
  jobs: JobRunner;
  scheduler: Scheduler;
  lock: FolderLock;
  /** Known at the first start only. */
  credentials?: Credentials;
  close(): Promise<void>;
}

export async function openBackend(options: BackendOptions): Promise<Backend> {
  const opened: (() => Promise<void>)[] = [];
  const close = async (): Promise<void> => {
    for (const release of opened.splice(0).toReversed()) await release().catch(options.report);
  };
  try {
    return { ...(await assemble(options, (release) => opened.push(release))), close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function assemble(
  options: BackendOptions,
  onClose: (release: () => Promise<void>) => void,
): Promise<Omit<Backend, 'close'>> {
  const { clock = systemClock, report, isReadOnly, allowedHosts = [] } = options;
  await mkdir(options.folder, { recursive: true, mode: 0o700 });
  const folder = await realpath(options.folder);
  const lock = await lockFolder(folder);
  onClose(() => lock.release());
  const prepared = await prepareFolder(folder, CREATED_AT_FIRST_START);
  const store = await Store.open(folder, report);
  onClose(() => store.close());
  const telemetry = await DuckDbStore.open(folder);
  onClose(() => telemetry.close());

  const listensOnLoopback = isLoopback(options.host);
  const keyUsage = new KeyUsage(store, clock, report);
  const { outside = {} } = options;
  const areas = createAreas({
    folder,
    store,
    clock,
    listensOnLoopback,
    isReadOnly,
    report,
    keyUsage,
    outside,
  });
  for (const { close } of areas) if (close) onClose(close);
  const listeners = areas.flatMap((area) => area.listeners ?? []);
  const world: World = { folder, store, telemetry, clock, listeners, report };

  const credentials = prepared.isNew
    ? await populate(world, options.sample, options.seed)
    : undefined;
  if (credentials) {
    await store.checkpoint();
    await writeDurably(join(folder, CREDENTIALS_FILE), `${JSON.stringify(credentials, null, 2)}\n`);
    await prepared.markReady();
  }

  const jobs = new JobRunner(
    world,
    areas.flatMap((area) => area.jobs ?? []),
  );
  onClose(() => jobs.stop());
  const wake = (orgKey: string): void => {
    if (!isReadOnly()) jobs.wake(orgKey);
  };
  for (const { key } of store.records.all(organisations)) wake(key);

  const scheduler = new Scheduler({
    world,
    taskTypes: areas.flatMap((area) => area.tasks ?? []),
    routines: options.hasBackground ? areas.flatMap((area) => area.routines ?? []) : [],
    listOrganisations: () => store.records.all(organisations),
    isReadOnly,
  });
  onClose(() => scheduler.stop());
  store.onCommit(() => scheduler.wake());
  scheduler.wake();

  const app = createApp({
    pipeline: { world, gatekeeper: createGatekeeper(world, keyUsage), isReadOnly, onChange: wake },
    routes,
    handlers: areas.flatMap((area) => area.handlers),
    describeApi: () => describeApi(routesByArea, version),
    allowedHosts: listensOnLoopback || allowedHosts.length > 0 ? allowedHosts : undefined,
    consoleFolder: options.consoleFolder,
  });
  return { app, world, jobs, scheduler, lock, credentials };
}
