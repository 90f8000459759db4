import { spawn } from 'node:child_process';
import { createHmac, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { AwsClient } from 'aws4fetch';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createForwarder, getForwarder } from '../../api/forwarder/configs';
import { MINUTE } from '../../api/kit/time-range';
import { TestBackend } from '../app/test-backend';
import { createTestFolder } from '../kit/test-folder';
import { TestArrivals } from './test-arrivals';

const SECRET = randomBytes(32).toString('base64');

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

async function seaweed(folder) {
  const names = ['s3', 'master', 'volume', 'filer'].flatMap((part) => [
    `${part}.port`,
    `${part}.port.grpc`,
  ]);
  const ports = await freePorts(names.length);
  const config = join(folder, 's3.json');
  const identity = {
    name: 'parapet',
    credentials: [{ accessKey: 'parapet', secretKey: SECRET }],
    actions: ['Admin'],
  };
  writeFileSync(config, JSON.stringify({ identities: [identity] }));
  const s3 = {
    url: `http://127.0.0.1:${ports[0]}`,
    region: 'us-east-1',
    accessKeyId: 'parapet',
    secretAccessKey: SECRET,
  };
  const client = new AwsClient({ ...s3, service: 's3', retries: 0 });
  return {
    command: [
      process.env.WEED_PATH,
      'server',
      '-s3',
      `-dir=${folder}`,
      '-ip=127.0.0.1',
      '-ip.bind=127.0.0.1',
      '-s3.port.iceberg=0',
      '-master.telemetry=false',
      '-volume.preStopSeconds=0',
      `-s3.config=${config}`,
      ...names.map((name, index) => `-${name}=${ports[index]}`),
    ],
    outside: { s3 },
    wrongSecret: { s3: { ...s3, secretAccessKey: 'wrong' } },
    place: { s3_bucket_name: 'lake' },
    create: () => client.fetch(`${s3.url}/lake`, { method: 'PUT' }),
    list: () => client.fetch(`${s3.url}/lake?list-type=2`),
    read: (key) => client.fetch(`${s3.url}/lake/${key.replaceAll('=', '%3D')}`),
  };
}

async function azurite(folder) {
  const [port] = await freePorts(1);
  const terms = { sp: 'rwlc', ss: 'b', srt: 'sco', se: '2099-01-01T00:00:00Z', sv: '2020-08-04' };
  const signed = [
    'parapet',
    terms.sp,
    terms.ss,
    terms.srt,
    '',
    terms.se,
    '',
    '',
    terms.sv,
    '',
  ].join('\n');
  const sig = createHmac('sha256', Buffer.from(SECRET, 'base64')).update(signed).digest('base64');
  const [base, query] = [
    `http://127.0.0.1:${port}/parapet`,
    new URLSearchParams({ ...terms, sig }).toString(),
  ];
  return {
    command: [
      process.execPath,
      process.env.AZURITE_PATH,
      '--blobHost',
      '127.0.0.1',
      '--blobPort',
      String(port),
      '--location',
      folder,
      '--disableTelemetry',
      '--skipApiVersionCheck',
    ],
    outside: { azureSasUrl: `${base}?${query}` },
    wrongSecret: { azureSasUrl: `${base}?${query.replace('rwlc', 'rwl')}` },
    place: { azure_container_name: 'lake' },
    create: () => fetch(`${base}/lake?restype=container&${query}`, { method: 'PUT' }),
    list: () => fetch(`${base}/lake?restype=container&comp=list&${query}`),
    read: (key) => fetch(`${base}/lake/${key}?${query}`),
  };
}

async function startParapet(outside) {
  const server = new TestBackend({ outside });
  await server.start();
  onTestFinished(() => server.stop());
  return server;
}

describe.each([
  ['SeaweedFS', seaweed],
  ['Azurite', azurite],
])('%s', (_, prepare) => {
  test(
    'is sent every event, though it is stopped in mid-stream',
    { timeout: 400_000 },
    async () => {
      const folder = createTestFolder();
      const store = await prepare(folder.path);
      const [program, ...args] = store.command;
      let child;
      async function start(ready) {
        child = spawn(program, args, {
          cwd: folder.path,
          stdio: 'ignore',
          env: { ...process.env, AZURITE_ACCOUNTS: `parapet:${SECRET}` },
        });
        await expect.poll(async () => (await ready()).ok, { timeout: 150_000 }).toBe(true);
      }
      const stop = () => (child.kill('SIGINT') ? once(child, 'exit') : undefined);
      onTestFinished(async () => {
        await stop();
        folder.remove();
      });
      await start(store.create);

      const body = { name: 'Lake', type: 'endpoint.event', ...store.place };
      const refused = await startParapet(store.wrongSecret);
      await expect(refused.as().call(createForwarder, { body })).rejects.toMatchObject({
        code: 'ACCESS_DENIED',
      });

      const server = await startParapet(store.outside);
      const params = { config_id: (await server.as().call(createForwarder, { body })).id };
      const delivery = async () => (await server.as().call(getForwarder, { params })).delivery;
      const arrivals = new TestArrivals(server);
      await arrivals.add(600);
      await server.pass(1);
      await stop();
      await arrivals.add(700);
      await server.pass(MINUTE, MINUTE);
      expect(await delivery()).toMatchObject({
        pending: 700,
        lines_delivered: 600,
        last_error: { error_code: 'DESTINATION_UNAVAILABLE' },
      });

      await start(store.list);
      const pendingLater = async () => (
        await server.pass(5 * MINUTE, 5 * MINUTE),
        (await delivery()).pending
      );
      await expect.poll(pendingLater, { timeout: 150_000 }).toBe(0);
      const keys = (await (await store.list()).text()).match(/org_key=[^<]+\.jsonl\.gz/g);
      const files = await Promise.all(
        keys.map(async (key) => gunzipSync(await (await store.read(key)).arrayBuffer()).toString()),
      );
      const sent = files
        .flatMap((text) => text.trim().split('\n'))
        .map((line) => JSON.parse(line).process_guid);
      expect(new Set(sent)).toEqual(new Set(arrivals.guids));
    },
  );
});
