import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { searchAlerts } from '../../api/alerts/alerts';
import { listImports } from '../../api/imports/imports';
import { searchDevices } from '../../api/inventory/devices';
import { HOUR, toIso } from '../../api/kit/time-range';
import { EVERYTHING } from '../../api/query/condition';
import { watchQuery } from '../../api/watchlists/watchlists';
import { TEST_NOW } from '../app/test-backend';
import { jobs } from '../kit/jobs/job';
import { BATCH } from './ingest';
import { TestImporter } from './test-importer';
import {
  creation,
  program,
  RECORDED_AT,
  securityCreation,
  SHELL,
  shortSession,
  sysmon,
  toJsonLines,
} from './test-recording';

const lab = new TestImporter();
const { upload, importing, count, only } = lab;

test('hosts become devices, and records become one row per process with its events', async () => {
  expect(await importing(shortSession())).toMatchObject({
    records: 16,
    processes: 5,
    events: 8,
    duplicates: 0,
    skipped: [],
    time_span: { start: toIso(RECORDED_AT), end: toIso(RECORDED_AT + 65_000) },
  });
  const ping = await only('process_name:ping.exe AND modload_name:ntdll.dll');
  const shell = await only('childproc_name:ping.exe');
  expect(ping).toMatchObject({
    data_origin: 'IMPORTED',
    device_name: 'lab-pc',
    process_pid: [2004],
    process_start_time: toIso(RECORDED_AT + 20_000),
    process_terminated: true,
    process_sha256: 'b'.repeat(64),
    parent_guid: shell.process_guid,
  });
  expect(ping).not.toHaveProperty('process_effective_reputation');
  expect(shell).toMatchObject({ childproc_count: 4, process_cmdline: ['cmd.exe /k'] });
  expect(shell).not.toHaveProperty('process_start_time');
  expect((await lab.server.as().call(searchDevices, { body: {} })).results).toMatchObject([
    { name: 'LAB-PC', data_origin: 'IMPORTED' },
  ]);
});

test('the same records add nothing, however the file was saved', async () => {
  const text = toJsonLines(shortSession());
  await importing(text);
  const utf16 = Buffer.from(`\uFEFF${text}`, 'utf16le');
  const forms = [
    gzipSync(text),
    `\uFEFF${text.replaceAll('\n', '\r\n\r\n')}`,
    text.replaceAll('\n', '\r'),
    utf16,
    Buffer.from(utf16).swap16(),
  ];
  for (const form of forms) {
    expect(await importing(form)).toMatchObject({
      records: 16,
      duplicates: 16,
      processes: 0,
      events: 0,
      skipped: [],
    });
  }
  expect(await count('*:*')).toBe(5);
});

describe('which records are one process', () => {
  const run = program('timeout.exe', 2000, 0);

  test.each([
    ['Sysmon first', 'Microsoft-Windows-Sysmon/Operational'],
    ['Security first', 'Security'],
  ])('the two logs in two files, %s', async (_, channel) => {
    const records = shortSession().toReversed();
    await importing(records.filter(({ Channel }) => Channel === channel));
    const before = await only('process_name:ping.exe');
    await importing(records.filter(({ Channel }) => Channel !== channel));
    expect(await count('*:*')).toBe(5);
    expect(await only('process_name:ping.exe')).toMatchObject({
      process_guid: before.process_guid,
      modload_count: 1,
      process_sha256: 'b'.repeat(64),
    });
    expect((await only('process_name:cmd.exe')).childproc_count).toBe(4);
  });

  test('two creation records are two processes, even with one pid', async () => {
    await importing([
      creation(run, 'first'),
      creation({ ...run, startedAt: 1, variant: 1 }, 'second'),
    ]);
    expect(await count('process_name:timeout.exe')).toBe(2);
  });

  test('a pid that is used again much later is another process', async () => {
    await importing([
      creation(run, 'first'),
      sysmon(11, 900, { ...run, startedAt: 890 }, { TargetFilename: 'C:\\a.txt' }),
    ]);
    expect(await count('process_name:timeout.exe')).toBe(2);
  });

  test('a log on local time is corrected by what Sysmon shows', async () => {
    const local = (seconds) => ({ '@timestamp': toIso(RECORDED_AT + seconds * 1000 - 16 * HOUR) });
    const unseen = program('whoami.exe', 3000, 30);
    await importing([
      creation(run, 'x', local(0)),
      securityCreation(run, local(0)),
      securityCreation(unseen, local(30)),
    ]);
    expect(await count('process_name:timeout.exe')).toBe(1);
    expect(await only('process_name:whoami.exe')).toMatchObject({
      process_start_time: toIso(RECORDED_AT + 30_000),
      parent_pid: SHELL.pid,
    });
  });

  test('a shipper that drops the pid gets it from the Security log', async () => {
    await importing([
      creation(run, 'x', { ProcessId: undefined, host: 'collector' }),
      securityCreation(run, { Channel: 'security' }),
    ]);
    expect(await only('process_name:timeout.exe')).toMatchObject({
      process_pid: [2000],
      device_name: 'lab-pc',
    });
  });
});

