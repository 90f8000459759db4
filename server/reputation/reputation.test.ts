import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../api/kit/time-range';
import { listPolicies, updatePolicy } from '../../api/policies/policies';
import { getAutoBan, setAutoBan } from '../../api/reputation/auto-ban';
import { flushCache, getCacheStatus } from '../../api/reputation/cache';
import * as files from '../../api/reputation/list-files';
import { searchBadFiles, searchDeletedFiles } from '../../api/reputation/malware';
import * as routes from '../../api/reputation/overrides';
import { setCertOverride, setPolicyOverride } from '../../api/reputation/scoped-overrides';
import { getHashReputation } from '../../api/sensors/file-actions';
import { sharedBackend, SMALL_SAMPLE } from '../app/test-backend';
import { play } from '../app/test-fleet';
import { binaryAt } from '../fleet/binaries';
import { orgWorld } from '../kit/world';
import { opens, system32 } from '../telemetry/sample/programs';
import { malwareRemoval } from './malware';

const server = sharedBackend({ sample: SMALL_SAMPLE });
const call = (route, request = {}) => server.as().call(route, request);

const HASH = 'ab'.repeat(32);
const search = async (body) => (await call(routes.searchOverrides, { body })).results;
const upload = (text) => call(files.uploadOverrides, { body: new Blob([text]) });
const reputationOf = async (hash) =>
  (await call(getHashReputation, { params: { hash } })).reputation;
const ranAs = async (device, path) =>
  (await play(server, device, { path })).processes[0].process_effective_reputation;

test('a hash is on one list at a time, and its reputation follows', async () => {
  const add = (override_list) =>
    call(routes.createOverride, {
      body: { override_list, override_type: 'SHA256', sha256_hash: HASH.toUpperCase() },
    });
  const approval = await add('WHITE_LIST');
  expect(await reputationOf(HASH)).toBe('COMPANY_WHITE_LIST');
  const ban = await add('BLACK_LIST');
  expect(ban.id).toMatch(/^[\da-f]{32}$/);
  expect(await call(routes.getOverride, { params: { override_id: ban.id } })).toEqual(ban);
  expect(await reputationOf(HASH)).toBe('COMPANY_BLACK_LIST');
  expect(await call(routes.deleteOverrides, { body: [approval.id, ban.id] })).toEqual({
    results: [ban.id],
    errors: [{ id: approval.id, error_code: 'NOT_FOUND' }],
  });
  const path = getHashReputation.path.replace('{hash}', HASH);
  expect((await server.send('GET', path)).status).toBe(204);
});

test.each([
  ['SHA256', 'sha256_hash'],
  ['CERT', 'signed_by'],
  ['IT_TOOL', 'path'],
])('a %s override needs %s', async (override_type, field) => {
  const body = { override_list: 'WHITE_LIST', override_type };
  await expect(call(routes.createOverride, { body })).rejects.toMatchObject({
    status: 400,
    details: { field },
  });
});

test('search takes single criteria and plain text, and sorts by time unless it knows the field', async () => {
  const types = async (body) => (await search(body)).map(({ override_type }) => override_type);
  expect(await types({ sort_field: 'filename' })).toEqual(['SHA256', 'SHA256', 'IT_TOOL', 'CERT']);
  expect(await types({ sort_field: 'override_type', sort_order: 'asc', rows: 2 })).toEqual([
    'CERT',
    'IT_TOOL',
  ]);
  expect(await types({ criteria: { override_list: 'BLACK_LIST' } })).toEqual(['SHA256']);
  expect(await types({ query: 'C:\\Program Files\\' })).toEqual(['IT_TOOL']);
  expect(await types({ query: 'poker\\-night' })).toEqual(['SHA256']);
});

describe('an upload', () => {
  test('takes rows without a header, and reads its own download back', async () => {
    const rows = `/*** SHA256 Hash ***/\r\nblack_list;sha256;0x${HASH};Bad, very;bad.exe\r\nWHITE_LIST;IT_TOOL;c:\\it\\**;;TRUE\r\n`;
    expect((await upload(rows)).numAdded).toBe(2);
    expect(await search({ query: HASH })).toMatchObject([
      { description: 'Bad, very', filename: 'bad.exe', source: 'UPLOAD' },
    ]);
    const downloaded = async () => (await call(files.downloadOverrides)).text();
    const before = await downloaded();
    const form = new FormData();
    form.append('file', new Blob([before]), 'lists.csv');
    expect((await call(files.uploadOverrides, { body: form })).numAdded).toBe(6);
    expect(await downloaded()).toBe(before);
  });

  test.each([
    ['BLACK_LIST,SHA256,abc', 'Line 2, column 3 (value): "abc" is not a SHA-256 hash'],
    [`GREY_LIST,SHA256,${HASH}`, 'Line 2, column 1 (list_type): "GREY_LIST" is not one of'],
    [`WHITE_LIST,SHA256,${'CD'.repeat(32)}`, 'is already on line 1'],
  ])('with the row %s applies nothing', async (row, message) => {
    await expect(upload(`BLACK_LIST,SHA256,${'cd'.repeat(32)}\n${row}`)).rejects.toThrow(message);
    expect(await search({ query: 'cdcdcd' })).toEqual([]);
  });
});

