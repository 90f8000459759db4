import fc from 'fast-check';
import { zipSync } from 'fflate';
import { beforeAll, describe, expect, test } from 'vitest';
import { searchAlerts } from '../../api/alerts/alerts';
import { importRecording } from '../../api/imports/imports';
import { toForm } from '../../api/kit/files';
import { EVERYTHING } from '../../api/query/condition';
import { processCatalogue } from '../../api/query/telemetry-fields';
import { importSigmaRules } from '../../api/sigma/sigma';
import { sharedBackend } from '../app/test-backend';
import {
  creation,
  program,
  SHELL,
  sysmon,
  sysmonGuid,
  toJsonLines,
} from '../imports/test-recording';
import { queryCondition } from '../kit/search/query';
import { reports as storedReports } from '../watchlists/reports';
import { convertRule } from './convert';
import { Refusal } from './refusal';
import { parseRule } from './rule';

const server = sharedBackend();

const base64 = (text, encoding) => Buffer.from(text, encoding).toString('base64');

/** Each is the command line of the process whose pid is its key. */
const COMMANDS = {
  1: 'tool -urlcache "a b" C:\\Temp\\x.dll ',
  2: 'tool /urlcache ab',
  3: 'tool \u2013urlcache',
  4: 'tool x-urlcache C:\\TempX\\x.dll',
  5: 'a*b?c (OR) ~1',
  6: 'aXbYc',
  7: `run ${base64('Invoke-Thing')}`,
  8: `run ${base64('xInvoke-Thing!')}`,
  9: `run ${base64('xyInvoke-Thing!!')}`,
  10: `run ${base64('zInvoke-Thing', 'utf16le')}`,
  11: `run ${base64('Invoke-Thong')}`,
  12: 'Mixed\nCASE',
  13: '-',
};

const parent = (pid, ParentUser) => ({
  ParentProcessGuid: sysmonGuid({ ...SHELL, pid }),
  ParentProcessId: pid,
  ParentUser,
});

const EXTRAS = {
  1: {
    Hashes: `IMPHASH=${'C'.repeat(32)}`,
    IntegrityLevel: 'System',
    ...parent(901, 'lab-pc\\TESTER'),
  },
  2: parent(902, 'LAB-PC\\other'),
};

const actor = (pid) => program(`p${pid}.exe`, pid, pid * 60);
const event = (id, pid, fields) => sysmon(id, pid * 60 + 1, actor(pid), fields);
const connection = (pid, Initiated, SourceIp, DestinationIp, DestinationPort) =>
  event(3, pid, {
    Protocol: 'tcp',
    Initiated,
    SourceIp,
    SourcePort: '50000',
    DestinationIp,
    DestinationPort,
  });

beforeAll(async () => {
  const records = [
    ...Object.entries(COMMANDS).map(([pid, command]) =>
      creation(actor(Number(pid)), command, EXTRAS[pid]),
    ),
    connection(1, 'true', '10.0.0.1', '192.0.2.9', '3389'),
    connection(2, 'true', '10.0.0.1', '192.0.2.9', '443'),
    connection(2, 'true', '10.0.0.1', '198.51.100.1', '3389'),
    connection(3, 'false', '192.0.2.9', '0:0:0:0:0:0:0:1', '3389'),
    event(22, 4, { QueryName: 'bad.example.com', QueryStatus: '0' }),
    event(11, 5, { TargetFilename: 'C:\\Temp\\a.ps1' }),
    event(23, 6, { TargetFilename: 'C:\\Temp\\a.ps1' }),
    event(13, 7, { TargetObject: 'HKLM\\Run\\a', Details: 'DWORD (0x00000001)' }),
    event(13, 8, { TargetObject: 'HKLM\\Run\\a', Details: 'DWORD (0x00000000)' }),
    event(13, 8, { TargetObject: 'HKLM\\Other', Details: 'DWORD (0x00000001)' }),
    event(7, 9, { ImageLoaded: 'C:\\a\\version.dll', Signed: 'false' }),
    event(7, 10, { ImageLoaded: 'C:\\a\\version.dll', Signed: 'true' }),
  ];
  const { job_id } = await server
    .as()
    .call(importRecording, { query: { name: 'lab' }, body: new Blob([toJsonLines(records)]) });
  await server.finishJob(job_id);
});

