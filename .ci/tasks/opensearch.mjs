// A local OpenSearch node, for the services tests and the benchmark.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as files from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { run } from './toolchain.mjs';

const VERSION = '3.5.0';
const START_LIMIT_S = 240;
const NOBODY = 65_534;

/**
 * @typedef {{ url: string, pid: number | undefined, stop: () => Promise<void> }} LocalNode
 */

/**
 * On loopback, with a temporary folder, which stopping it removes.
 * @returns {Promise<LocalNode>}
 */
export async function startOpenSearch() {
  const prefix = install();
  const home = join(prefix, 'libexec/opensearch');
  const folder = files.mkdtempSync(join(tmpdir(), 'parapet-opensearch-'));
  const port = await configure(home, folder);
  // OpenSearch refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) run('chown', ['-R', String(NOBODY), folder]);

  const env = {
    ...process.env,
    OPENSEARCH_JAVA_HOME: join(prefix, 'lib/jvm'),
    OPENSEARCH_PATH_CONF: join(folder, 'config'),
    OPENSEARCH_TMPDIR: folder,
  };
  const node = spawn(join(home, 'bin/opensearch'), { ...user, env, cwd: folder, stdio: 'ignore' });
  process.on('exit', () => node.kill('SIGKILL'));
  const stop = async () => {
    if (node.kill('SIGKILL')) await once(node, 'exit');
    files.rmSync(folder, { recursive: true, force: true });
  };

  const url = `http://127.0.0.1:${port}`;
  for (let second = 0; second < START_LIMIT_S && node.exitCode === null; second++) {
    const health = await fetch(`${url}/_cluster/health`).catch(() => undefined);
    if (health?.ok) return { url, pid: node.pid, stop };
    await wait(1000);
  }
  throw new Error(`OpenSearch did not start. Its log is in ${join(folder, 'logs')}.`);
}

/** @returns {string} */
function install() {
  // Outside the checkout, which the user that it runs as may not be able to read.
  const prefix = process.env.OPENSEARCH_PREFIX ?? join(tmpdir(), `parapet-opensearch-${VERSION}`);
  if (!files.existsSync(join(prefix, 'libexec/opensearch')))
    run('micromamba', [
      'create',
      '-yq',
      '-p',
      prefix,
      '-c',
      'conda-forge',
      `opensearch=${VERSION}`,
    ]);
  files.mkdirSync(join(prefix, 'libexec/opensearch/plugins'), { recursive: true });
  return prefix;
}

/**
 * @param {string} home
 * @param {string} folder
 * @returns {Promise<number>} The HTTP port.
 */
async function configure(home, folder) {
  const [config, logs] = [join(folder, 'config'), join(folder, 'logs')];
  files.cpSync(join(home, 'config'), config, { recursive: true });
  files.mkdirSync(logs);
  const port = await freePort();
  const settings = {
    'network.host': '127.0.0.1',
    'discovery.type': 'single-node',
    'http.port': port,
    'transport.port': 0,
    'path.data': join(folder, 'data'),
    'path.logs': logs,
    'cluster.routing.allocation.disk.threshold_enabled': false,
  };
  const lines = Object.entries(settings).map(([name, value]) => `${name}: ${value}\n`);
  files.writeFileSync(join(config, 'opensearch.yml'), lines.join(''));
  const options = files.readFileSync(join(config, 'jvm.options'), 'utf8');
  files.writeFileSync(
    join(config, 'jvm.options'),
    options.replaceAll('logs/', `${logs}/`).replace(/(?<=HeapDumpPath=).*/, folder),
  );
  return port;
}

/** @returns {Promise<number>} */
async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}
