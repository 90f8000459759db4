import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { beforeAll, expect, test } from 'vitest';
import { downloadJobFile, listJobs } from '../../../api/jobs/jobs';
import { MINUTE } from '../../../api/kit/time-range';
import { writeTerm } from '../../../api/query/write';
import { sendTestReport } from '../../../api/reports/reports';
import { OUTBOX_FOLDER } from '../../kit/outside/mailer';
import { sharedBackend } from '../test-backend';
import { HOSTILE_LINE, HOSTILE_TEXT, MARKUP } from './hostile-text';
import { Sweep, SWEPT } from './sweep';
import { SAMPLE_UPLOADS, sendUpload } from './uploads';

const server = sharedBackend({ sample: { devices: 20, processes: 500 } });
const sweep = new Sweep(server);

let serial = 0;

async function upload(text) {
  for (const sample of SAMPLE_UPLOADS) {
    const named = { ...sample, name: text };
    const response = await sendUpload(server, named, sample.write(text, ++serial));
    expect([sample.name, response.status]).toEqual([sample.name, 200]);
    await server.backend.jobs.settle();
  }
}

beforeAll(async () => {
  await sweep.readAll();
  await sweep.fillIn({ texts: ['__proto__'], numbers: [Number.MAX_SAFE_INTEGER, -1] });
  await upload('__proto__');
  await sweep.fillIn({ texts: [HOSTILE_TEXT, HOSTILE_LINE] });
  await upload(HOSTILE_TEXT);
  await server.pass(MINUTE, MINUTE / 4);
  await server.restart();
  await sweep.readAll();
}, 300_000);

const routesWhere = (meets) => new Set(sweep.exchanges.filter(meets).map(({ route }) => route));

test('no text or number causes a fault, or changes what every object inherits', () => {
  expect(sweep.exchanges.filter(({ status }) => status >= 500)).toEqual([]);
  expect(server.reported).toEqual([]);
  expect(Object.keys(Object.prototype)).toEqual([]);
});

test('the sweep gets past validation on most routes, and its text comes back as it was', () => {
  const holdsText = ({ text }) => text.includes(JSON.stringify(HOSTILE_LINE).slice(1, -1));
  const accepted = routesWhere(({ status }) => status < 400);
  const returning = routesWhere((exchange) => exchange.status < 400 && holdsText(exchange));
  expect(accepted.size / SWEPT.length).toBeGreaterThan(0.7);
  expect(returning.size).toBeGreaterThan(100);
});

test('imported text is found by searching for it, and never read as SQL', async () => {
  const found = await server.findProcesses(writeTerm('process_username', HOSTILE_TEXT));
  expect(found.results.map(({ process_username }) => process_username)).toEqual([
    [HOSTILE_TEXT],
    [HOSTILE_TEXT],
  ]);
});

test('no cell of an export is a formula, or spills into another', async () => {
  const files = sweep.exchanges
    .filter(({ headers }) => headers.get('Content-Type')?.includes('csv'))
    .map(({ text }) => text);
  const { results } = await server.as().call(listJobs, {});
  for (const { id } of results.filter(({ result }) => result?.file_name?.endsWith('.csv'))) {
    const file = await server.as().call(downloadJobFile, { params: { job_id: id } });
    files.push(await file.text());
  }
  expect(files.filter((file) => file.includes(MARKUP)).length).toBeGreaterThan(5);
  const cells = files.flatMap((file) => parse(file).flat());
  expect(cells.filter((cell) => /^\s*[=+@-]/.test(cell) && Number.isNaN(Number(cell)))).toEqual([]);
});

test('mail gains no header and no markup', async () => {
  const body = { org_key: server.account().org_key, email_address: 'a@example.com' };
  await server.as('mdr').call(sendTestReport, { body });
  const outbox = join(server.folder.path, OUTBOX_FOLDER);
  const mails = readdirSync(outbox).map((name) => readFileSync(join(outbox, name), 'utf8'));
  const unwrapped = mails.map((mail) => mail.replaceAll('=\r\n', '').replaceAll('=3D', '='));
  expect(unwrapped.filter((mail) => mail.includes('id=live'))).not.toEqual([]);
  for (const mail of mails) expect(mail.split('\r\n\r\n')[0]).not.toMatch(/^Bcc:/im);
  const html = unwrapped.filter((mail) => /^Content-Type: text\/html/m.test(mail));
  expect(html).not.toEqual([]);
  for (const mail of html) expect(mail.slice(mail.indexOf('\r\n\r\n'))).not.toContain(MARKUP);
});

test('no name reaches a header or the disk as it was written', () => {
  const headers = sweep.exchanges.flatMap((exchange) => [...exchange.headers.values()]);
  const stored = readdirSync(server.folder.path, { recursive: true });
  expect([...headers, ...stored].filter((name) => /<|txt\.exe/.test(name))).toEqual([]);
});