function ruleOf(detection, category = 'process_creation', header = 'title: A rule') {
  const body = detection.includes('condition') ? detection : `s: {${detection}}, condition: s`;
  return `${header}\nlogsource: {product: windows, category: ${category}}\ndetection: {${body}}\n`;
}

const queryOf = (...rule) => convertRule(parseRule({ line: 1, text: ruleOf(...rule) }));

async function pidsOf(...rule) {
  const { results } = await server.findProcesses(queryOf(...rule));
  return results.map(({ process_pid }) => process_pid[0]).toSorted((a, b) => a - b);
}

test.each([
  [`CommandLine: 'AXBYC'`, [6]],
  [`CommandLine: 'a*b?c'`, [6]],
  [String.raw`CommandLine|startswith: 'a\*b\?c (OR) ~1'`, [5]],
  [String.raw`CommandLine|contains: '\Temp\'`, [1]],
  [String.raw`CommandLine|contains: '\\Temp\\*.dll'`, [1]],
  [`CommandLine|endswith: '.dll '`, [1]],
  [`CommandLine|contains: [' -urlcache "a', ':']`, [1, 4]],
  [`CommandLine|contains|all: [urlcache, ab]`, [2]],
  [`CommandLine|contains|windash: ' -urlcache'`, [1, 2, 3]],
  [`CommandLine|contains|windash: 'x-urlcache'`, [4]],
  [`CommandLine|base64|contains: Invoke-Thing`, [7]],
  [`CommandLine|base64offset|contains: Invoke-Thing`, [7, 8, 9]],
  [`CommandLine|wide|base64offset|contains: Invoke-Thing`, [10]],
  [`CommandLine|contains|cased: CASE`, [12]],
  [`CommandLine|contains|cased: case`, []],
  [`CommandLine|re: '^tool [-/]url'`, [1, 2]],
  [`CommandLine|re: 'mixed'`, []],
  [`CommandLine|re|i: 'mixed'`, [12]],
  [`CommandLine|re: '(?i)mixed'`, [12]],
  [`CommandLine|re: 'd.C|^CASE'`, []],
  [`CommandLine|re|s: 'd.C'`, [12]],
  [`CommandLine|re|m: '^CASE'`, [12]],
  [`CommandLine: null`, [13]],
  [`ParentUser|exists: true`, [1, 2]],
  [`User|fieldref: ParentUser`, [1]],
  [`ParentUser|exists: true, User|fieldref|neq: ParentUser`, [2]],
  [`ProcessId|gt: 11, ProcessId|lte: 12`, [12]],
  [`Hashes|contains: 'IMPHASH=${'c'.repeat(32)}'`, [1]],
  [`Hashes|contains: 'MD5=${'c'.repeat(32)}'`, []],
  [`IntegrityLevel: S-1-16-16384`, [1]],
  [String.raw`Image|endswith: '\cmd.exe'`, []],
])('%s', async (detection, pids) => {
  expect(await pidsOf(detection)).toEqual(pids);
});

const SEARCHES =
  'sel_a: {ProcessId: [1, 2]}, sel_b: {ProcessId: [2, 3]}, _c: [{ProcessId: 3}, {ProcessId: 4}]';

test.each([
  ['sel_a or sel_b and _c', [1, 2, 3]],
  ['(sel_a or sel_b) and _c', [3]],
  ['not sel_a and sel_b', [3]],
  ['_c and not (sel_a or sel_b)', [4]],
  ['all of sel_*', [2]],
  ['1 of them', [1, 2, 3]],
  ['_c and not 1 of s*_b', [4]],
  ['[all of them, _c]', [2, 3, 4]],
])('the condition %s', async (condition, pids) => {
  expect(await pidsOf(`${SEARCHES}, condition: ${condition}`)).toEqual(pids);
});

