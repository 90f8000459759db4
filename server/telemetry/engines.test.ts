// The meaning of the query language, held against the predicate and the telemetry store.
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { EVERYTHING } from '../../api/query/condition';
import { valuesOf } from '../../api/query/fields';
import { processCatalogue } from '../../api/query/telemetry-fields';
import { toPredicate } from '../kit/search/predicate';
import { queryCondition } from '../kit/search/query';
import { sharedStore } from './test-engine';

const rows = Object.entries({
  shell: {
    process_name: 'c:\\windows\\system32\\cmd.exe',
    process_cmdline: ['cmd.exe /c dir d: | findstr "annual report"'],
    process_username: ['CORP\\j.doe'],
    process_pid: [4],
    device_os: 'WINDOWS',
    netconn_count: 0,
    regmod_name: ['hklm\\software\\{4a15-35eb}\\run'],
  },
  script: {
    process_name: 'c:\\users\\x\\appdata\\local\\temp\\my tool.exe',
    process_cmdline: ['powershell -EncodedCommand QQ== ; (New-Object System.Net.WebClient)'],
    process_pid: [400],
    process_hash: ['ab12', 'cd34'],
    device_os: 'WINDOWS',
    netconn_count: 3,
    netconn_domain: ['mail.example.com', 'example.org'],
    netconn_remote_ipv4: ['192.168.0.77', '10.1.2.3'],
    netconn_remote_port: [443, 80],
    netconn_inbound: [false],
    enriched: true,
  },
  unix: {
    process_name: '/usr/bin/bash',
    process_cmdline: ["/usr/bin/bash -enc 'año'"],
    process_start_time: '2030-01-02T00:00:00.000Z',
    device_os: 'LINUX',
    netconn_count: 1,
    netconn_domain: ['example.com.evil.test'],
    netconn_remote_ipv6: ['2001:db8::1'],
    netconn_inbound: [true],
  },
  sparse: {},
}).map(([process_guid, row]) => ({
  process_guid,
  device_timestamp: '2030-01-01T00:00:00.000Z',
  ...row,
}));

const store = sharedStore();

beforeAll(async () => {
  await store.org('ONE').write({ processes: rows, events: [] });
  await store
    .org('OTHER')
    .write({ processes: [{ ...rows[0], process_guid: 'theirs' }], events: [] });
});

async function answersTo(query) {
  const condition = queryCondition(query, processCatalogue);
  const names = (found) =>
    found
      .map(({ process_guid }) => process_guid)
      .toSorted()
      .join(' ');
  return {
    inMemory: names(rows.filter(toPredicate(condition, (row, field) => valuesOf(row[field])))),
    stored: names(await store.org('ONE').processes.select({ condition, fields: [] })),
  };
}

