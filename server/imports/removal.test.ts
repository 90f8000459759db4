import { expect, test } from 'vitest';
import { searchAlerts } from '../../api/alerts/alerts';
import { listImports, removeImport } from '../../api/imports/imports';
import { searchDevices } from '../../api/inventory/devices';
import { EVERYTHING } from '../../api/query/condition';
import { watchQuery } from '../../api/watchlists/watchlists';
import { TestImporter } from './test-importer';
import { creation, program, shortSession } from './test-recording';

const lab = new TestImporter();
const { importing, only } = lab;

const call = (route, request = { body: {} }) => lab.server.as().call(route, request);

async function remove({ id }) {
  const { job_id } = await call(removeImport, { params: { import_id: id } });
  expect((await lab.server.finishJob(job_id)).status).toBe('COMPLETED');
}

async function watch(query) {
  await lab.server.finishJob(
    (await call(watchQuery, { body: { name: 'Watched', query, severity: 5 } })).job_id,
  );
}

async function everything() {
  const tables = ['processes', 'events', 'authEvents', 'observations', 'sources'];
  const rows = await Promise.all(
    tables.map((table) => lab.telemetry[table].select({ condition: EVERYTHING })),
  );
  const ids = async (route, request) => (await call(route, request)).results.map(({ id }) => id);
  return {
    rows,
    alerts: await ids(searchAlerts, { body: { time_range: { range: 'all' } } }),
    devices: await ids(searchDevices),
    imports: await ids(listImports, {}),
  };
}

test('removing a later import leaves exactly what was there before it', async () => {
  await watch('process_name:timeout.exe');
  await importing(shortSession());
  const before = await everything();
  const later = await importing([
    creation(program('timeout.exe', 5000, 500), 'later'),
    ...shortSession('OTHER-PC'),
    {
      Channel: 'Security',
      EventID: 4624,
      Hostname: 'LAB-PC',
      '@timestamp': '2024-03-05T09:00:00Z',
    },
    {
      id: 'alert-1',
      type: 'CONTAINER_RUNTIME',
      severity: 3,
      backend_timestamp: '2024-03-05T09:05:00Z',
    },
  ]);
  expect(later).toMatchObject({ alerts: 5, auth_events: 1 });
  expect(await only('process_name:cmd.exe device_name:lab-pc')).toMatchObject({
    childproc_count: 5,
  });

  await remove(later);
  expect(await everything()).toEqual(before);
});

test('a process that another import also shows keeps its GUID and alert, and only what that one says', async () => {
  const records = shortSession();
  const first = await importing(records.filter(({ Channel }) => Channel !== 'Security'));
  await importing(records.filter(({ Channel }) => Channel === 'Security'));
  await watch('process_name:ping.exe');
  const { process_guid } = await only('process_name:ping.exe');

  await remove(first);
  const ping = await only('process_name:ping.exe');
  expect(ping).toMatchObject({
    process_guid,
    modload_count: 0,
    source_creation: ['SECURITY'],
    parent_pid: 900,
  });
  expect(ping).not.toHaveProperty('process_sha256');
  expect(await only('process_name:cmd.exe')).toMatchObject({ childproc_count: 4 });
  expect((await call(searchAlerts)).results).toMatchObject([{ process_guid }]);
});

test('a removed file can be imported again, and an unknown import is not found', async () => {
  const first = await importing(shortSession());
  await remove(first);
  expect(await importing(shortSession())).toMatchObject({ processes: 5, duplicates: 0 });
  await expect(remove(first)).rejects.toMatchObject({ status: 404 });
});