test.each([
  ['network_connection', `DestinationIp|cidr: 192.0.2.0/24, DestinationPort: 3389`, [1]],
  [
    'network_connection',
    `DestinationIp|cidr: '::1/128', SourceIp|startswith: '192.', Initiated: 'false'`,
    [3],
  ],
  [
    'network_connection',
    `s: {DestinationPort: 3389}, f: {DestinationIp: 192.0.2.9, Image|endswith: p1.exe}, condition: s and not f`,
    [2, 3],
  ],
  ['network_connection', `Image|endswith: p4.exe`, []],
  ['dns_query', `QueryName|endswith: .example.com, QueryStatus: 0`, [4]],
  ['file_event', `TargetFilename|endswith: .ps1`, [5]],
  ['file_delete', `TargetFilename|endswith: .ps1`, [6]],
  ['registry_set', String.raw`TargetObject|contains: '\Run\', Details: 'DWORD (0x00000001)'`, [7]],
  ['image_load', `ImageLoaded|endswith: version.dll, Signed: 'false'`, [9]],
])('%s holds on one event: %s', async (category, detection, pids) => {
  expect(await pidsOf(detection, category)).toEqual(pids);
});

test.each([
  ['GrandParentImage: a', 'GrandParentImage is not stored'],
  ['CommandLine|expand: a', '"expand" is not supported'],
  ['CommandLine|wide: a', 'must be followed by a base64'],
  ['CommandLine|contains|base64: a', 'wildcards cannot be encoded'],
  [`CommandLine|re: 'a(?!b)'`, 'looks ahead or behind'],
  ['Image|re: Temp', 'stored without its case'],
  ['Hashes|contains: IMPHASH=AB', 'a whole MD5'],
  ['ProcessId|contains: 1', 'it is a number'],
  ['s: [mimikatz], condition: s', 'keywords anywhere'],
  ['s: {Image: a}, condition: s | count() > 5', 'counts or correlates'],
  ['s: {Image: a}, condition: s and t', '"t", which is not defined'],
  ['s: {Image: a}, condition: 1 of f*', 'No search is named'],
  ['s: {Image: a}, condition: (s', 'ends too soon'],
])('%s is refused', (detection, reason) => {
  expect(() => queryOf(detection)).toThrow(reason);
});

test('many rules in one pass match what each matches alone', async () => {
  const [port, network] = ['DestinationPort: 3389', 'DestinationIp|cidr: 192.0.2.0/24'].map(
    (detection) => queryOf(detection, 'network_connection'),
  );
  const queries = [
    port,
    network,
    `${port} AND netconn_port:443`,
    `(${port}) AND (${network})`,
    `NOT (${port})`,
    queryOf('ProcessId: 6'),
  ];
  const conditions = queries.map((query) => queryCondition(query, processCatalogue));
  const { processes } = server.backend.world.telemetry.org(server.account().org_key);
  const alone = await Promise.all(conditions.map((condition) => processes.select({ condition })));
  expect(alone.map(({ length }) => length)).toEqual([3, 2, 1, 2, 13, 1]);
  expect(await processes.matchEach(EVERYTHING, conditions, 100)).toEqual(
    alone.map((rows) => ({
      total: rows.length,
      ids: rows.map(({ process_guid }) => process_guid),
    })),
  );
});

test('a query reads as its rule does', () => {
  expect(
    queryOf(String.raw`Image|endswith: ['\a.exe', '\b.exe'], CommandLine|contains|all: [' -x', y]`),
  ).toBe(
    String.raw`device_os:WINDOWS AND process_start_time:* AND process_name.raw:(*\\a.exe OR *\\b.exe) AND process_cmdline.raw:(*\ -x* AND *y*)`,
  );
});

