// What the npm scripts share. It runs before anything is installed, so it uses Node alone.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BUILT_COMMAND = join(ROOT, 'dist/server/parapet.js');

const INSTALLED = 'node_modules/.parapet-installed';
const BUILD_INPUTS = ['api', 'machines', 'server', 'ui', 'vite.config.ts', 'package-lock.json'];

/**
 * Runs a program to its end, and ends this process if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) console.error(error.message);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * The script behind an installed package's command. Running it under Node needs no shell.
 * @param {string} name
 * @param {string} [command]
 * @returns {string}
 */
export function scriptOf(name, command = name) {
  const folder = join(ROOT, 'node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, typeof bin === 'string' ? bin : bin[command]);
}

/**
 * @param {string} script
 * @param {...string} args
 * @returns {void}
 */
export function runNode(script, ...args) {
  run(process.execPath, [script, ...args]);
}

/**
 * Starts a Node process that ends with this one, and this one with it.
 * @param {string[]} args
 * @returns {void}
 */
export function startNode(args) {
  const child = spawn(process.execPath, args, { cwd: ROOT, stdio: 'inherit' });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) {
    process.on(signal, () => child.kill(signal));
  }
  process.on('exit', () => child.kill());
  child.on('exit', (code) => process.exit(code ?? 1));
}

/** @returns {void} */
export function install() {
  whenChanged(INSTALLED, ['package-lock.json'], () => {
    console.log('Installing packages');
    const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit'];
    const npm = process.env.npm_execpath;
    if (npm) runNode(npm, ...args);
    else run('npm', args, { shell: process.platform === 'win32' });
  });
}

/**
 * For packages that npm itself has just installed.
 * @returns {void}
 */
export function markInstalled() {
  const isInstalling = ['install', 'ci'].includes(process.env.npm_command ?? '');
  if (isInstalling && existsSync(join(ROOT, 'node_modules/vite')))
    whenChanged(INSTALLED, ['package-lock.json'], () => undefined);
}

/** @returns {void} */
export function build() {
  install();
  whenChanged('dist/.parapet-built', BUILD_INPUTS, () => {
    console.log('Building');
    runNode(scriptOf('vite'), 'build', '--mode', 'server', '--logLevel', 'warn');
    runNode(scriptOf('vite'), 'build', '--logLevel', 'warn');
    const typesOnly = '--ignoreConfig --declaration --emitDeclarationOnly --noCheck --noResolve';
    const library = ['server/app/library.ts', '--outDir', 'dist/server'];
    runNode(scriptOf('typescript', 'tsc'), ...typesOnly.split(' '), ...library);
  });
}

/**
 * Does the work unless the stamp says that it was done for these very inputs.
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {() => void} work
 * @returns {void}
 */
function whenChanged(stamp, inputs, work) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap((input) => filesIn(join(ROOT, input)))) {
    hash.update(readFileSync(file));
  }
  const [path, digest] = [join(ROOT, stamp), hash.digest('hex')];
  if (existsSync(path) && readFileSync(path, 'utf8') === digest) return;
  work();
  writeFileSync(path, digest);
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (!statSync(path).isDirectory()) return path.endsWith('.test.ts') ? [] : [path];
  return readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}
