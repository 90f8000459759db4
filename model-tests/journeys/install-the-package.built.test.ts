import { exec, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { shortSession, toJsonLines } from '../../server/imports/test-recording';
import { createTestFolder } from '../../server/kit/test-folder';
import { PROJECT_ROOT } from '../kit/find-models';

const folder = createTestFolder();
const cwd = folder.path;
const COMMAND = join(cwd, 'node_modules/parapet/dist/server/parapet.js');

const shell = (line, place = cwd) => promisify(exec)(line, { cwd: place });
const node = (...args) => promisify(execFile)(process.execPath, args, { cwd });

beforeAll(async () => {
  // Built already. Building again would replace files that other tests are serving.
  const packing = `npm pack --ignore-scripts --silent --pack-destination "${cwd}"`;
  const { stdout: name } = await shell(packing, PROJECT_ROOT);
  writeFileSync(join(cwd, 'package.json'), '{"type": "module"}');
  await shell(`npm install --prefer-offline --no-audit ./${name.trim().split('\n').at(-1)}`);
}, 300_000);
afterAll(folder.remove);

async function serve(...args) {
  const child = spawn(process.execPath, [COMMAND, 'serve', '--ci', ...args], { cwd });
  const stop = async () => child.kill('SIGTERM') && (await once(child, 'exit'));
  onTestFinished(stop);
  const [line] = await once(createInterface(child.stdout), 'line');
  return { ...JSON.parse(line), stop };
}

test('the package imports a recording, backs it up while serving, and restores it', async () => {
  expect(existsSync(join(cwd, 'node_modules/vite'))).toBe(false);
  writeFileSync(join(cwd, 'lab.jsonl'), toJsonLines(shortSession()));
  const { stdout } = await shell('npx --no-install parapet import --data first lab.jsonl');
  expect(stdout).toContain('added 5 processes');

  await serve('--no-tls', '--data', 'first');
  await node(COMMAND, 'backup', '--data', 'first', 'saved.tar.gz');
  await expect(node(COMMAND, 'restore', '--data', 'first', 'saved.tar.gz')).rejects.toMatchObject({
    stderr: expect.stringContaining('is not empty'),
  });
  writeFileSync(join(cwd, 'cut.tar.gz'), readFileSync(join(cwd, 'saved.tar.gz')).subarray(0, -200));
  await expect(node(COMMAND, 'restore', '--data', 'second', 'cut.tar.gz')).rejects.toMatchObject({
    stderr: expect.stringContaining('is not a whole Parapet backup'),
  });

  await node(COMMAND, 'restore', '--data', 'second', 'saved.tar.gz');
  const again = await node(COMMAND, 'import', '--data', 'second', 'lab.jsonl');
  expect(again.stdout).toContain('added 0 processes');
});

test('--ci serves HTTPS and the console from a folder that it removes', async () => {
  writeFileSync(join(cwd, 'fixtures.json'), '\uFEFF{"devices": [{"name": "web-1"}]}');
  const token = 'CHOSENSECRET1/KEY1';
  const started = await serve('--sample', 'none', '--token', token, '--fixture', 'fixtures.json');
  const options = { ca: readFileSync(started.cert_path), headers: { 'X-Auth-Token': token } };
  for (const path of ['/', `/appservices/v6/orgs/${started.org_key}/devices/1`]) {
    const [response] = await once(get(started.url + path, options), 'response');
    expect(response.resume().statusCode).toBe(200);
  }
  await started.stop();
  expect(existsSync(started.data)).toBe(false);
});

test('a typed test suite starts it as a library, and ends by itself', async () => {
  const script = `
    import { startParapet } from 'parapet';
    const { url, credentials, close } = await startParapet({ sample: 'none', seed: 2 });
    const headers = { 'X-Auth-Token': credentials.api_token };
    const answer = await fetch(url + '/parapet/v1/lab/devices', { method: 'POST', headers });
    console.log(await answer.text());
    await close();`;
  writeFileSync(join(cwd, 'suite.js'), script);
  expect(JSON.parse((await node('suite.js')).stdout)).toEqual({ id: 1, name: 'LAB-001' });

  writeFileSync(join(cwd, 'suite.ts'), script.replace("'none'", "'huge'"));
  const checking = `npx tsc --ignoreConfig --noEmit --strict --module nodenext "${cwd}/suite.ts"`;
  await expect(shell(checking, PROJECT_ROOT)).rejects.toMatchObject({
    stdout: expect.stringMatching(/^[^\n]*Type '"huge"' is not assignable[^\n]*\n$/),
  });
});