test('connections, lookups, files, keys and process access are searchable, in the nested layout too', async () => {
  const {
    Channel,
    EventID,
    Hostname,
    '@timestamp': time,
    ...event_data
  } = sysmon(22, 4, SHELL, { QueryName: 'Updates.Example.com' });
  await importing([
    sysmon(3, 0, SHELL, {
      Protocol: 'tcp',
      Initiated: 'true',
      DestinationIp: '203.0.113.5',
      DestinationPort: '443',
    }),
    sysmon(3, 1, SHELL, {
      Protocol: 'udp',
      Initiated: 'false',
      SourceIp: '2001:db8:0:0:0:0:0:9',
      SourcePort: '53',
    }),
    sysmon(11, 2, SHELL, { TargetFilename: 'C:\\Temp\\a\u202Etxt.exe\u0000\ud800' }),
    sysmon(13, 3, SHELL, { TargetObject: 'HKLM\\Software\\Run\\x' }),
    sysmon(10, 3, SHELL, {
      SourceProcessGUID: event_data.ProcessGuid,
      TargetProcessId: '700',
      TargetImage: 'C:\\lsass.exe',
    }),
    {
      '@timestamp': time,
      host: { name: 'collector' },
      winlog: { channel: Channel, event_id: EventID, computer_name: Hostname, event_data },
    },
  ]);
  const clauses =
    'netconn_ipv4:203.0.113.0/24 netconn_port:443 netconn_ipv6:"2001:db8::9" netconn_inbound:true netconn_domain:updates.example.com';
  expect(
    await count(`${clauses} filemod_name:temp regmod_name:software/run crossproc_name:lsass.exe`),
  ).toBe(1);
});

test('a shifted recording ends now', async () => {
  const { time_span } = await importing(shortSession(), { shift_to_now: true });
  expect(time_span).toEqual({ start: toIso(TEST_NOW - 65_000), end: toIso(TEST_NOW) });
  expect((await only('process_name:ping.exe')).process_start_time).toBe(toIso(TEST_NOW - 45_000));
});

test('shifting a recording that is already stored moves nothing, and says where it is', async () => {
  await importing(shortSession());
  const { time_span } = await importing(shortSession(), { shift_to_now: true });
  expect(time_span).toEqual({ start: toIso(RECORDED_AT), end: toIso(RECORDED_AT + 65_000) });
  const { results } = await lab.server.as().call(searchDevices, { body: {} });
  expect(results[0].last_contact_time).toBe(toIso(RECORDED_AT + 65_000));
});