test('blank certificates are passed over', async () => {
  const certificates = [{ signedBy: ' ' }, {}, { signedBy: 'Example Maps' }];
  const { results } = await call(files.approveCertificates, { body: { certificates } });
  expect(results).toMatchObject([{ override_type: 'CERT', signed_by: 'Example Maps' }]);
});

describe('auto-ban', () => {
  const set = (blackListThreatScore, rest) =>
    call(setAutoBan, { body: { blackListThreatScore, ...rest } });
  const stealing = (path) => ({ path, activity: [opens(system32('lsass'))] });

  test('is on only from 5 to 10', async () => {
    const off = {
      autoBlackListEnabled: false,
      autoGreyListEnabled: false,
      blackListThreatScore: 1,
      greyListThreatScore: 5,
    };
    expect(await call(getAutoBan)).toEqual(off);
    for (const score of [5, 10])
      expect(await set(score)).toMatchObject({
        autoBlackListEnabled: true,
        blackListThreatScore: score,
      });
    for (const score of [4, 11, undefined])
      expect(await set(score, { autoBlackListEnabled: true })).toEqual(off);
  });

  test('adds the hash behind an alert of that severity, unless it is signed', async () => {
    const run = stealing('c:\\odd\\thief.exe');
    await set(10);
    await play(server, 10, run);
    expect(await search({ query: 'thief' })).toEqual([]);
    await set(9);
    await play(server, 10, stealing(system32('rundll32')));
    await play(server, 10, run);
    expect(await search({ criteria: { source: 'AUTO_BAN' } })).toMatchObject([
      { override_list: 'BLACK_LIST', filename: 'thief.exe' },
    ]);
    expect((await play(server, 1, run)).alerts).toMatchObject([{ reason_code: 'R_BANNED' }]);
  });

  test('makes a milder file suspect, until its cache entry is flushed', async () => {
    const path = 'c:\\odd\\grey.exe';
    const params = { hash: binaryAt(path).sha256 };
    await set(10, { autoGreyListEnabled: true, greyListThreatScore: 9 });
    await play(server, 10, stealing(path));
    expect(await ranAs(10, path)).toBe('SUSPECT_MALWARE');
    expect((await call(getCacheStatus, { params })).entry.source).toBe('GREY_LIST');
    expect((await call(flushCache, { params })).entry).toBeNull();
    expect(await ranAs(10, path)).toBe('NOT_LISTED');
    expect((await call(getCacheStatus, { params })).entry.source).toBe('SERVICE');
    await set(1);
  });
});

test("a certificate override holds everywhere, and a policy's own beats it", async () => {
  const path = system32('ping');
  await call(setCertOverride, { body: { signedBy: 'microsoft windows', reputation: 'HEURISTIC' } });
  const body = { policyId: 1, sha256Hash: binaryAt(path).sha256, reputation: 'LOCAL_WHITE' };
  expect((await call(setPolicyOverride, { body })).entries).toMatchObject([
    { policyName: 'Standard' },
  ]);
  expect([await ranAs(10, path), await ranAs(1, path)]).toEqual(['LOCAL_WHITE', 'HEURISTIC']);
  await call(setCertOverride, { body: { signedBy: 'Microsoft Windows' } });
  await call(setPolicyOverride, { body: { ...body, reputation: null } });
  expect(await ranAs(10, path)).toBe('TRUSTED_WHITE_LIST');
});

test('known malware is listed until a policy has it deleted', async () => {
  const bad = async () =>
    (await call(searchBadFiles, { body: {} })).entries.map(({ reputation }) => reputation);
  expect(await bad()).toEqual(
    expect.arrayContaining(['KNOWN_MALWARE', 'ADWARE', 'COMPANY_BLACK_LIST']),
  );
  const sweep = async (auto_delete_known_bad_hashes_delay) => {
    for (const { id } of (await call(listPolicies)).policies)
      await call(updatePolicy, {
        params: { policy_id: id },
        body: { auto_delete_known_bad_hashes_delay },
      });
    const now = server.clock.now();
    await malwareRemoval.run(orgWorld(server.backend.world, server.account().org_key), {
      since: now - MINUTE,
      now,
    });
    await server.pass(2000);
  };
  await sweep(1000 * HOUR);
  expect(await bad()).toContain('KNOWN_MALWARE');
  await sweep(HOUR);
  expect(await bad()).not.toContain('KNOWN_MALWARE');
  expect(await bad()).toContain('ADWARE');
  const { entries } = await call(searchDeletedFiles, {
    body: { query: 'requested_by:AUTO_DELETE' },
  });
  expect(entries).toHaveLength(2);
});
