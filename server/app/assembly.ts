// The server on an open folder. Saving or restoring a snapshot closes it, and assembles another.
import { describeApi } from '../../api/kit/openapi';
import { routes, routesByArea } from '../../api/routes';
import { version } from '../../package.json';
import { KeyUsage } from '../access/key-usage';
import { offerLab } from '../access/operators';
import { organisations, type Organisation } from '../access/organisations';
import { createApp, type App } from '../kit/http/app';
import { isLoopback } from '../kit/http/origin-guard';
import { RateLimit } from '../kit/http/rate-limit';
import { JobRunner } from '../kit/jobs/runner';
import { Scheduler } from '../kit/schedule/scheduler';
import { Store } from '../kit/store/store';
import type { World } from '../kit/world';
import { intercept } from '../lab/intercept';
import type { Lab, LabHost } from '../lab/lab';
import { clockSettings } from '../lab/lab-clock';
import { explainLabIsOff } from '../lab/switched-off';
import { createGatekeeper } from '../session/gatekeeper';
import { openTelemetry } from '../telemetry/engine';
import { createAreas } from './areas';
import type { BackendOptions } from './options';

export interface Assembly {
  app: App;
  world: World;
  jobs: JobRunner;
  scheduler: Scheduler;
  hasLab: boolean;
  close(): Promise<void>;
}

export interface AssemblyOptions extends BackendOptions {
  lab: Lab;
  labHost: LabHost;
  /** Fills a new folder, before anything runs on it. */
  fill?: (world: World) => Promise<void>;
}

export async function assemble(options: AssemblyOptions): Promise<Assembly> {
  const opened: (() => Promise<void>)[] = [];
  const close = async (): Promise<void> => {
    for (const release of opened.splice(0).toReversed()) await release().catch(options.report);
  };
  try {
    return { ...(await connect(options, (release) => opened.push(release))), close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function connect(
  options: AssemblyOptions,
  onClose: (release: () => Promise<void>) => void,
): Promise<Omit<Assembly, 'close'>> {
  const { folder, lab, labHost, report, allowedHosts = [], outside = {} } = options;
  const { clock } = lab;
  const isReadOnly = (): boolean => lab.isReadOnly || options.isReadOnly();
  const store = await Store.open(folder, report);
  onClose(() => store.close());
  const telemetry = await openTelemetry(folder, options.openSearch, options.fill !== undefined);
  onClose(() => telemetry.close());

  const listensOnLoopback = isLoopback(options.host);
  const keyUsage = new KeyUsage(store, clock, report);
  const areas = createAreas({
    folder,
    store,
    clock,
    listensOnLoopback,
    isReadOnly,
    report,
    keyUsage,
    outside,
    lab,
    labHost,
  });
  for (const { close } of areas) if (close) onClose(close);
  const listeners = areas.flatMap((area) => area.listeners ?? []);
  const world: World = { folder, store, telemetry, clock, listeners, report };
  await options.fill?.(world);

  const listOrganisations = (): readonly Organisation[] => store.records.all(organisations);
  const hasLab =
    options.hasLab ?? (listensOnLoopback && listOrganisations().some(({ isSample }) => isSample));
  await store.transact((records) => offerLab(records, hasLab));
  clock.set((hasLab && store.records.all(clockSettings)[0]) || { offsetMs: 0 });

  const jobs = new JobRunner({
    world,
    types: areas.flatMap((area) => area.jobs ?? []),
    listOrganisations,
    isReadOnly,
  });
  onClose(() => jobs.stop());
  jobs.wakeAll();

  const scheduler = new Scheduler({
    world,
    taskTypes: areas.flatMap((area) => area.tasks ?? []),
    routines: options.hasBackground ? areas.flatMap((area) => area.routines ?? []) : [],
    listOrganisations,
    isReadOnly,
    isInstant: options.isInstant,
  });
  onClose(() => scheduler.stop());
  store.onCommit(() => scheduler.wake());
  scheduler.wake();

  const gatekeeper = createGatekeeper(world, keyUsage);
  const rateLimit = new RateLimit(options.requestsPerMinute);
  const app = createApp({
    pipeline: { world, gatekeeper, rateLimit, isReadOnly, onChange: (orgKey) => jobs.wake(orgKey) },
    routes,
    handlers: areas.flatMap((area) => area.handlers),
    describeApi: () => describeApi(routesByArea, version),
    allowedHosts: listensOnLoopback || allowedHosts.length > 0 ? allowedHosts : undefined,
    consoleFolder: options.consoleFolder,
    intercept: hasLab ? intercept(lab) : explainLabIsOff(world),
  });
  return { app, world, jobs, scheduler, hasLab };
}
