import type { Clock } from './clock';
import { orgFiles, type OrgFiles } from './files';
import type { Reader, Writer } from './store/collection';
import type { Store } from './store/store';
import type { OrgTelemetry, TelemetryStore } from './telemetry';

/** Everything the server holds. Only the pipeline, the job runner and start-up see it whole. */
export interface World {
  /** The data folder. */
  folder: string;
  store: Store;
  telemetry: TelemetryStore;
  clock: Clock;
  listeners: readonly Listener[];
  /** Told of failures that no caller will hear about. */
  report: (error: unknown) => void;
}

/** One organisation's part of the world, as jobs, listeners and samples receive it. */
export interface OrgWorld {
  orgKey: string;
  records: Reader;
  telemetry: OrgTelemetry;
  files: OrgFiles;
  clock: Clock;
  transact<Result>(work: (records: Writer) => Result): Promise<Result>;
  /** Resolves when every listener has finished. */
  announce<Payload>(event: DomainEvent<Payload>, payload: Payload): Promise<void>;
}

/** How a lower area tells higher ones that something happened, without importing them. */
export class DomainEvent<Payload> {
  constructor(readonly name: string) {}

  listen(react: (org: OrgWorld, payload: Payload) => Promise<unknown>): Listener {
    return { event: this, react: (org, payload) => react(org, payload as Payload) };
  }
}

export interface Listener {
  event: object;
  react(org: OrgWorld, payload: unknown): Promise<unknown>;
}

export function orgWorld(world: World, orgKey: string): OrgWorld {
  const org: OrgWorld = {
    orgKey,
    records: world.store.records.org(orgKey),
    telemetry: world.telemetry.org(orgKey),
    files: orgFiles(world.folder, orgKey),
    clock: world.clock,
    transact: (work) => world.store.transact((records) => work(records.org(orgKey))),
    async announce(event, payload) {
      for (const listener of world.listeners) {
        if (listener.event === event) await listener.react(org, payload);
      }
    },
  };
  return org;
}
