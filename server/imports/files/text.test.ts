import { expect, test } from 'vitest';
import { decode } from './text';

async function* inChunks(bytes, length) {
  for (let at = 0; at < bytes.length; at += length) yield bytes.subarray(at, at + length);
}

test('UTF-8 and Windows-1252 in one file read the same wherever its chunks end', async () => {
  const bytes = Buffer.concat([
    Buffer.from('\uFEFFПривет 😀\r\n'),
    Buffer.from('caf\xe9 \x80\r\n\x93a\x94', 'latin1'),
  ]);
  for (let length = 2; length <= bytes.length; length++) {
    let text = '';
    for await (const piece of decode(inChunks(bytes, length))) text += piece;
    expect(text).toBe('Привет 😀\ncafé €\n“a”');
  }
});
