import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { getAlert } from '../../api/alerts/alerts';
import {
  facetSourceRecords,
  getSourceRecord,
  searchSourceRecords,
} from '../../api/imports/source-records';
import { searchDevices } from '../../api/inventory/devices';
import { listJobs } from '../../api/jobs/jobs';
import { toForm } from '../../api/kit/files';
import { toIso } from '../../api/kit/time-range';
import { EVERYTHING } from '../../api/query/condition';
import { surveyUploads } from './survey';
import { TestImporter } from './test-importer';
import {
  creation,
  program,
  RECORDED_AT,
  SHELL,
  shortSession,
  toEventXml,
  toJsonLines,
} from './test-recording';

const lab = new TestImporter();
const { upload, importing, count, only } = lab;

const COMMAND = 'ping.exe "a<b" & c ';
const ping = (Hostname) => creation(program('ping.exe', 2000, 0), COMMAND, { Hostname });
const formOf = (files) =>
  toForm(Object.entries(files).map(([name, part]) => ({ name, content: new Blob([part]) })));

function layouts({ Channel, EventID, Hostname, '@timestamp': time, ...data }) {
  const System = {
    Channel,
    EventID,
    Computer: Hostname,
    TimeCreated: { '#attributes': { SystemTime: time } },
  };
  const Data = Object.entries(data).map(([name, text]) => ({ '@Name': name, '#text': text }));
  const winlog = { channel: Channel, event_id: EventID, computer_name: Hostname };
  return {
    nested: { Event: { System, EventData: data } },
    converted: { Event: { System: { ...System, EventID: { '#text': '1' } }, EventData: { Data } } },
    payload: {
      Channel,
      EventId: EventID,
      Computer: Hostname,
      TimeCreated: time,
      Payload: JSON.stringify({ EventData: { Data } }),
    },
    winlogbeat6: {
      '@timestamp': time,
      log_name: Channel,
      event_id: EventID,
      computer_name: Hostname,
      event_data: data,
    },
    exported: {
      _index: 'logs',
      _source: { '@timestamp': time, winlog: { ...winlog, event_data: data } },
    },
    ecs: {
      '@timestamp': time,
      winlog,
      user: { domain: 'LAB-PC', name: 'tester' },
      process: {
        entity_id: data.ProcessGuid,
        pid: 2000,
        executable: data.Image,
        command_line: data.CommandLine,
        hash: { sha256: 'b'.repeat(64) },
        parent: { entity_id: data.ParentProcessGuid, executable: data.ParentImage },
      },
    },
  };
}

test('every layout of an event gives the same process', async () => {
  const names = Object.keys(layouts(ping('')));
  const files = Object.fromEntries(
    names.map((name) => [name, JSON.stringify([layouts(ping(name))[name]], null, 2)]),
  );
  files.xml = Buffer.from(
    `\uFEFF<?xml version="1.0"?>\r\n<Events>${toEventXml(ping('xml'))}</Events>`,
    'utf16le',
  );
  files.linux = `Mar  5 09:00:00 linux sysmon: ${toEventXml({ ...ping('linux'), Channel: 'Linux-Sysmon/Operational' })}`;
  expect(await importing(formOf(files))).toMatchObject({ files: 8, records: 8, skipped: [] });

  for (const name of Object.keys(files)) {
    expect(await only(`device_name:${name} process_name:ping.exe`)).toMatchObject({
      device_os: name === 'linux' ? 'LINUX' : 'WINDOWS',
      process_pid: [2000],
      process_cmdline: [COMMAND],
      process_username: ['LAB-PC\\tester'],
      process_sha256: 'b'.repeat(64),
      process_start_time: toIso(RECORDED_AT),
      parent_name: SHELL.image.toLowerCase(),
    });
  }
});

test('logons become auth events', async () => {
  const header = { Channel: 'security', Hostname: 'LAB-PC', '@timestamp': toIso(RECORDED_AT) };
  const failure = {
    EventID: 4625,
    TargetUserName: 'tester',
    LogonType: '10',
    IpAddress: '::ffff:192.0.2.7',
    Status: '0xC000006D',
    ProcessId: '0x0',
    ProcessName: '-',
  };
  const grant = {
    EventID: 4672,
    SubjectUserName: 'admin',
    PrivilegeList: 'SeDebugPrivilege\r\n\t\tSeBackupPrivilege',
  };
  expect(
    await importing([failure, grant].map((record) => ({ ...header, ...record }))),
  ).toMatchObject({ auth_events: 2, processes: 0 });
  const rows = await lab.telemetry.authEvents.select({ condition: EVERYTHING });
  expect(rows.toSorted((a, b) => a.windows_event_id - b.windows_event_id)).toMatchObject([
    {
      auth_event_action: 'LOGON_FAILED',
      auth_username: 'tester',
      auth_remote_ipv4: '192.0.2.7',
      auth_remote_logon: true,
      auth_failure_status: '0xc000006d',
      data_origin: 'IMPORTED',
    },
    { auth_username: 'admin', auth_privileges: ['SeDebugPrivilege', 'SeBackupPrivilege'] },
  ]);
});

