import { isUtf8 } from 'node:buffer';
import { decodeWindows1252, encodingOf } from '../../kit/text';
import { MAX_RECORD_LENGTH } from './frame';

/** A file's text in pieces, in any encoding that Windows saves, with every line end made `\n`. */
export async function* decode(bytes: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let read: ((chunk: Buffer) => string) | undefined;
  let heldBack = '';
  for await (const chunk of endingInEmpty(bytes)) {
    read ??= readerFor(encodingOf(chunk));
    const text = heldBack + read(chunk);
    // The next piece may start with the rest of this line end.
    heldBack = /\r{1,2}$/.exec(text.slice(-2))?.[0] ?? '';
    const piece = text.slice(0, text.length - heldBack.length).replace(/\r\r\n|\r\n?/g, '\n');
    if (piece) yield piece;
  }
}

async function* endingInEmpty(bytes: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  yield* bytes;
  yield Buffer.alloc(0);
}

function readerFor(encoding: string): (chunk: Buffer) => string {
  const decoder = new TextDecoder(encoding);
  if (encoding !== 'utf-8') return (chunk) => decoder.decode(chunk, { stream: true });
  let rest: Buffer = Buffer.alloc(0);
  return (chunk) => {
    const bytes = rest.length > 0 ? Buffer.concat([rest, chunk]) : chunk;
    // Bytes beyond ASCII wait for the end of their run, which decides what they mean.
    const canWait = chunk.length > 0 && rest.length < MAX_RECORD_LENGTH;
    const end = canWait ? bytes.findLastIndex((byte) => byte < 0x80) + 1 : bytes.length;
    rest = bytes.subarray(end);
    return decoder.decode(toUtf8(bytes.subarray(0, end)), { stream: true });
  };
}

/** A log may join the output of several programs, so each run of bytes is judged alone. */
function toUtf8(bytes: Buffer): Buffer {
  if (isUtf8(bytes)) return bytes;
  const text = bytes.toString('latin1').replace(/[\x80-\xff]+/g, (run) => {
    const own = Buffer.from(run, 'latin1');
    return isUtf8(own) ? own.toString() : decodeWindows1252(own);
  });
  return Buffer.from(text);
}
