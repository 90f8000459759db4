import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toCsv } from './csv';
import { readCsv } from './csv-reader';

const layout = { columns: { id: {}, name: { aliases: ['title'] }, notes: { isOptional: true } } };
const PLAIN = 'id,name,notes\n7,Zoë,"a, b"\n8,Ann,\n';
const ROWS = [
  { id: '7', name: 'Zoë', notes: 'a, b' },
  { id: '8', name: 'Ann', notes: '' },
];

const read = (content, other = {}) => readCsv(Buffer.from(content), { ...layout, ...other });
const cellsOf = (...args) => read(...args).map(({ cells }) => cells);

test.each(
  Object.entries({
    'a byte order mark': `\uFEFF${PLAIN}`,
    'UTF-16': Buffer.from(`\uFEFF${PLAIN}`, 'utf16le'),
    'big-endian UTF-16 without a mark': Buffer.from(PLAIN, 'utf16le').swap16(),
    'a Windows code page': Buffer.from(PLAIN, 'latin1'),
    CRLF: PLAIN.replaceAll('\n', '\r\n'),
    semicolons: 'sep=;\nid;name;notes\n7;Zoë;a, b\n8;Ann;',
    tabs: 'id\tname\tnotes\n7\tZoë\ta, b\n8\tAnn',
    'title and blank rows': `People, by id,,\n,,\n\n${PLAIN.replace('\n8', '\n,,\n8')}\n\n`,
    'other headings, in another order': ' Notes ,Age,TITLE,Id\n"a, b",1,Zoë,="7"\n,2, "Ann",8',
    'a repeated header': PLAIN.replace('\n8', '\nid,name,notes\n8'),
  }),
)('reads a file with %s', (_, content) => {
  expect(cellsOf(content)).toEqual(ROWS);
});

test('reads a file without a header only where the layout allows it', () => {
  const content = 'People\n/*** by id ***/\n7,Zoë,"a, b"\n8,Ann';
  expect(cellsOf(content, { mayLackHeader: true })).toEqual(ROWS);
  expect(() => read(content)).toThrow('The file has no header. The header is id,name,notes.');
});

test('names the line and the column, counting the lines within quotes', () => {
  const [, second] = read('\nname,id\n"Two\nlines",1\n\nAnn,x');
  expect(second.refusal('id', 'is not a number').message).toBe(
    'Line 6, column 2 (id): "x" is not a number. Nothing was imported.',
  );
});

test.each([
  ['id,name\n7,Ann,Lee', 'Line 2, column 3: there is no such column'],
  ['id,name\n7,Ann\n8,"Lee\n9,Kim', 'Line 3: a quote is opened and never closed'],
  ['id,notes\n7,x', 'Line 1: the header lacks name'],
  ['id,name,title\n7,a,b', 'Line 1, column 3: name is there twice'],
  ['id,name\n', 'no rows'],
  ['PK\x03\x04', 'Save the sheet as CSV'],
])('refuses %j', (content, message) => {
  expect(() => read(content)).toThrow(message);
});

test('reads back whatever the writer wrote', () => {
  const text = fc
    .string({ unit: fc.constantFrom(...'ab ,;\t"\n+-@é'.split('')) })
    .map((value) => value.trim());
  const row = fc.record({ id: fc.nat().map(String), name: text, notes: text });
  const columns = { id: ({ id }) => id, name: ({ name }) => name, notes: ({ notes }) => notes };
  fc.assert(
    fc.property(fc.array(row, { minLength: 1 }), (rows) => {
      expect(cellsOf(toCsv(columns, rows))).toEqual(rows);
    }),
    { seed: 1 },
  );
});

test('empty rows after a table cost nothing, and too many lines or columns are refused', () => {
  const table = 'id,name,notes\n1,a,b\n';
  expect(cellsOf(table + ',,\r\n'.repeat(1_000_000))).toEqual([{ id: '1', name: 'a', notes: 'b' }]);
  expect(() => cellsOf(`${table}${',,\n'.repeat(30_000)}2,c,d`)).toThrow('at most 10000 rows');
  expect(() => cellsOf(`${table}${','.repeat(20_000)}x`)).toThrow('Line 3 has more than 16384');
});