const MEANINGS = [
  ['*:*', 'script shell sparse unix'],
  ['process_name:cmd.exe', 'shell'],
  ['process_name:CMD.EXE', 'shell'],
  ['process_name:.exe', 'script shell'],
  ['process_name:system32\\\\cmd.exe', 'shell'],
  ['process_name:"c:/windows"', 'shell'],
  ['process_name:"my tool.exe"', 'script'],
  ['process_name:cmd', ''],
  ['process_name:md.exe', ''],
  ['process_name:windows/cmd.exe', ''],
  ['process_name:cmd*', 'shell'],
  ['process_name:c?d.exe', 'shell'],
  ['process_name:"cmd*"', ''],
  ['process_name:appdata/local/temp/*.exe', 'script'],
  ['process_name:appdata/*.exe', ''],
  ['process_name:/b.sh/', 'unix'],
  ['process_name:/as/', ''],
  ['process_name:cmt.exe~1', 'shell'],
  ['process_name:cnt.exe~1', ''],
  ['process_name:cnt.exe~', 'shell'],
  ['process_cmdline:/c', 'shell'],
  ['process_cmdline:c', ''],
  ['process_cmdline:*/c*', 'shell'],
  ['process_cmdline:"d:"', 'shell'],
  ['process_cmdline:"annual report"', 'shell'],
  ['process_cmdline:"report annual"', ''],
  ['process_cmdline:"dir findstr"', ''],
  ['process_cmdline:"dir findstr"~1', 'shell'],
  ['process_cmdline:system.net.webclient', 'script'],
  ['process_cmdline:.net.webclient', 'script'],
  ['process_cmdline:.webclient', 'script'],
  ['process_cmdline:net.webclient', ''],
  ['process_cmdline:enc', ''],
  ['process_cmdline:\\-enc', 'unix'],
  ['process_cmdline:-enc*', 'script unix'],
  ['process_cmdline:usr', 'unix'],
  ['process_cmdline:"/usr/bin/bash -enc"', 'unix'],
  ['process_cmdline:AÑO', 'unix'],
  ['process_cmdline.raw:*-enc\\ *', 'unix'],
  ['process_cmdline.raw:/.*DIR d: \\|.*/', 'shell'],
  ['process_cmdline.raw:cmd.exe', ''],
  ['process_username:j.doe', 'shell'],
  ['regmod_name:\\{4a15-35eb\\}', 'shell'],
  ['regmod_name:4a15-35eb', 'shell'],
  ['netconn_domain:example.com', 'script unix'],
  ['netconn_domain:.example.com', 'script'],
  ['netconn_domain:example.', 'script unix'],
  ['netconn_domain:mail.', 'script'],
  ['netconn_domain:ample.com', ''],
  ['netconn_domain:com.example', ''],
  ['netconn_domain:*.example.com', 'script'],
  ['netconn_ipv4:192.168.0.77', 'script'],
  ['netconn_ipv4:192.168.0.64\\/28', 'script'],
  ['netconn_ipv4:192.168.0.64/29', ''],
  ['netconn_ipv4:0.0.0.0/0', 'script'],
  ['netconn_ipv4:10.1.*', 'script'],
  ['netconn_ipv4:167838211', 'script'],
  ['netconn_ipv4:not-an-address', ''],
  ['netconn_ipv6:"2001:db8::/127"', 'unix'],
  ['netconn_ipv6:"2001:db8::2/127"', ''],
  ['netconn_ipv6:2001\\:0DB8\\:0\\:\\:1', 'unix'],
  ['netconn_ipv6:1.1.1.1', ''],
  ['netconn_port:80', 'script'],
  ['netconn_count:[1 TO *]', 'script unix'],
  ['netconn_count:{1 TO 3]', 'script'],
  ['netconn_count:[0 TO 1}', 'shell'],
  ['process_start_time:[2030-01-02T00:00:00Z TO *]', 'unix'],
  ['process_start_time:{2030-01-02T00:00:00Z TO *]', ''],
  ['process_start_time:2030-01-02', 'unix'],
  ['device_os:windows', 'script shell'],
  ['device_os:AMIGA', ''],
  ['device_os:linus~1', 'unix'],
  ['hash:CD34', 'script'],
  ['enriched:True', 'script'],
  ['-enriched:true', 'shell sparse unix'],
  ['legacy:false', 'shell sparse unix'],
  ['netconn_inbound:true', 'unix'],
  ['process_cmdline:*', 'script shell unix'],
  ['-_exists_:process_name', 'sparse'],
  ['(!process_name:cmd.exe)', 'script sparse unix'],
  ['findstr', 'shell'],
  ['10.1.2.3', 'script'],
  ['process_name:"\'); DROP TABLE processes; --"', ''],
];

test.each(MEANINGS)('%s finds: %s', async (query, expected) => {
  expect(await answersTo(query)).toEqual({ inMemory: expected, stored: expected });
});

