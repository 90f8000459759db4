import { expect, test } from 'vitest';
import { downloadJobFile, getJob, job } from '../../../api/jobs/jobs';
import { defineRoute } from '../../../api/kit/route';
import { DAY } from '../../../api/kit/time-range';
import { sharedBackend } from '../../app/test-backend';
import { createGatekeeper } from '../../session/gatekeeper';
import { fieldColumns, toCsv } from '../csv';
import { createApp } from '../http/app';
import { attachmentHeaders } from '../http/attachment';
import { handle } from '../http/handler';
import { RateLimit } from '../http/rate-limit';
import { storeExport } from './export';

const server = sharedBackend();
const columns = fieldColumns(['name']);

async function exportRows(rows, format) {
  const route = defineRoute({
    method: 'POST',
    path: '/test/orgs/{org}/export',
    summary: 'Export',
    access: { scope: 'org', permission: 'org.alerts:READ' },
    change: 'Exported things',
    response: job,
  });
  const { world } = server.backend;
  const app = createApp({
    pipeline: {
      world,
      gatekeeper: createGatekeeper(world, { note() {} }),
      rateLimit: new RateLimit(),
      isReadOnly: () => false,
      onChange() {},
    },
    routes: [route],
    handlers: [
      handle(route, (request) =>
        storeExport(request, { type: 'test', name: 'things', format, columns, rows }),
      ),
    ],
    describeApi: () => ({}),
  });
  const { org_key, api_token } = server.account();
  const init = { method: 'POST', headers: { 'X-Auth-Token': api_token } };
  const answer = await app.fetch(
    new Request(`http://127.0.0.1/test/orgs/${org_key}/export`, init),
    {},
  );
  return job.parse(await answer.json());
}

const download = ({ id }) => server.as().call(downloadJobFile, { params: { job_id: id } });

test.each([
  ['=1+1', "'=1+1"],
  [' @SUM(A1)', "' @SUM(A1)"],
  ['-enc', "'-enc"],
  ['\t+1', "'\t+1"],
  [-5, '-5'],
  ['a,"b"\nc', '"a,""b""\nc"'],
  [['=a', 'b'], "'=a | b"],
  [false, 'false'],
])('the cell %j is written as %j', (name, written) => {
  expect(toCsv(columns, [{ name }])).toBe(`name\r\n${written}\r\n`);
});

test("a file's name cannot leave its header", () => {
  const headers = attachmentHeaders(new File([], '../a"\r\nb\u202E(é).txt'));
  expect(headers['Content-Disposition']).toBe(
    `attachment; filename=".._a___b____.txt"; filename*=UTF-8''.._a%22__b_%28%C3%A9%29.txt`,
  );
});

test('an export is ready at once, survives a restart, and says what it left out', async () => {
  const made = await exportRows(Array.from({ length: 10_001 }, (_, name) => ({ name })));
  expect(made).toMatchObject({
    status: 'COMPLETED',
    result: { num_exported: 10_000, num_found: 10_001 },
  });
  await server.restart();
  const file = await download(made);
  expect(file.name).toBe('things-20300115T120000Z.csv');
  expect((await file.text()).endsWith('\r\n9999\r\n')).toBe(true);
});

test('a job and its file go with the first export after 30 days', async () => {
  const old = await exportRows([{ name: '=a' }], 'JSON');
  server.clock.advance(30 * DAY);
  await exportRows([]);
  expect(await (await download(old)).text()).toBe('[{"name":"=a"}]');
  server.clock.advance(1);
  await exportRows([]);
  await expect(server.as().call(getJob, { params: { job_id: old.id } })).rejects.toMatchObject({
    status: 404,
  });
});
