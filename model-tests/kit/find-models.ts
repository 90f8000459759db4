import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Model } from './model';

export const PROJECT_ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The files under a folder of the project, as paths from that folder with forward slashes. */
export function filesUnder(folder: string, ending: RegExp): string[] {
  return readdirSync(join(PROJECT_ROOT, folder), { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => ending.test(path))
    .toSorted();
}

export async function importFile(path: string): Promise<Record<string, unknown>> {
  return (await import(pathToFileURL(join(PROJECT_ROOT, path)).href)) as Record<string, unknown>;
}

/** Each `*.model.ts` exports its `models`, so there is no list to forget one in. */
export async function findModels(area = ''): Promise<Model[]> {
  const folder = join('model-tests', area);
  const modules = await Promise.all(
    filesUnder(folder, /\.model\.ts$/).map((file) => importFile(join(folder, file))),
  );
  return modules.flatMap(({ models }) => models as Model[]);
}
