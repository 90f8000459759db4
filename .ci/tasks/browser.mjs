import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run, runNode, scriptOf } from './toolchain.mjs';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  'chrome.exe',
  'msedge.exe',
];

const USUAL_PLACES = [
  ...['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
    (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
  ),
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((variable) =>
    ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'].map((path) =>
      join(process.env[variable] ?? '/', path),
    ),
  ),
];

/**
 * The browser for the tests: `CHROMIUM_PATH`, or one that is installed, or a new one.
 * @returns {Promise<string>}
 */
export async function ensureBrowser() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH names no file: ${chosen}`);
  const found = chosen || (await findBrowser());
  if (found) return found;

  console.log('Installing a browser');
  if (process.getuid?.() === 0 && isDebian()) {
    run('apt-get', ['update', '-qq']);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    run('apt-get', ['install', '-y', '-qq', 'chromium', 'fonts-liberation'], { env });
  } else {
    runNode(scriptOf('playwright'), 'install', 'chromium');
  }
  const installed = await findBrowser();
  if (!installed) throw new Error('No browser was found. Set CHROMIUM_PATH to Chrome or Edge.');
  return installed;
}

/** @returns {Promise<string | undefined>} */
export async function findBrowser() {
  const { chromium } = await import('playwright');
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => COMMANDS.map((command) => join(folder, command)));
  return [...onPath, ...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path));
}

/**
 * Ubuntu has Debian's marker too, but its Chromium package is only a pointer to a snap.
 * @returns {boolean}
 */
function isDebian() {
  return existsSync('/etc/debian_version') && !existsSync('/etc/dpkg/origins/ubuntu');
}
