// The local node has no security plugin, so a proxy in front of it asks for TLS and a password.
import { once } from 'node:events';
import { request } from 'node:http';
import { createServer } from 'node:https';
import { expect, inject, onTestFinished, test } from 'vitest';
import { importRecording } from '../../../api/imports/imports';
import { saveSnapshot } from '../../../api/lab/snapshots';
import { TestBackend } from '../../app/test-backend';
import { ensureSelfSigned, readTlsFiles } from '../../app/tls';
import { shortSession, toJsonLines } from '../../imports/test-recording';
import { createTestFolder } from '../../kit/test-folder';
import { copyToOpenSearch } from '../engine';

const node = inject('openSearch');
const credentials = { username: 'parapet', password: 'p@ss:word' };

async function startProxy() {
  const folder = createTestFolder();
  const files = await ensureSelfSigned(folder.path, []);
  const proxy = { isDown: false, busyAnswers: 0 };
  const expected = `Basic ${btoa('parapet:p@ss:word')}`;
  const server = createServer(await readTlsFiles(files), (incoming, outgoing) => {
    const { method, headers, url } = incoming;
    if (proxy.isDown) return void incoming.socket.destroy();
    if (headers.authorization !== expected) return void outgoing.writeHead(401).end();
    if (url.includes('_bulk') && proxy.busyAnswers-- > 0) return void outgoing.writeHead(429).end();
    incoming.pipe(
      request(node.url + url, { method, headers }, (answer) =>
        answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
      ),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
    folder.remove();
  });
  const url = `https://127.0.0.1:${server.address().port}`;
  return { proxy, settings: { url, credentials, caPath: files.certPath } };
}

async function importSession(server, host) {
  const body = new Blob([toJsonLines(shortSession(host))]);
  const { job_id } = await server.as().call(importRecording, { query: { name: host }, body });
  return server.finishJob(job_id);
}

test('a wrong password, an unknown authority and an outage are each named', async () => {
  const { proxy, settings } = await startProxy();
  const options = { openSearch: { ...settings, credentials: { ...credentials, password: 'x' } } };
  const server = new TestBackend(options);
  await expect(server.start()).rejects.toThrow(/OpenSearch at .* refuses the user \(401\)/);
  options.openSearch = { ...settings, caPath: undefined };
  await expect(server.start()).rejects.toThrow(/self.signed certificate/);

  options.openSearch = settings;
  await server.start();
  onTestFinished(() => server.stop());
  proxy.busyAnswers = 1;
  expect((await importSession(server, 'FIRST')).result).toMatchObject({ processes: 5 });
  expect(proxy.busyAnswers).toBeLessThan(0);

  proxy.isDown = true;
  await expect(server.findProcesses('*:*')).rejects.toMatchObject({
    status: 503,
    message: expect.stringMatching(/^OpenSearch at https:\S+ is not available/),
  });
  proxy.isDown = false;
  expect((await server.findProcesses('*:*')).num_found).toBe(5);
});

test('an embedded store is copied, gives the same answers, and is then not served by mistake', async () => {
  const options = { openSearch: undefined, sample: { devices: 12, processes: 200 }, hasLab: true };
  const server = new TestBackend(options);
  await server.start();
  onTestFinished(() => server.stop());
  await importSession(server, 'COPIED');
  const queries = ['*:*', 'alert_id:*', 'device_name:copied', 'event:(netconn_port:443)'];
  const answers = () => Promise.all(queries.map((query) => server.findProcesses(query)));
  const before = await answers();

  options.openSearch = node;
  await expect(server.restart()).rejects.toThrow('Move it with parapet copy-telemetry.');
  await copyToOpenSearch(server.folder.path, node, [server.account().org_key], () => undefined);
  options.openSearch = undefined;
  await expect(server.start()).rejects.toThrow('Name the cluster with --opensearch.');

  options.openSearch = node;
  await server.start();
  expect(await answers()).toEqual(before);
  expect((await importSession(server, 'COPIED')).result).toMatchObject({ processes: 0 });
  await expect(server.as().call(saveSnapshot, { body: { name: 'x' } })).rejects.toMatchObject({
    code: 'NOT_EMBEDDED',
  });
});
