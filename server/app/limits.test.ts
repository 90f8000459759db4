import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { searchAlerts } from '../../api/alerts/alerts';
import { importRecording, MAX_IMPORT_BYTES } from '../../api/imports/imports';
import { MINUTE } from '../../api/kit/time-range';
import { MAX_QUERY_LENGTH } from '../../api/query/limits';
import { checkHealth } from '../../api/session/health';
import { listWatchlists, watchQuery } from '../../api/watchlists/watchlists';
import { MAX_JSON_DEPTH, MAX_JSON_VALUES } from '../kit/http/json';
import { createTestFolder } from '../kit/test-folder';
import { startServer } from './server';
import { sharedBackend } from './test-backend';

describe('a body', () => {
  const server = sharedBackend();
  async function answerTo(body) {
    const response = await server.send('POST', searchAlerts.path, { body });
    return { status: response.status, ...(await response.json()) };
  }
  const listOf = (count, item) => `[${Array(count).fill(item).join(',')}]`;

  test('is nested only so deep, and brackets in its text do not count', async () => {
    const nested = (depth) => `{"extra":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;
    expect(await answerTo(nested(MAX_JSON_DEPTH))).toMatchObject({ status: 200 });
    expect(await answerTo(nested(MAX_JSON_DEPTH + 1))).toMatchObject({
      status: 400,
      message: 'The request body is nested more than 64 levels deep.',
    });
    const extra = `\\"${'['.repeat(1000)}\\`;
    expect(await answerTo(JSON.stringify({ extra }))).toMatchObject({ status: 200 });
  });

  test('holds only so many values', async () => {
    const holding = (count) => `{"extra":${listOf(count - 2, '1')}}`;
    expect(await answerTo(holding(MAX_JSON_VALUES))).toMatchObject({ status: 200 });
    expect(await answerTo(holding(MAX_JSON_VALUES + 1))).toMatchObject({
      status: 413,
      message: 'The request body holds more than 1000000 values.',
    });
  });

  test('holds only so many values of a criterion, and fields to sort by', async () => {
    const withIds = (count) => `{"criteria":{"id":${listOf(count, '"a"')}}}`;
    expect(await answerTo(withIds(20_000))).toMatchObject({ status: 200 });
    expect(await answerTo(withIds(20_001))).toMatchObject({
      status: 400,
      message: 'criteria.id: A criterion holds at most 20000 values.',
    });
    expect(await answerTo(`{"sort":${listOf(21, '{}')}}`)).toMatchObject({ field: 'sort' });
  });

  test('with half of a character is stored as text that a link can hold', async () => {
    const body = { name: 'Cut 😀'.slice(0, -1), query: 'process_name:a.exe', severity: 1 };
    await server.as().call(watchQuery, { body });
    const { results } = await server.as().call(listWatchlists, {});
    expect(results.map(({ name }) => name)).toContain('Cut \uFFFD');
  });

  test('that declares too large an import is refused unread', async () => {
    const response = await server.send('POST', `${importRecording.path}?name=huge`, {
      headers: {
        'X-Auth-Token': server.account().api_token,
        'Content-Length': String(MAX_IMPORT_BYTES + 1),
      },
      body: new ReadableStream(),
      duplex: 'half',
    });
    expect(response.status).toBe(413);
    expect((await response.json()).message).toContain('larger than 4 GB');
  });
});

describe('the request rate', () => {
  const server = sharedBackend({ requestsPerMinute: 3 });

  test("is limited for each caller, by real time and not the server's clock", async () => {
    const realTime = vi.spyOn(performance, 'now').mockReturnValue(0);
    onTestFinished(() => realTime.mockRestore());
    const ask = (init) => server.send('GET', checkHealth.path, init);
    for (let sent = 0; sent < 3; sent++) expect((await ask()).status).toBe(200);

    realTime.mockReturnValue(20_000);
    server.clock.advance(5 * MINUTE);
    const refused = await ask();
    expect([refused.status, refused.headers.get('Retry-After')]).toEqual([429, '40']);
    expect(await refused.json()).toMatchObject({ error_code: 'RATE_LIMITED' });
    expect((await ask({ headers: {} })).status).toBe(200);
    const otherKey = await server.withRole('BETA_SUPER_ADMIN');
    expect(await otherKey.call(checkHealth, {})).toMatchObject({ success: true });

    realTime.mockReturnValue(MINUTE);
    expect((await ask()).status).toBe(200);
  });
});

test('an address can hold the longest query', async () => {
  const folder = createTestFolder();
  const running = await startServer({
    folder: folder.path,
    host: '127.0.0.1',
    port: 0,
    sample: undefined,
    seed: 1,
    isReadOnly: () => false,
    report: console.error,
  });
  onTestFinished(() => running.close().then(() => folder.remove()));
  const query = encodeURIComponent('\\'.repeat(MAX_QUERY_LENGTH));
  expect((await fetch(`${running.url}${checkHealth.path}?q=${query}`)).status).toBe(200);
});
