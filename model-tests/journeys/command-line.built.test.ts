import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { searchDevices } from '../../api/inventory/devices';
import { shortSession, toJsonLines } from '../../server/imports/test-recording';
import { createTestFolder } from '../../server/kit/test-folder';
import { BuiltServer, parapet } from '../kit/browser/server-process';

const files = createTestFolder();
afterAll(files.remove);

function fileWith(name, content) {
  writeFileSync(join(files.path, name), content);
  return join(files.path, name);
}

const recording = fileWith('lab.jsonl', toJsonLines(shortSession('LAB\u001B[2J')));

function newServer(...args) {
  const server = new BuiltServer(['--sample', 'none', ...args]);
  onTestFinished(() => server.remove());
  return server;
}

test('import works without a server, and what it stores is then served', async () => {
  const server = newServer();
  const importing = (...paths) => parapet('import', '--data', server.folder.path, ...paths);
  const bad = fileWith('bad.txt', 'hello');
  expect(await importing(bad)).toMatchObject({
    code: 1,
    output: expect.stringContaining('bad.txt was not imported. No record in it can be read.'),
  });

  const rule =
    'title: Delay\nlogsource: {category: process_creation}\ndetection: {s: {Image|endswith: timeout.exe}, condition: s}';
  const { code, output } = await importing(bad, recording, fileWith('delay.yml', rule));
  expect(output).toContain('left out bad.txt');
  expect(output).toContain('added 5 processes, 8 events');
  expect(output).toContain('stored processes gave 3 hits and 3 new alerts');
  expect(output).not.toContain('\u001B');
  expect(code).toBe(0);

  await server.start();
  expect((await server.api().call(searchDevices, { body: {} })).num_found).toBe(1);
});

test('with --tls the certificate is trusted by its file, and import goes through the running server', async () => {
  const server = newServer('--tls');
  await server.start();
  const ca = readFileSync(join(server.folder.path, 'tls/cert.pem'));
  const [response] = await once(get(`${server.url}/appservices/healthCheck`, { ca }), 'response');
  expect(response.resume().statusCode).toBe(200);

  rmSync(join(server.folder.path, 'credentials.json'));
  expect(await parapet('import', '--data', server.folder.path, recording)).toMatchObject({
    code: 0,
  });
  await server.kill();
  await server.start('--read-only');
  expect(readFileSync(join(server.folder.path, 'tls/cert.pem'))).toEqual(ca);
  expect((await parapet('import', '--data', server.folder.path, recording)).output).toContain(
    'read-only mode',
  );
});

test('a held folder and a busy port each get one clear line', async () => {
  const [server, other] = [newServer(), newServer()];
  await server.start();
  const { port } = new URL(server.url);
  expect(await parapet('serve', '--port', '0', '--data', server.folder.path)).toEqual({
    code: 1,
    output: expect.stringMatching(/^.* is already being served by process \d+\..*\n$/),
  });
  expect(
    await parapet('serve', '--port', port, '--sample', 'none', '--data', other.folder.path),
  ).toEqual({
    code: 1,
    output: `Port ${port} is in use. Choose another with --port.\n`,
  });
});

test.each([
  ['serve --port http', '--port takes a whole number'],
  ['serve --sample huge', 'The sample is demo, large or none'],
  ['serve --colour', "Unknown option '--colour'"],
  ['serve --tls-cert a.pem', 'go together'],
  ['import missing.jsonl', 'missing.jsonl is not a file'],
  ['sevre', 'There is no command'],
])('"parapet %s" is refused in one line', async (line, cause) => {
  const { code, output } = await parapet(...line.split(' '));
  expect([code, output.trim().split('\n')]).toEqual([1, [expect.stringContaining(cause)]]);
});
