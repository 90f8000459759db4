import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { organisations } from '../access/organisations';
import { readOpenSearchSettings } from '../kit/outside/settings';
import { StartupError } from '../kit/startup-error';
import { finishRestoring } from '../kit/store/folder-copy';
import { FORMAT_FILE, prepareFolder } from '../kit/store/folder-format';
import { lockFolder } from '../kit/store/folder-lock';
import { Store } from '../kit/store/store';
import { copyToOpenSearch } from '../telemetry/engine';
import { DEFAULT_FOLDER, readArguments } from './arguments';
import { print, showProgress } from './terminal';

export async function copyTelemetry(args: string[]): Promise<void> {
  const { values } = readArguments({
    args,
    options: { data: { type: 'string', default: DEFAULT_FOLDER }, opensearch: { type: 'string' } },
  });
  const settings = readOpenSearchSettings(values.opensearch, process.env);
  if (!settings) throw new StartupError('Name the cluster with --opensearch.');
  if (!existsSync(join(values.data, FORMAT_FILE)))
    throw new StartupError(`${values.data} is not a Parapet data folder. Name one with --data.`);

  const folder = await realpath(values.data);
  const lock = await lockFolder(folder);
  try {
    await finishRestoring(folder);
    await prepareFolder(folder, []);
    const store = await Store.open(folder, (error) => console.error(error));
    const orgKeys = store.records.all(organisations).map(({ key }) => key);
    await store.close();
    const { prefix, rows } = await copyToOpenSearch(folder, settings, orgKeys, (copied) =>
      showProgress(`Copied ${copied} rows`),
    );
    showProgress();
    print([`Copied ${rows} rows to the indices ${prefix}-*. Serve with --opensearch from now on.`]);
  } finally {
    await lock.release();
  }
}