test('forwarder events and the alerts about them meet in one process', async () => {
  const guid = (time) => `OTHERORG-000000aa-00000010-00000000-1d0000000000${time}`;
  const base = {
    device_id: '999',
    device_name: 'CORP\\web-1',
    device_os: 'LINUX',
    device_timestamp: '2024-03-05 09:00:00.6308645 +0000 UTC',
  };
  const shell = {
    ...base,
    process_guid: 'OTHERORG-shell',
    process_path: '/bin/sh',
    process_pid: 7,
    process_hash: ['', ''],
  };
  const start = (time) => ({
    ...shell,
    type: 'endpoint.event.procstart',
    childproc_guid: guid(time),
    childproc_name: '/usr/bin/curl',
    childproc_pid: 16,
    target_cmdline: `curl ${time}`,
  });
  const alert = {
    id: 'alert-1',
    type: 'WATCHLIST',
    severity: 7,
    backend_timestamp: '2024-03-05T09:05:00.000Z',
    workflow: { status: 'CLOSED' },
  };
  const summary = await importing([
    start('001'),
    start('002'),
    {
      ...base,
      type: 'endpoint.event.netconn',
      action: 'ACTION_CONNECTION_CREATE | ACTION_CONNECTION_ESTABLISHED',
      process_guid: guid('001'),
      remote_ip: '203.0.113.9',
      remote_port: 443,
      process_publisher: [
        { name: 'Example', state: 'FILE_SIGNATURE_STATE_SIGNED | FILE_SIGNATURE_STATE_TRUSTED' },
      ],
    },
    { ...alert, device_id: 999, device_name: base.device_name, process_guid: guid('001') },
    { ...alert, id: 'alert-2', type: 'CONTAINER_RUNTIME', device_id: 1 },
    { ...alert, id: 'alert-3', severity: 'high' },
  ]);
  expect(summary).toMatchObject({
    processes: 3,
    alerts: 2,
    skipped: [{ reason: 'The alert has no readable severity', first_line: 6 }],
  });

  const curl = await only(
    'netconn_ipv4:203.0.113.9 process_publisher_state:FILE_SIGNATURE_STATE_TRUSTED',
  );
  expect(curl).toMatchObject({
    process_cmdline: ['curl 001'],
    parent_name: '/bin/sh',
    process_start_time: '2024-03-05T09:00:00.630Z',
    netconn_action: ['ACTION_CONNECTION_CREATE'],
  });
  const read = (alert_id) => lab.server.as().call(getAlert, { params: { alert_id } });
  expect(await read('alert-1')).toMatchObject({
    process_guid: curl.process_guid,
    device_id: curl.device_id,
    data_origin: 'IMPORTED',
    workflow: { status: 'CLOSED' },
  });
  expect(await read('alert-2')).not.toHaveProperty('device_id');
});

test('a zip is one import, which names the files that it left out', async () => {
  const archive = zipSync({
    'a/first.jsonl': Buffer.from(toJsonLines(shortSession('ONE'))),
    '../second.gz': gzipSync(toJsonLines(shortSession('TWO'))),
    'Security.evtx': Buffer.from('ElfFile\0'),
    'README.txt': Buffer.from('Two hosts.'),
    '__MACOSX/._first.jsonl': Buffer.from('x'),
  });
  expect(await importing(archive, { name: 'lab.zip' })).toMatchObject({
    files: 4,
    records: 32,
    processes: 10,
    skipped_files: [
      { name: 'lab.zip/Security.evtx', reason: expect.stringContaining('wevtutil') },
      {
        name: 'lab.zip/README.txt',
        reason: expect.stringContaining('Line 1: It is not a JSON object'),
      },
    ],
  });
  expect(readdirSync(join(lab.server.folder.path, 'uploads'))).toEqual([]);
});

