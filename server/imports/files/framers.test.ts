import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRecord } from '../records/record';
import { JsonFramer } from './json-framer';
import { XmlFramer } from './xml-framer';

function frame(Framer, text, pieceLength = text.length) {
  const framer = new Framer();
  const frames = [];
  for (let at = 0; at < text.length; at += pieceLength)
    frames.push(...framer.push(text.slice(at, at + pieceLength)));
  return [...frames, ...framer.end()];
}

const OPTIONS = { seed: 1, numRuns: 300 };
const pieceLength = fc.integer({ min: 1, max: 40 });
const records = fc.array(fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 3 })), {
  maxLength: 5,
});
const compact = (list) => list.map((record) => JSON.stringify(record));

test.each([
  ['lines', (list) => compact(list).join('\n')],
  ['side by side', (list) => compact(list).join('')],
  ['an array', (list) => JSON.stringify(list)],
  ['an indented array', (list) => JSON.stringify(list, null, 2)],
  [
    'indented objects',
    (list) => list.map((record) => JSON.stringify(record, null, '\t')).join('\n'),
  ],
])('JSON as %s gives back its records, however it is cut into pieces', (_, write) => {
  const property = fc.property(records, pieceLength, (list, length) => {
    const found = frame(JsonFramer, write(list), length).map(({ text }) => JSON.parse(text));
    expect(compact(found)).toEqual(compact(list));
  });
  fc.assert(property, OPTIONS);
});

test.each([undefined, 2])(
  'a record that is cut off anywhere costs only itself (indent %s)',
  (indent) => {
    const whole = JSON.stringify({ a: 'x\\"{', b: [{ c: 1 }], d: { e: null } }, null, indent);
    for (let length = 1; length < whole.length; length++) {
      const cut = whole.slice(0, length);
      const frames = frame(JsonFramer, `${cut}\n${whole}\n`);
      expect(frames.map(({ line }) => line)).toEqual([1, cut.split('\n').length + 1]);
      expect(frames[1].text).toBe(whole);
    }
  },
);

test('XML events are found between anything, and one without an end costs only itself', () => {
  const text =
    '<Events>\nJan 1 host: <Event a="1"><EventID>1</EventID>\n</Event>\n<Event>cut\n<Event>b</Event></Events>';
  for (let length = 1; length <= text.length; length++) {
    expect(frame(XmlFramer, text, length)).toEqual([
      { line: 2, text: '<Event a="1"><EventID>1</EventID>\n</Event>' },
      { line: 4, text: '<Event>cut\n' },
      { line: 5, text: '<Event>b</Event>' },
    ]);
  }
});

test('any record is either understood or given a reason', () => {
  const keys = [
    'Event',
    'System',
    'EventData',
    'Data',
    'winlog',
    'event_data',
    'Channel',
    'EventID',
    'Hostname',
    'UtcTime',
    'type',
    'severity',
    'backend_timestamp',
    'process_publisher',
    'device_name',
    '__proto__',
  ];
  const leaf = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom('Security', 4624, 4688, 'endpoint.event.procstart', '2030-01-01T00:00:00Z'),
  );
  const object = (value) => fc.dictionary(fc.constantFrom(...keys), value, { maxKeys: 12 });
  const property = fc.property(
    object(fc.oneof(leaf, object(fc.oneof(leaf, object(leaf))))),
    (record) => {
      const { statement, leftOut, id } = readRecord(JSON.stringify(record));
      expect(Boolean(statement)).toBe(!leftOut);
      expect(id()).toMatch(/^[\da-f]{32}$/);
    },
  );
  fc.assert(property, OPTIONS);
});