test('any value and condition gives a valid query or a refusal', () => {
  const modifiers = fc.subarray([
    'contains',
    'windash',
    'wide',
    'base64offset',
    'startswith',
    'cased',
    're',
    'cidr',
    'all',
  ]);
  const condition = fc.array(
    fc.constantFrom('s', 's', 'and', 'or', 'not', '(', ')', '1 of', 'all of', '*'),
    { minLength: 1, maxLength: 4 },
  );
  const property = fc.property(modifiers, fc.string(), condition, (chosen, value, words) => {
    const detection = {
      s: { [['CommandLine', ...chosen].join('|')]: [value, 'x y'] },
      condition: words.join(' '),
    };
    const outcome = (() => {
      try {
        return convertRule({ logsource: { category: 'process_creation' }, detection });
      } catch (error) {
        return error;
      }
    })();
    expect(typeof outcome === 'string' || outcome instanceof Refusal).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

describe('importing', () => {
  const send = (body, query = {}) =>
    server
      .as()
      .call(importSigmaRules, { query, body: body instanceof FormData ? body : new Blob([body]) });
  const header =
    'title: Cached URL\nid: 5b0c7a4e-0000-4000-8000-000000000001\nauthor: Parapet\nlevel: high\ntags: [attack.command-and-control, attack.t1105]\nreferences: ["javascript:x", "https://example.com/a"]';

  test('a level that is not known is refused, and not taken for medium', async () => {
    const rule = ruleOf('CommandLine: a', 'process_creation', 'title: Typo\nlevel: hihg');
    expect((await send(rule)).rejected).toMatchObject([
      { title: 'Typo', reason: expect.stringContaining('Its level, "hihg", is not one of') },
    ]);
  });

  test('a rule becomes a report that alerts on history, and a broken one is named by its place', async () => {
    const batch = [
      ruleOf(`CommandLine|contains: '/urlcache'`, 'process_creation', header),
      'title: Broken\ndetection: [a\nb: }',
      ruleOf('a: b', 'webserver'),
    ];
    const { reports, rejected, job_id } = await send(
      batch.join('---\n').replace('}---', '}\n---'),
      { evaluate: true },
    );
    expect(rejected).toMatchObject([
      { title: 'Broken', line: 10, reason: expect.stringContaining('malformed at line 12') },
      { title: 'A rule', line: 14, reason: expect.stringContaining('windows/webserver') },
    ]);
    const report = server.backend.world.store.records
      .org(server.account().org_key)
      .get(storedReports, reports[0].id);
    expect(report).toMatchObject({
      author: 'Parapet',
      link: 'https://example.com/a',
      tags: ['sigma', 'TA0011', 'T1105'],
    });
    expect((await server.finishJob(job_id)).result).toEqual({ hits: 1, alerts: 1 });
    const { results } = await server.as().call(searchAlerts, { body: {} });
    expect(results).toMatchObject([
      { severity: 8, process_pid: 2, attack_technique: 'T1105', report_name: 'Cached URL' },
    ]);
  });

  test('a rule imported again replaces itself, from a zip or a folder, however it was saved', async () => {
    const rule = ruleOf(`DestinationPort: 443`, 'network_connection', 'title: Secure');
    const windows = Buffer.from(`\uFEFF${rule.replaceAll('\n', '\r\n')}`, 'utf16le');
    const first = await send(
      zipSync({ 'rules/a.yml': windows, 'README.md': Buffer.from('# Rules') }),
      { watchlist: 'Network', evaluate: true },
    );
    expect((await server.finishJob(first.job_id)).result).toEqual({ hits: 1, alerts: 1 });
    const files = ['a.yml', 'copy.yml'].map((name) => ({ name, content: new Blob([rule]) }));
    expect(await send(toForm(files), { watchlist: 'Network' })).toEqual({
      watchlist_id: first.watchlist_id,
      reports: first.reports,
      rejected: [
        {
          title: 'Secure',
          file: 'copy.yml',
          line: 1,
          reason: 'It has the same id as the rule in a.yml, line 1.',
        },
      ],
    });
  });

  test('nothing to convert creates nothing', async () => {
    await expect(send('# only a comment')).rejects.toMatchObject({ status: 400, code: 'NO_RULES' });
    expect(await send('just words', { watchlist: 'Unused' })).toMatchObject({
      watchlist_id: null,
      rejected: [{ reason: 'It is not a Sigma rule.' }],
    });
  });
});