test('every record is kept with its place, and those that became no row are counted', async () => {
  const good = JSON.stringify(ping('LAB-PC'));
  const other = JSON.stringify({
    ...ping('LAB-PC'),
    Channel: 'System',
    Message: 'The lsass service stopped',
  });
  const lines = [
    'Exported on Monday',
    '',
    good,
    '{"cut',
    '[1]',
    '{"a":1}',
    other,
    `{"a":"${'x'.repeat(2 ** 20)}"}`,
  ];
  expect(await importing(lines.join('\n'))).toMatchObject({
    records: 7,
    processes: 2,
    skipped: [
      { reason: 'It is not a JSON object', count: 3, first_file: 'lab.jsonl', first_line: 1 },
      { reason: 'It has no channel, event id or host name', count: 1, first_line: 6 },
      { reason: 'System event 1 is kept only as a record', count: 1, first_line: 7 },
      { reason: 'It is longer than 1 MB', count: 1, first_line: 8 },
    ],
  });

  const api = lab.server.as();
  const { source_record_id: record_id } = await only('process_name:ping.exe');
  expect(await api.call(getSourceRecord, { params: { record_id } })).toMatchObject({
    file: 'lab.jsonl',
    line: 3,
    text: good,
  });
  const search = async (body) =>
    (await api.call(searchSourceRecords, { body })).results.map(({ line }) => line);
  expect(await search({ query: 'text:*LSASS*' })).toEqual([7]);
  expect(
    await search({
      criteria: { left_out: ['It is not a JSON object'] },
      sort: [{ field: 'line' }],
    }),
  ).toEqual([1, 4, 5]);
  const { results } = await api.call(facetSourceRecords, {
    body: { terms: { fields: ['channel'] } },
  });
  expect(results[0].values.map(({ id }) => id)).toEqual(['Sysmon', 'System']);
});

test('an upload that cannot be used is refused with its cause, and leaves nothing', async () => {
  const text = toJsonLines(shortSession());
  const flipped = zipSync({ 'a.jsonl': Buffer.from(text) }, { level: 0 });
  flipped[100] ^= 1;
  const refusals = [
    ['', 'It is empty'],
    ['<Event xmlns="x"/>', 'not a whole <Event> element'],
    [
      JSON.stringify(creation(SHELL, 'x', { UtcTime: '05/03/2024 09:00' })),
      'UtcTime is not written as',
    ],
    [gzipSync('ElfFile\0'), 'binary .evtx log. Convert it first'],
    ['time,image\n1,a.exe', 'Line 1: It is not a JSON object'],
    [formOf({ a: 'x', b: 'y' }), 'None of its 2 files can be read'],
    [gzipSync(text).subarray(0, -20), 'damaged or incomplete'],
    [zipSync({ 'a.jsonl': Buffer.from(text) }).subarray(0, -30), 'damaged or incomplete'],
    [flipped, 'lab.jsonl/a.jsonl is damaged'],
  ];
  for (const [content, cause] of refusals) {
    await expect(upload(content)).rejects.toMatchObject({
      status: 400,
      message: expect.stringContaining(cause),
    });
  }
  const headers = {
    'X-Auth-Token': lab.server.account().api_token,
    'Content-Type': 'multipart/form-data; boundary=b',
  };
  const body = `--b\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n${text}`;
  expect(
    (await lab.server.send('POST', '/parapet/v1/orgs/{org}/imports?name=cut', { headers, body }))
      .status,
  ).toBe(400);

  expect((await lab.server.as().call(listJobs, {})).num_found).toBe(0);
  expect((await lab.server.as().call(searchDevices, { body: {} })).num_found).toBe(0);
  expect(await count('*:*')).toBe(0);
  expect(readdirSync(join(lab.server.folder.path, 'uploads'))).toEqual([]);
});

test('the limit counts what an archive expands to, exactly', async () => {
  const content = Buffer.from(toJsonLines(shortSession()).padEnd(2 ** 20));
  const path = join(lab.server.folder.path, 'packed');
  writeFileSync(path, zipSync({ 'a.gz': gzipSync(content), 'b.jsonl': content }));
  const uploads = [{ name: 'packed', path }];
  expect(await surveyUploads(uploads, 2 ** 21)).toEqual({ bytes: 2 ** 21, skippedFiles: [] });
  await expect(surveyUploads(uploads, 2 ** 21 - 1)).rejects.toMatchObject({ status: 413 });
});