test('the predicate and the store agree on any query', async () => {
  const fields = [
    'process_name',
    'process_cmdline',
    'process_cmdline.raw',
    'process_username',
    'netconn_domain',
    'regmod_name',
    'device_os',
    'hash',
    'netconn_ipv4',
  ];
  const piece = fc.constantFrom(
    '*',
    '?',
    '.',
    '\\/',
    '\\\\',
    '\\ ',
    'e',
    'c',
    'exe',
    'com',
    'cmd',
    'example',
    'ñ',
    '1',
    '\\-',
  );
  const word = fc.string({ unit: piece, minLength: 1, maxLength: 4 });
  const value = fc.oneof(
    word,
    word.map((text) => `"${text}"~1`),
    fc.constantFrom(
      '/.*e.?/',
      '/[a-d]+\\d*/',
      '/.*\\bc.*/',
      '/^[^E]*?(EXE|)$/',
      '/\\S+\\s.*["@~#].*/',
      '/.*e.{14}/',
    ),
  );
  const term = fc.oneof(
    fc.tuple(fc.constantFrom(...fields), value).map((parts) => parts.join(':')),
    fc.constantFrom(...MEANINGS.map(([query]) => query)),
  );
  const { query } = fc.letrec((tie) => ({
    query: fc.oneof({ maxDepth: 3 }, term, tie('negation'), tie('pair')),
    negation: tie('query').map((inner) => `NOT (${String(inner)})`),
    pair: fc
      .tuple(tie('query'), fc.constantFrom('AND', 'OR'), tie('query'))
      .map((parts) => `(${parts.join(' ')})`),
  }));
  await fc.assert(
    fc.asyncProperty(query, async (text) => {
      const { inMemory, stored } = await answersTo(text);
      expect(stored).toBe(inMemory);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('rows come back as they were written, and a second write replaces them', async () => {
  const own = store.org('REWRITTEN');
  await own.write({ processes: rows, events: [] });
  await own.write({ processes: [{ ...rows[1], netconn_count: 9 }], events: [] });
  const stored = await own.processes.select({ condition: EVERYTHING });
  expect(stored).toEqual([{ ...rows[1], netconn_count: 9 }, rows[0], rows[3], rows[2]]);
  expect(
    await store.org('ONE').processes.count(queryCondition('netconn_count:9', processCatalogue)),
  ).toBe(0);
});

test('tags are added once, to the named processes of one organisation', async () => {
  const [first, second] = ['a', 'b'].map((process_guid) => ({
    process_guid,
    device_timestamp: rows[0].device_timestamp,
  }));
  const [own, other] = [store.org('TAGGED'), store.org('UNTAGGED')];
  for (const org of [own, other]) await org.write({ processes: [first, second] });
  await own.tag([
    { process_guid: 'a', alert_id: ['2'] },
    { process_guid: 'a', alert_id: ['1'] },
  ]);
  await own.tag([{ process_guid: 'a', alert_id: ['2', '3'] }]);
  expect(await own.processes.select({ condition: EVERYTHING })).toEqual([
    { ...first, alert_id: ['1', '2', '3'] },
    second,
  ]);
  expect(await other.processes.select({ condition: EVERYTHING })).toEqual([first, second]);
});

test('a row whose time moves is still one row, and a very long value is still searched', async () => {
  const own = store.org('MOVED');
  const process_cmdline = [`${'a '.repeat(20_000)}needle`];
  await own.write({ processes: [rows[0]] });
  await own.write({
    processes: [{ ...rows[0], process_cmdline, device_timestamp: '2029-06-01T00:00:00.000Z' }],
  });
  const count = (query) => own.processes.count(queryCondition(query, processCatalogue));
  const queries = [
    '*:*',
    'process_cmdline:need*',
    'process_cmdline:*',
    '-process_cmdline.raw:*needle',
  ];
  expect(await Promise.all(queries.map(count))).toEqual([1, 1, 1, 0]);
});

test('tests of one event hold on one and the same, and may read its process', async () => {
  const own = store.org('EVENTS');
  const events = [
    ['shell', 'one.example', 80],
    ['shell', 'two.example', 443],
    ['script', 'one.example', 443],
  ].map(([process_guid, netconn_domain, netconn_remote_port], index) => ({
    event_guid: `event-${index}`,
    event_timestamp: rows[0].device_timestamp,
    process_guid,
    netconn_domain,
    netconn_remote_port,
  }));
  await own.write({ processes: rows, events });
  const conditions = [
    'event:(netconn_domain:one.example AND netconn_port:443)',
    'event:(netconn_port:80 OR process_name:"my tool.exe")',
    '-event:(netconn_domain.raw:/.*\\btwo.*/)',
  ].map((query) => queryCondition(query, processCatalogue));
  expect(await own.processes.matchEach(EVERYTHING, conditions, 10)).toEqual([
    { total: 1, ids: ['script'] },
    { total: 2, ids: ['script', 'shell'] },
    { total: 3, ids: ['script', 'sparse', 'unix'] },
  ]);
  await own.remove({ processes: conditions[1] });
  expect(await own.processes.count(EVERYTHING)).toBe(2);
  expect(await store.org('ONE').processes.count(EVERYTHING)).toBe(4);
});
