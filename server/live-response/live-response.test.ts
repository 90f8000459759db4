import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { searchAuditLog } from '../../api/audit/logs';
import { searchDevices } from '../../api/inventory/devices';
import { getDeviceProfile } from '../../api/inventory/profile';
import { MINUTE } from '../../api/kit/time-range';
import * as commands from '../../api/live-response/commands';
import { listErrorCodes } from '../../api/live-response/error-codes';
import * as files from '../../api/live-response/files';
import * as sessions from '../../api/live-response/sessions';
import { sharedBackend } from '../app/test-backend';

const [WINDOWS, AWAY, RETIRED] = [1, 12, 14];
const RUN_KEY = String.raw`HKCU\Software\Microsoft\Windows\CurrentVersion\Run`;

const server = sharedBackend({ sample: { devices: 150, processes: 300 } });
const call = (route, request = {}) => server.as().call(route, request);
const open = (device_id) => call(sessions.openLiveSession, { body: { device_id } });

/** One that is always online, where there is such a one. */
async function firstDevice(criteria) {
  const { results } = await call(searchDevices, { body: { criteria } });
  return results.toSorted((a, b) => a.id - b.id)[0];
}

/** An active session, and a way to run a command in it to its end. */
async function connect(deviceId, api = server.as()) {
  const params = { session_id: (await open(deviceId)).id };
  await server.pass(2000);
  const send = (body) => api.call(commands.sendLiveCommand, { params, body });
  const read = ({ id }) =>
    api.call(commands.getLiveCommand, { params: { ...params, command_id: id } });
  async function run(name, rest = {}) {
    const sent = await send({ name, ...(typeof rest === 'string' ? { path: rest } : rest) });
    await server.pass(2000, 500);
    return read(sent);
  }
  async function text(path) {
    const { file_details } = await run('get file', path);
    const file = await api.call(files.downloadSessionFile, {
      params: { ...params, file_id: file_details.file_id },
    });
    return file.text();
  }
  const names = async (path) =>
    (await run('directory list', path)).files.map(({ filename }) => filename);
  return { params, send, read, run, text, names };
}

describe('a session', () => {
  test('is pending until the device checks in, and has commands only then', async () => {
    const opened = await open(2);
    expect(opened).toMatchObject({
      status: 'PENDING',
      pending_reason: 'AWAITING_CHECK_IN',
      supported_commands: [],
    });
    const params = { session_id: opened.id };
    await expect(
      call(commands.sendLiveCommand, { params, body: { name: 'process list' } }),
    ).rejects.toMatchObject({ status: 409, code: 'SESSION_PENDING' });

    await server.pass(2000);
    const active = await call(sessions.getLiveSession, { params });
    expect(active.status).toBe('ACTIVE');
    expect(active.supported_commands).toHaveLength(15);
    expect(await open(2)).toMatchObject({ id: opened.id, status: 'ACTIVE' });
    expect(await call(sessions.listLiveSessions)).toMatchObject([{ device_id: 2 }]);
  });

  test('stays pending on an offline device, and says why', async () => {
    const params = { session_id: (await open(AWAY)).id };
    await server.pass(10_000);
    expect(await call(sessions.getLiveSession, { params })).toMatchObject({
      status: 'PENDING',
      pending_reason: 'DEVICE_OFFLINE',
    });
  });

  test('needs a device with a sensor, and a policy that allows it', async () => {
    await expect(open(99_999)).rejects.toMatchObject({ status: 404 });
    await expect(open(RETIRED)).rejects.toMatchObject({ code: 'NO_SENSOR' });
    const desktop = await firstDevice({ deployment_type: ['VDI'] });
    await expect(open(desktop.id)).rejects.toMatchObject({ code: 'LIVE_RESPONSE_DISABLED' });
    await expect(
      server.as('viewer').call(sessions.openLiveSession, { body: { device_id: 2 } }),
    ).rejects.toMatchObject({ status: 403 });
  });

  test('ends when it is closed, or left unused for 15 minutes', async () => {
    const { params } = await connect(3);
    await server.pass(14 * MINUTE, 14 * MINUTE);
    await call(sessions.keepLiveSessionAlive, { params });
    await server.pass(15 * MINUTE, 15 * MINUTE);
    expect((await call(sessions.getLiveSession, { params })).status).toBe('ACTIVE');
    await server.pass(1);
    await expect(call(sessions.getLiveSession, { params })).rejects.toMatchObject({ status: 404 });

    const again = await connect(3);
    await again.run('process list');
    await call(sessions.closeLiveSession, { params });
    await expect(call(sessions.getLiveSession, { params })).rejects.toMatchObject({ status: 404 });
    await connect(3);
    expect(await call(commands.listLiveCommands, { params })).toEqual([]);
  });
});

