import { afterEach, expect, test } from 'vitest';
import { actOnDevices } from '../../../api/inventory/device-actions';
import { settle } from '../../../api/lab/controls';
import { cancelScenarioRun, getScenarioRun, playScenario } from '../../../api/lab/scenarios';
import { resetLab } from '../../../api/lab/snapshots';
import { sendLiveCommand } from '../../../api/live-response/commands';
import { openLiveSession } from '../../../api/live-response/sessions';
import { addRule } from '../../../api/policies/rules';
import { requireSimulatedDevice } from '../../inventory/devices';
import { readProfile } from '../../fleet/profiles';
import { policies } from '../../policies/policies';
import { sharedLab } from '../test-lab';
import { SCENARIOS } from './catalogue';

const { server, call } = sharedLab({ sample: { devices: 24, processes: 20 } });
afterEach(() => call(resetLab));

const records = () => server.backend.world.store.records.org(server.account().org_key);
const deviceOf = ({ device_id }) => requireSimulatedDevice(records(), device_id);
const outcomesOf = ({ steps }) => steps.map(({ outcome }) => outcome);

const setUsbBlock = (usbBlock) =>
  server.backend.world.store.transact((platform) => {
    const own = platform.org(server.account().org_key);
    for (const policy of own.all(policies)) own.put(policies, { ...policy, usbBlock });
  });

async function read({ id }) {
  await call(settle);
  return call(getScenarioRun, { params: { run_id: id } });
}

const play = async (scenario_id, body = {}) =>
  read(await call(playScenario, { params: { scenario_id }, body }));

async function finish(run) {
  await server.pass(5 * 30_000, 30_000);
  return read(run);
}

test.each(SCENARIOS.map(({ id }) => id))(
  '%s arrives as telemetry and raises alerts',
  async (id) => {
    await setUsbBlock(undefined);
    const run = await play(id, { step_seconds: 0 });
    expect(new Set(outcomesOf(run))).toEqual(new Set(['RAN']));
    expect(run).toMatchObject({ status: 'COMPLETED', debrief: expect.any(Array) });
    expect(run.steps.filter(({ alert_ids }) => alert_ids.length > 0).length).toBeGreaterThan(1);
    for (const { process_guid, device_id } of run.steps) {
      const { results } = await server.findProcesses(`process_guid:"${process_guid}"`);
      expect(results).toMatchObject([{ device_id }]);
      expect(JSON.stringify(results)).not.toContain('{peer');
    }
  },
);

test('quarantining the first device keeps the ransomware off the server', async () => {
  const run = await play('phishing-to-ransomware');
  expect(outcomesOf(run)).toEqual(['RAN', 'WAITING', 'WAITING', 'WAITING', 'WAITING']);
  expect(run.debrief).toBeUndefined();
  await server.pass(60_000, 30_000);
  const device_id = [run.steps[0].device_id];
  const options = { toggle: 'ON' };
  await call(actOnDevices, { body: { action_type: 'QUARANTINE', device_id, options } });
  await call(settle);

  const ended = await finish(run);
  expect(outcomesOf(ended)).toEqual(['RAN', 'RAN', 'RAN', 'QUARANTINED', 'NOT_REACHED']);
  expect(ended.status).toBe('CONTAINED');
  expect((await server.findProcesses('process_name:patch7.exe')).num_found).toBe(0);
});

test('live response finds the implant, and killing it ends the attack', async () => {
  const run = await play('credential-theft');
  const device = deviceOf(run.steps[0]);
  const implant = readProfile(records(), device, 'processes').find(({ path }) =>
    path.endsWith('netscan-setup.exe'),
  );
  await server.pass(30_000, 30_000);
  const { results } = await server.findProcesses(`parent_guid:"${implant.process_guid}"`);
  expect(results).toMatchObject([{ process_name: expect.stringContaining('rundll32') }]);

  const { id: session_id } = await call(openLiveSession, { body: { device_id: device.id } });
  await call(settle);
  await call(sendLiveCommand, { params: { session_id }, body: { name: 'kill', pid: implant.pid } });
  await call(settle);
  expect(outcomesOf(await finish(run)).slice(0, 3)).toEqual(['RAN', 'RAN', 'IMPLANT_GONE']);
});

test('a blocking rule and a USB block each stop theirs', async () => {
  const application = { type: 'NAME_PATH', value: 'w3wp.exe' };
  const body = { application, operation: 'INVOKE_CMD_INTERPRETER', action: 'DENY' };
  for (const { id } of records().all(policies))
    await call(addRule, { params: { policy_id: id }, body });
  const blocked = await play('web-shell', { step_seconds: 0 });
  expect(outcomesOf(blocked)).toEqual(['BLOCKED', 'NOT_REACHED', 'NOT_REACHED', 'NOT_REACHED']);

  await setUsbBlock({ id: '1', rights: { allow_write: false, allow_execute: false } });
  const { steps } = await play('usb-exfiltration', { step_seconds: 0 });
  expect(steps[2]).toMatchObject({ outcome: 'BLOCKED', alert_ids: [expect.any(String)] });
});

test('a run outlasts a restart, and can be cancelled', async () => {
  const run = await play('cloud-miner');
  await server.restart();
  await server.pass(30_000, 30_000);
  await call(cancelScenarioRun, { params: { run_id: run.id } });
  expect(outcomesOf(await finish(run))).toEqual(['RAN', 'RAN', 'NOT_REACHED', 'NOT_REACHED']);
});

test('a device that cannot play its part is refused', () =>
  expect(play('cloud-miner', { device_id: 1 })).rejects.toMatchObject({
    code: 'NO_SUITABLE_DEVICE',
    message: '“A miner in the cloud” starts on a Linux device, which device 1 is not.',
  }));
