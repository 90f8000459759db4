import { describe, expect, test } from 'vitest';
import { exportAlerts, searchAlerts } from '../../api/alerts/alerts';
import { changeAlertWorkflow } from '../../api/alerts/workflow';
import { actOnDevices } from '../../api/inventory/device-actions';
import { searchDevices } from '../../api/inventory/devices';
import { getProcessResults, startProcessSearch } from '../../api/investigate/processes';
import { MINUTE } from '../../api/kit/time-range';
import { settle } from '../../api/lab/controls';
import { addFault } from '../../api/lab/faults';
import { createAlert, createDevice } from '../../api/lab/fixtures';
import { getRun, startRun } from '../../api/live-query/runs';
import { searchCustomers } from '../../api/mdr/customers';
import { getPreviewStats, startPreview } from '../../api/mdr/hunt-previews';
import { createHunt, getHunt, HUNT_NOT_READY, searchHunts } from '../../api/mdr/hunts';
import { getWorkflowStatus, requestWorkflow } from '../../api/mdr/workflow';
import { inbox } from '../sensors/records';
import { sharedLab } from './test-lab';

const { server, call } = sharedLab({ sample: { devices: 12, processes: 50 }, isInstant: true });

const fault = (body) => call(addFault, { body });

async function twoAlerts() {
  const raised = [await call(createAlert, { body: {} }), await call(createAlert, { body: {} })];
  return { criteria: { id: raised.map(({ id }) => id) } };
}

async function twoDevices() {
  const made = [await call(createDevice, { body: {} }), await call(createDevice, { body: {} })];
  return made.map(({ id }) => id);
}

async function inTwoCustomers() {
  const { results } = await server.as('mdr').call(searchCustomers, { body: {} });
  return { ioc: 'process_name:none.exe', orgs: results.slice(0, 2).map(({ org_key }) => org_key) };
}

describe.each([
  ['JOB_FAILS', 'FAILED', 0],
  ['JOB_PARTIAL', 'COMPLETED', 1],
  ['JOB_HANGS', expect.stringMatching(/CREATED|QUEUED/), 0],
])('%s', (kind, status, done) => {
  test('reaches a stored job and an export, and holds up no later one', async () => {
    const filters = await twoAlerts();
    const close = () => call(changeAlertWorkflow, { body: { ...filters, status: 'CLOSED' } });
    await fault({ kind, path: '*/alerts/*', count: 2 });
    const ids = [(await close()).request_id, (await call(exportAlerts, { body: filters })).job_id];
    for (const id of ids) {
      expect(await server.finishJob(id)).toMatchObject({
        status,
        progress: { num_total: 2, num_completed: done },
      });
    }
    const body = { ...filters, query: 'workflow_status:CLOSED' };
    expect((await call(searchAlerts, { body })).num_found).toBe(done);
    expect((await server.finishJob((await close()).request_id)).status).toBe('COMPLETED');
  });

  test("reaches a provider's workflow request", async () => {
    const body = { ...(await twoAlerts()), type: 'CLAIM' };
    await fault({ kind, path: requestWorkflow.path });
    const params = await server.as('mdr').call(requestWorkflow, { body });
    await server.backend.scheduler.settle();
    expect(await server.as('mdr').call(getWorkflowStatus, { params })).toMatchObject({
      status: kind === 'JOB_HANGS' ? 'QUEUED' : 'COMPLETED',
      num_hits: 2,
      num_success: done,
    });
  });

  const hangs = kind === 'JOB_HANGS';
  const unreached = (waiting, failed) => Array(2 - done).fill(hangs ? waiting : failed);

  test("reaches a hunt's preview", async () => {
    await fault({ kind, path: startPreview.path });
    const provider = server.as('mdr');
    const params = await provider.call(startPreview, { body: await inTwoCustomers() });
    const read = () => provider.call(getPreviewStats, { params });
    await expect.poll(async () => (await read()).job_status).toBe(hangs ? 'NEW' : 'FAILED');
    expect((await read()).org_status.map((row) => row.status)).toEqual([
      ...Array(done).fill('COMPLETED'),
      ...unreached('NEW', 'FAILED'),
    ]);
  });

  test('reaches a hunt', async () => {
    await fault({ kind, path: createHunt.path });
    const provider = server.as('mdr');
    const body = { name: kind, ...(await inTwoCustomers()) };
    const { id } = await provider.call(createHunt, { body });
    await server.backend.scheduler.settle();
    const { results } = await provider.call(searchHunts, { body: { criteria: { id: [id] } } });
    expect(results[0].orgs.map((row) => row.status)).toEqual([
      ...Array(done).fill('COMPLETED'),
      ...unreached('IN_PROGRESS', 'FAILED'),
    ]);
    const answer = await provider
      .call(getHunt, { params: { hunt_id: id } })
      .catch((error) => error);
    expect(answer).toMatchObject(hangs ? { code: HUNT_NOT_READY } : { id });
  });

  test('reaches a live query', async () => {
    await fault({ kind, path: startRun.path });
    const device_filter = { device_id: await twoDevices() };
    const { id } = await call(startRun, { body: { sql: 'SELECT 1', device_filter } });
    await call(settle);
    expect(await call(getRun, { params: { run_id: id } })).toMatchObject({
      status: hangs ? 'ACTIVE' : 'COMPLETE',
      success_count: done,
      [hangs ? 'not_started_count' : 'error_count']: 2 - done,
    });
  });

  test('reaches what sensors are asked to do', async () => {
    await fault({ kind, path: actOnDevices.path });
    const device_id = await twoDevices();
    const body = { action_type: 'QUARANTINE', device_id, options: { toggle: 'ON' } };
    await call(actOnDevices, { body });
    await call(settle);
    const { results } = await call(searchDevices, { body: { criteria: { id: device_id } } });
    expect(results.filter(({ quarantined }) => quarantined)).toHaveLength(done);
    const requests = server.backend.world.store.records.org(server.account().org_key).all(inbox);
    expect(requests.slice(-2).map((request) => request.status)).toEqual([
      ...Array(done).fill('SUCCESS'),
      ...unreached('TRIGGERED', 'ERROR'),
    ]);
  });
});

test('a search fails, or hangs until its time limit', async () => {
  await fault({ kind: 'JOB_FAILS', path: startProcessSearch.path, count: 1 });
  await expect(server.findProcesses('*:*')).rejects.toMatchObject({ code: 'JOB_FAILED' });

  await fault({ kind: 'JOB_HANGS', path: startProcessSearch.path });
  const params = await call(startProcessSearch, { body: { query: '*:*' } });
  server.clock.advance(3 * MINUTE);
  await expect(call(getProcessResults, { params, query: {} })).rejects.toMatchObject({
    status: 408,
  });
});
