import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { uploadSessionFile } from '../../../api/live-response/files';
import { uploadReportTemplate } from '../../../api/reports/reports';
import { routes } from '../../../api/routes';
import { getKitLinks, installSensors } from '../../../api/sensors/kits';
import { consumeAssertion } from '../../../api/session/single-sign-on';
import { uploadCanaryFile } from '../../../api/support/configuration';
import { listWatchlists, watchQuery } from '../../../api/watchlists/watchlists';
import { sharedBackend } from '../test-backend';
import { SAMPLE_UPLOADS, sendUpload } from './uploads';

const server = sharedBackend();
let serial = 0;

const TEXT = 'Café “5 €”';
const ANSI = { '“': '\x93', '”': '\x94', '€': '\x80' };

const withCrLf = (file) => file.replaceAll('\n', '\r\n');
const SAVED_AS = {
  'UTF-8': (file) => Buffer.from(file),
  'UTF-8 with a mark': (file) => Buffer.from(`\uFEFF${withCrLf(file)}`),
  'UTF-16': (file) => Buffer.from(`\uFEFF${withCrLf(file)}`, 'utf16le'),
  ANSI: (file) =>
    Buffer.from(
      withCrLf(file).replace(/[“”€]/g, (character) => ANSI[character]),
      'latin1',
    ),
};

test('every upload has a sample, unless its file is kept as it is or is not a file', () => {
  const unsampled = routes.filter(
    (route) => route.upload && !SAMPLE_UPLOADS.some((sample) => sample.route === route),
  );
  const keptAsTheyAre = [uploadSessionFile, uploadCanaryFile, uploadReportTemplate];
  const forms = [getKitLinks, installSensors, consumeAssertion];
  expect(new Set(unsampled)).toEqual(new Set([...keptAsTheyAre, ...forms]));
});

describe.each(Object.keys(SAVED_AS))('saved as %s', (encoding) => {
  test.each(SAMPLE_UPLOADS)('$name keeps its text', async (sample) => {
    const text = `${TEXT} ${++serial}`;
    const file = SAVED_AS[encoding](sample.write(text, serial));
    const response = await sendUpload(server, sample, file);
    expect(response.status).toBe(200);
    await server.backend.jobs.settle();
    const found = await (sample.search
      ? server.as().call(sample.search, { body: { rows: 1000 } })
      : response.json());
    expect(JSON.stringify(found)).toContain(text);
  });

  test('a JSON body keeps its text', async () => {
    const name = `${TEXT} ${encoding}`;
    const body = SAVED_AS[encoding](JSON.stringify({ name, query: 'a.exe', severity: 1 }));
    await server.send('POST', watchQuery.path, { body });
    expect(JSON.stringify(await server.as().call(listWatchlists, {}))).toContain(name);
  });
});

describe('a damaged file is taken or refused, and never causes a fault', () => {
  const marks = fc.constantFrom(...'"\'\\\n\r\t\0,;:|{}[]<>&*!#-'.split(''), '&a ', '*a', '---\n');
  const insertion = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    marks.map((mark) => Buffer.from(mark)),
    marks.map((mark) => Buffer.from(mark.repeat(3000))),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), insertion), { minLength: 1, maxLength: 3 });
  const edited = (bytes, [place, removed, inserted]) => {
    const at = place % (bytes.length + 1);
    return Buffer.concat([bytes.subarray(0, at), inserted, bytes.subarray(at + removed)]);
  };
  const packing = fc.oneof(
    { weight: 4, arbitrary: fc.constant((bytes) => bytes) },
    fc.constant(gzipSync),
    fc.constant((bytes) => zipSync({ 'a.yml': bytes }, { mtime: '2030-01-15' })),
  );

  test.each(SAMPLE_UPLOADS)('$name', async (sample) => {
    const property = fc.asyncProperty(packing, edits, async (pack, changes) => {
      const file = changes.reduce(edited, pack(Buffer.from(sample.write(TEXT, ++serial))));
      const response = await sendUpload(server, sample, file);
      expect([200, 400]).toContain(response.status);
      await server.backend.jobs.settle();
      expect(server.reported).toEqual([]);
    });
    await fc.assert(property, { seed: 1, numRuns: 20, endOnFailure: true });
  });
});
