import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { TestBackend } from '../../../server/app/test-backend';
import { ManualClock } from '../../../server/kit/manual-clock';
import { MIGRATIONS } from '../../../server/kit/store/folder-format';
import { answerTo, MADE_AT, SIGN_IN } from './exchange';

const ORG = 'orgs/1';
const formats = readdirSync(import.meta.dirname).filter((name) => /^\d+$/.test(name));

/** Where an answer lacks what the recorded one had. A later release may add fields and items. */
function lossesIn(now, then, path = 'answer') {
  if (Array.isArray(then) && Array.isArray(now) && now.length > then.length) {
    const isKept = (item) => now.some((other) => lossesIn(other, item).length === 0);
    return then.flatMap((item, index) => (isKept(item) ? [] : [`${path}.${index} is missing`]));
  }
  if (then !== null && now !== null && typeof then === 'object' && typeof now === 'object')
    return Object.keys(then).flatMap((key) => lossesIn(now[key], then[key], `${path}.${key}`));
  return now === then ? [] : [`${path} was ${JSON.stringify(then)}, is ${JSON.stringify(now)}`];
}

test('a folder is kept of each format', () => {
  expect(formats).toHaveLength(MIGRATIONS.length + 1);
});

describe.each(formats)('a data folder of format %s', (format) => {
  const pathOf = (name) => join(import.meta.dirname, format, name);
  const recorded = readFileSync(pathOf('answers.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const server = new TestBackend({ clock: new ManualClock(MADE_AT), hasLab: true });
  const call = (request, body) => answerTo(server.backend, { as: 'admin', request, body });

  beforeAll(async () => {
    cpSync(pathOf('data'), server.folder.path, { recursive: true });
    const database = gunzipSync(readFileSync(pathOf('telemetry.duckdb.gz')));
    writeFileSync(join(server.folder.path, 'telemetry.duckdb'), database);
    // Its waiting jobs must wait until it has been read.
    server.isReadOnly = true;
    await server.start();
  });
  afterAll(() => server.stop());

  test('answers as it did before it was closed', async () => {
    const losses = [];
    for (const { answer, ...question } of recorded)
      losses.push(...lossesIn(await answerTo(server.backend, question), answer, question.request));
    expect(losses).toEqual([]);
  });

  test('takes its administrator’s password', async () => {
    expect(await call('POST /auth/v1/sessions', SIGN_IN)).toMatchObject({ success: true });
  });

  test('finishes its waiting jobs, and numbers new ones after them', async () => {
    server.isReadOnly = false;
    await server.restart();
    await server.backend.jobs.settle();
    const { results: jobs } = await call(`GET /jobs/v1/${ORG}/jobs`);
    expect(jobs.filter(({ status }) => status !== 'COMPLETED')).toEqual([]);
    const alert = await call(`GET /api/alerts/v7/${ORG}/alerts/triaged`);
    expect(alert.workflow.status).toBe('CLOSED');
    const search = { query: 'device_name:WAITING-PC', time_range: { window: '-3650d' } };
    const found = await call(`POST /api/investigate/v2/${ORG}/processes/search_jobs`, search);
    expect(found.num_found).toBe(5);

    const { job_id } = await call(`POST /api/alerts/v7/${ORG}/alerts/_export`, {});
    expect(Number(job_id)).toBe(Math.max(...jobs.map(({ id }) => id)) + 1);
  });
});