describe('commands', () => {
  test('an implant cannot be deleted until it is killed, and stays gone after a restart', async () => {
    const { run, names } = await connect(WINDOWS);
    const { processes } = await run('process list');
    const { process_pid: pid, process_path: path } = processes.find(({ process_path }) =>
      process_path.endsWith('syncsvc.exe'),
    );
    const refused = await run('delete file', path);
    expect(refused).toMatchObject({
      status: 'ERROR',
      result_type: 'WinHresult',
      result_desc: 'ERROR_SHARING_VIOLATION',
    });
    expect((await call(listErrorCodes)).results).toContainEqual(
      expect.objectContaining({ result_code: refused.result_code, name: refused.result_desc }),
    );

    expect((await run('kill', { pid })).status).toBe('COMPLETE');
    expect((await run('delete file', path)).status).toBe('COMPLETE');
    await server.restart();
    expect(await names(path.replace('syncsvc.exe', ''))).not.toContain('syncsvc.exe');
    const profile = await call(getDeviceProfile, { params: { device_id: WINDOWS } });
    expect(profile.processes.map((process) => process.pid)).not.toContain(pid);
    expect((await run('kill', { pid })).result_desc).toBe('ERROR_NOT_FOUND');

    const { results } = await call(searchAuditLog, { body: { query: 'syncsvc.exe' } });
    expect(results[0].description).toContain(`delete file ${path}`);
  });

  test('the sensor cannot be killed', async () => {
    const { run } = await connect(WINDOWS);
    const { processes } = await run('process list');
    const sensor = processes.find(({ process_path }) => process_path.endsWith('sensor.exe'));
    expect((await run('kill', { pid: sensor.process_pid })).result_desc).toBe(
      'ERROR_ACCESS_DENIED',
    );
  });

  test('a file that is put can be listed, fetched byte for byte and deleted', async () => {
    const { params, run, names, send } = await connect(WINDOWS);
    const bytes = new Uint8Array([0, 255, 13, 10, 200]);
    const body = new FormData();
    body.set('file', new File([bytes], 'tool.bin'));
    const path = `/appservices/v6/orgs/{org}/liveresponse/sessions/${params.session_id}/files`;
    const { id: file_id } = await (await server.send('POST', path, { body })).json();

    expect((await run('put file', { path: 'c:\\tools\\tool.bin', file_id })).result_desc).toBe(
      'ERROR_PATH_NOT_FOUND',
    );
    await run('create directory', 'c:\\tools');
    await run('put file', { path: 'c:\\tools\\tool.bin', file_id });
    await call(files.deleteSessionFile, { params: { ...params, file_id } });
    expect(await names('C:\\Tools\\*.BIN')).toEqual(['tool.bin']);

    const { file_details } = await run('get file', 'c:\\tools\\tool.bin');
    const fetched = await call(files.downloadSessionFile, {
      params: { ...params, file_id: file_details.file_id },
    });
    expect(new Uint8Array(await fetched.arrayBuffer())).toEqual(bytes);
    expect(await call(files.listSessionFiles, { params })).toMatchObject([
      { file_name: 'tool.bin', size: 5 },
    ]);

    expect((await run('delete file', 'c:\\tools')).result_desc).toBe('ERROR_DIR_NOT_EMPTY');
    await run('delete file', 'c:\\tools\\tool.bin');
    expect(await names('c:\\tools\\')).toEqual(['.', '..']);
    await expect(send({ name: 'put file', path: 'c:\\x', file_id })).rejects.toMatchObject({
      code: 'UNKNOWN_FILE',
    });
  });

  test('registry keys and values are read, set and deleted', async () => {
    const { run } = await connect(WINDOWS);
    expect((await run('reg enum key', RUN_KEY)).values).toContainEqual(
      expect.objectContaining({ value_name: 'syncsvc' }),
    );
    await run('reg delete value', `${RUN_KEY}\\syncsvc`);
    expect((await run('reg query value', `${RUN_KEY}\\syncsvc`)).result_desc).toBe(
      'ERROR_FILE_NOT_FOUND',
    );

    const key = String.raw`HKEY_LOCAL_MACHINE\Software\Example`;
    const set = (value_type, value_data, overwrite = true) =>
      run('reg set value', { path: `${key}\\Level`, value_type, value_data, overwrite });
    await run('reg create key', key);
    expect((await set('REG_DWORD', 'many')).result_desc).toBe('ERROR_INVALID_PARAMETER');
    await set('REG_DWORD', 7);
    expect((await set('REG_SZ', 'seven', false)).result_desc).toBe('ERROR_ALREADY_EXISTS');
    expect((await run('reg query value', `${key}\\level`)).value).toEqual({
      value_name: 'Level',
      registry_name: 'Level',
      registry_type: 'REG_DWORD',
      registry_data: '7',
      value_type: 'REG_DWORD',
      value_data: 7,
    });
    await run('reg delete key', key);
    expect((await run('reg enum key', 'HKLM\\Software')).sub_keys).not.toContain('Example');
  });

  test('a process that is waited for runs, and leaves its output in a file', async () => {
    const { send, read, text, run } = await connect(WINDOWS);
    const sent = await send({
      name: 'create process',
      path: 'cmd.exe /c hostname',
      wait: true,
      output_file: 'c:\\out.txt',
    });
    await server.pass(500);
    expect((await read(sent)).status).toBe('RUNNING');
    await server.pass(1500);
    expect(await read(sent)).toMatchObject({
      status: 'COMPLETE',
      process_details: { return_code: 0 },
    });
    expect(await text('c:\\out.txt')).toBe(`${(await open(WINDOWS)).device_name}\r\n`);
    expect((await run('create process', 'no-such-program')).result_desc).toBe(
      'ERROR_FILE_NOT_FOUND',
    );
  });

  test('a memory dump is written to the device, and says that it is simulated', async () => {
    const { run, text } = await connect(WINDOWS);
    expect(await run('memdump', 'c:\\memory.dmp')).toMatchObject({
      percentdone: 100,
      dumping: false,
    });
    expect(await text('c:\\memory.dmp')).toMatch(/^A simulated dump/);
  });

  test('only a pending command can be cancelled, and it then does nothing', async () => {
    const { params, send, read, names, run } = await connect(WINDOWS);
    const cancel = ({ id }) =>
      call(commands.cancelLiveCommand, { params: { ...params, command_id: id } });
    const sent = await send({ name: 'create directory', path: 'c:\\never' });
    await cancel(sent);
    expect(await names('c:\\')).not.toContain('never');
    expect((await read(sent)).status).toBe('CANCELLED');
    await expect(cancel(await run('process list'))).rejects.toMatchObject({
      code: 'COMMAND_STARTED',
    });
  });

  test('each needs its own permission, to send and to read', async () => {
    const admin = await connect(WINDOWS);
    const dump = await admin.run('memdump', 'c:\\second.dmp');
    const analyst = await connect(WINDOWS, await server.withRole('BETA_LEVEL_2_ANALYST'));
    expect((await analyst.run('process list')).status).toBe('COMPLETE');
    await expect(analyst.run('memdump', 'c:\\third.dmp')).rejects.toMatchObject({ status: 403 });
    await expect(analyst.read(dump)).rejects.toMatchObject({ status: 403 });
  });

  test.each(['LINUX', 'MAC'])('on %s, paths keep their case and stay on the device', async (os) => {
    const { run, names, send } = await connect(
      (await firstDevice({ os: [os], status: ['REGISTERED'] })).id,
    );
    expect(await names('/../../../')).toEqual(await names('/'));
    const onHost = await run('get file', `/../..${import.meta.filename}`);
    expect(onHost).toMatchObject({
      status: 'ERROR',
      result_type: 'LinuxErrno',
      result_desc: 'ENOENT',
    });
    await run('create directory', '/Case');
    expect((await run('directory list', '/case/')).status).toBe('ERROR');
    await expect(send({ name: 'reg enum key', path: 'HKLM' })).rejects.toMatchObject({
      code: 'UNSUPPORTED_COMMAND',
    });
  });
});

test('any path or command line ends in a result or in an error of the device', async () => {
  const { send, read } = await connect(WINDOWS);
  const piece = fc.constantFrom(
    ...String.raw`" \ / .. * ( [ c: HKLM\ HKCU\ windows __proto__ constructor`.split(' '),
    ...'cmd /c ,type ,dir ,ping ,reg , ,\n,\u202E'.split(','),
  );
  const name = fc.constantFrom(
    'directory list',
    'get file',
    'create directory',
    'create process',
    'reg enum key',
    'reg create key',
    'reg query value',
  );
  const request = fc.record({ name, path: fc.string({ unit: piece, minLength: 1, maxLength: 5 }) });
  const property = fc.asyncProperty(request, async (body) => {
    fc.pre(body.path.trim() !== '');
    const sent = await send(body);
    await server.pass(2000);
    expect((await read(sent)).status).toMatch(/^(?:complete|error)$/i);
    expect(server.reported).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