describe('with a watchlist', () => {
  const watch = async (extra = {}) => {
    const body = { name: 'Delays', query: 'process_name:timeout.exe', severity: 6, ...extra };
    return (await lab.server.finishJob((await lab.server.as().call(watchQuery, { body })).job_id))
      .result;
  };
  const alertCount = async () => (await lab.server.as().call(searchAlerts, { body: {} })).num_found;

  test('stored and arriving processes each alert once', async () => {
    await importing(shortSession());
    expect(await watch()).toEqual({ hits: 3, alerts: 3 });
    expect((await importing(shortSession('OTHER-PC'))).alerts).toBe(3);
    const more = sysmon(11, 2, program('timeout.exe', 2000, 0), { TargetFilename: 'C:\\a.txt' });
    expect(await importing([more])).toMatchObject({ events: 1, processes: 0, alerts: 0 });

    const { results } = await lab.server
      .as()
      .call(searchAlerts, { body: { query: 'device_name:other-pc' } });
    expect(results).toHaveLength(3);
    expect(results[0]).toMatchObject({
      type: 'WATCHLIST',
      severity: 6,
      data_origin: 'IMPORTED',
      backend_timestamp: toIso(TEST_NOW),
    });
    expect(await alertCount()).toBe(6);
  });

  test('stored processes can be left out', async () => {
    await importing(shortSession());
    await watch({ evaluate_stored: false });
    expect(await alertCount()).toBe(0);
  });

  test('a malformed query stores no watchlist', async () => {
    await expect(watch({ query: 'process_name:' })).rejects.toMatchObject({
      status: 400,
      details: { field: 'query' },
    });
    expect(await watch()).toEqual({ hits: 0, alerts: 0 });
  });

  // From then on nothing more reaches the journal, as if the process had died.
  test.each([
    ['its records were stored', 1],
    ['some of its rows were', 3],
    ['all of its rows were', 5],
  ])('an import interrupted after %s resumes to the same result', async (_, writes) => {
    await watch();
    inBatchesOf(4);
    const { store, telemetry } = lab.server.backend.world;
    const write = telemetry.write.bind(telemetry);
    let written = 0;
    vi.spyOn(telemetry, 'write').mockImplementation(async (...batch) => {
      await write(...batch);
      if (++written === writes) vi.spyOn(store, 'transact').mockRejectedValue(new Error('killed'));
    });
    const { job_id } = await upload(toJsonLines(shortSession()));
    await lab.server.backend.jobs.settle();
    const interrupted = store.records.org(lab.server.account().org_key).get(jobs, job_id);
    expect(interrupted.job.status).toBe('IN_PROGRESS');

    await lab.server.restart();
    const reported = lab.server.reported.splice(0).map(({ message }) => message);
    expect(new Set(reported)).toEqual(new Set(['killed']));
    expect((await lab.server.finishJob(job_id)).result).toMatchObject({
      processes: 5,
      events: 8,
      alerts: 3,
      duplicates: 0,
    });
    expect(await only('process_name:cmd.exe')).toMatchObject({ childproc_count: 4 });
    expect([await count('*:*'), await alertCount()]).toEqual([5, 3]);
  });
});

function inBatchesOf(records) {
  const usual = BATCH.records;
  BATCH.records = records;
  onTestFinished(() => void (BATCH.records = usual));
}

test('the size of a batch does not change the rows', async () => {
  await importing(shortSession('WHOLE'));
  inBatchesOf(1);
  await importing(shortSession('PIECES').toReversed());
  const essence = async (host) =>
    (await lab.find(`device_name:${host}`)).map((row) => [
      row.process_pid,
      row.process_start_time,
      row.process_end_time,
      row.process_sha256,
      row.parent_cmdline,
      row.childproc_count,
      row.modload_count,
    ]);
  expect(await essence('pieces')).toEqual(await essence('whole'));
});

test('a process with more values than its list holds is found by every one', async () => {
  const files = Array.from({ length: 2002 }, (_, index) =>
    sysmon(11, index, SHELL, { TargetFilename: `C:\\${index}.txt` }),
  );
  await importing([...files, creation(program('a.exe', 4, 0), 'a')]);
  await lab.server.restart();
  const shell = await only('filemod_name:2001.txt');
  expect([shell.filemod_count, shell.filemod_name.length]).toEqual([2002, 2000]);
  expect(await only('-filemod_name:2001.txt')).toMatchObject({ process_pid: [4] });
});

test('a job that fails midway says so, and leaves nothing', async () => {
  inBatchesOf(4);
  const { telemetry } = lab.server.backend.world;
  const write = telemetry.write.bind(telemetry);
  let written = 0;
  vi.spyOn(telemetry, 'write').mockImplementation((...batch) =>
    ++written === 4 ? Promise.reject(new Error('no space')) : write(...batch),
  );
  const job = await lab.server.finishJob((await upload(shortSession())).job_id);
  expect(job).toMatchObject({
    status: 'FAILED',
    errors: expect.stringContaining('could not finish'),
    progress: { message: 'FINISHED' },
  });
  expect(lab.server.reported.splice(0)).toHaveLength(1);
  for (const table of ['processes', 'events', 'sources'])
    expect(await lab.telemetry[table].count(EVERYTHING)).toBe(0);
  expect((await lab.server.as().call(searchDevices, { body: {} })).num_found).toBe(0);
  expect((await lab.server.as().call(listImports, {})).results).toMatchObject([
    { status: 'FAILED' },
  ]);
});
