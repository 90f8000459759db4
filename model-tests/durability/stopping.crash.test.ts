import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { beforeEach, expect, test } from 'vitest';
import { importRecording } from '../../api/imports/imports';
import { getJob } from '../../api/jobs/jobs';
import { createOverride, getOverride } from '../../api/reputation/overrides';
import { BuiltServer, parapet } from '../kit/browser/server-process';
import { recordingOf } from './workloads';

const BAN = { override_list: 'BLACK_LIST', override_type: 'SHA256', sha256_hash: 'a'.repeat(64) };

let server;
let api;
beforeEach(async () => {
  server = new BuiltServer(['--sample', 'none']);
  await server.start();
  api = server.api();
  return () => server.remove();
});

const pathOf = (name) => join(server.folder.path, name);
const readBan = ({ id }) => api.call(getOverride, { params: { override_id: id } });

/** A request that the server has begun to handle, and whose body is still to come. */
async function beginBan() {
  const { org_key, api_token } = server.account();
  const begun = request(server.url + createOverride.path.replace('{org}', org_key), {
    method: 'POST',
    headers: { 'X-Auth-Token': api_token, Expect: '100-continue' },
  });
  await once(begun, 'continue');
  return begun;
}

async function finishBan(begun) {
  const [response] = await once(begun.end(JSON.stringify(BAN)), 'response');
  return { status: response.statusCode, headers: response.headers, body: await json(response) };
}

function isListening() {
  const { port, hostname } = new URL(server.url);
  const socket = connect(Number(port), hostname);
  return once(socket, 'connect').then(
    () => Boolean(socket.destroy()),
    () => false,
  );
}

test('SIGTERM lets a request and a job finish, and leaves a tidy folder', async () => {
  const body = recordingOf('LAB-PC', 2000);
  const { job_id } = await api.call(importRecording, { query: { name: 'lab.jsonl' }, body });
  const begun = await beginBan();

  const exited = server.kill('SIGTERM');
  await expect.poll(isListening, { timeout: 20_000 }).toBe(false);
  const answer = await finishBan(begun);
  expect(answer).toMatchObject({ status: 200, headers: { connection: 'close' } });
  expect(await exited).toBe(0);
  expect(readFileSync(pathOf('journal.log'), 'utf8')).toBe('');
  expect(existsSync(pathOf('parapet.lock'))).toBe(false);

  // No job runs in read-only mode.
  await server.start('--read-only');
  expect(await readBan(answer.body)).toEqual(answer.body);
  expect(await api.call(getJob, { params: { job_id } })).toMatchObject({ status: 'COMPLETED' });
});

test('a client that stalls cannot keep the server from stopping', async () => {
  const cutOff = once(await beginBan(), 'error');
  expect(await server.kill('SIGTERM')).toBe(0);
  expect(await cutOff).toMatchObject([{ code: 'ECONNRESET' }]);
});

test('a request that outlasts a backup is refused, and costs no later change', async () => {
  const begun = await beginBan();
  const backup = await parapet('backup', '--data', server.folder.path, pathOf('backup.tar.gz'));
  expect(backup.code).toBe(0);
  const later = await api.call(createOverride, { body: BAN });

  expect(await finishBan(begun)).toMatchObject({
    status: 503,
    body: { error_code: 'INTERRUPTED' },
  });
  await server.kill();
  await server.start();
  expect(await readBan(later)).toEqual(later);
});
