// A folder remembers where its telemetry is, so that a forgotten option cannot show an empty store.
import { join } from 'node:path';
import { z } from 'zod';
import { ApiError } from '../../api/kit/errors';
import { EVERYTHING } from '../../api/query/condition';
import type { OpenSearchSettings } from '../kit/outside/settings';
import { randomText } from '../kit/random';
import { StartupError } from '../kit/startup-error';
import { DurableJsonFile } from '../kit/store/durable-file';
import { ENGINE_FILE } from '../kit/store/folder-copy';
import type { TelemetryBatch, TelemetryStore } from '../kit/telemetry';
import { DuckDbStore } from './duckdb-store';
import { OpenSearchStore } from './opensearch/store';
import { TABLES } from './tables';

const ROWS_PER_COPY = 10_000;

/** Without this file, telemetry is embedded. It still is until a copy `isReady`. */
const binding = z.object({ prefix: z.string().regex(/^[a-z\d-]+$/), isReady: z.boolean() });

type Binding = z.output<typeof binding>;

const fileOf = (folder: string): DurableJsonFile<Binding> =>
  new DurableJsonFile(join(folder, ENGINE_FILE), binding);

/** Random, so that several folders can share a cluster. */
const newPrefix = (): string => `parapet-${randomText(8, 'abcdefghijklmnopqrstuvwxyz')}`;

export async function openTelemetry(
  folder: string,
  settings: OpenSearchSettings | undefined,
  isNewFolder: boolean,
): Promise<TelemetryStore> {
  if (isNewFolder && settings) await fileOf(folder).write({ prefix: newPrefix(), isReady: true });
  const bound = await fileOf(folder).read();
  if (settings && bound?.isReady) return openCluster(settings, bound);
  if (!settings && !bound?.isReady) return DuckDbStore.open(folder);
  throw new StartupError(
    settings
      ? `${folder} has its telemetry embedded. Move it with parapet copy-telemetry.`
      : `${folder} keeps its telemetry in OpenSearch. Name the cluster with --opensearch.`,
  );
}

/** For a locked folder. It can be repeated, and the embedded store is left as it is. */
export async function copyToOpenSearch(
  folder: string,
  settings: OpenSearchSettings,
  orgKeys: readonly string[],
  report: (copied: number) => void,
): Promise<{ prefix: string; rows: number }> {
  const bound = (await fileOf(folder).read()) ?? { prefix: newPrefix(), isReady: false };
  if (bound.isReady) throw new StartupError(`${folder} already keeps its telemetry in OpenSearch.`);
  const target = await openCluster(settings, bound);
  let rows = 0;
  try {
    await fileOf(folder).write(bound);
    const source = await DuckDbStore.open(folder);
    const copying = async (): Promise<void> => {
      for (const orgKey of orgKeys)
        for await (const count of copyOrg(source, target, orgKey)) report((rows += count));
    };
    await copying().finally(() => source.close());
  } finally {
    await target.close();
  }
  await fileOf(folder).write({ ...bound, isReady: true });
  return { prefix: bound.prefix, rows };
}

async function* copyOrg(
  source: TelemetryStore,
  target: TelemetryStore,
  orgKey: string,
): AsyncGenerator<number> {
  const [from, to] = [source.org(orgKey), target.org(orgKey)];
  for (const part of Object.keys(TABLES) as (keyof TelemetryBatch)[]) {
    // An earlier attempt may hold rows that have been removed since.
    await to.remove({ [part]: EVERYTHING });
    for (let after = ''; ;) {
      const selection = { condition: EVERYTHING, idRange: { after }, rows: ROWS_PER_COPY };
      const rows: object[] = await from[part].select(selection);
      const last = rows.at(-1);
      if (!last) break;
      await to.write({ [part]: rows });
      after = String(Reflect.get(last, TABLES[part].idField));
      yield rows.length;
    }
    const [held, copied] = await Promise.all([from, to].map((org) => org[part].count(EVERYTHING)));
    if (held !== copied)
      throw new StartupError(`${copied} of ${held} rows of ${part} arrived. Nothing was switched.`);
  }
}

function openCluster(settings: OpenSearchSettings, { prefix }: Binding): Promise<TelemetryStore> {
  return OpenSearchStore.open(settings, prefix).catch((error: unknown) => {
    throw error instanceof ApiError ? new StartupError(error.message) : error;
  });
}
