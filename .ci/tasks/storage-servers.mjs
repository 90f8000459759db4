// The real storage servers that the forwarder is tested against. They are large, so only this suite installs them.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './toolchain.mjs';

const CACHE = join(ROOT, 'node_modules/.cache/storage-servers');
const AZURITE = 'azurite@3.35.0';

/**
 * @returns {{ WEED_PATH: string, AZURITE_PATH: string }}
 */
export function ensureStorageServers() {
  const azurite =
    process.env.AZURITE_PATH ?? join(CACHE, 'node_modules/azurite/dist/src/blob/main.js');
  if (!existsSync(azurite)) {
    run('npm', ['install', '--prefix', CACHE, '--ignore-scripts', '--no-audit', AZURITE], {
      shell: process.platform === 'win32',
    });
  }
  return { WEED_PATH: process.env.WEED_PATH ?? ensureSeaweed(), AZURITE_PATH: azurite };
}

/** @returns {string} */
function ensureSeaweed() {
  const installed = join(CACHE, 'seaweedfs/bin/weed');
  if (isOnPath('weed')) return 'weed';
  if (existsSync(installed)) return installed;
  if (!isOnPath('micromamba'))
    throw new Error('Install SeaweedFS or micromamba, or set WEED_PATH.');
  run('micromamba', [
    'create',
    '-y',
    '-q',
    '-p',
    join(CACHE, 'seaweedfs'),
    '-c',
    'conda-forge',
    'seaweedfs',
  ]);
  return installed;
}

/**
 * @param {string} command
 * @returns {boolean}
 */
function isOnPath(command) {
  return spawnSync(command, ['--help']).error === undefined;
}
