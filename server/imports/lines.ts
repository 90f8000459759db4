import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { MAX_RECORDING_BYTES, MAX_RECORDING_SIZE } from '../../api/imports/imports';
import { ApiError, badRequest } from '../../api/kit/errors';
import { hasErrorCode } from '../kit/startup-error';

export const MAX_LINE_LENGTH = 1024 * 1024;

export interface Line {
  /** From 1, counting blank lines, as an editor does. */
  number: number;
  /** Cut short just past `MAX_LINE_LENGTH`. */
  text: string;
}

/** A file's non-blank lines, whether it is plain or gzip, UTF-8 or UTF-16, with any line ends. */
export async function* readLines(path: string): AsyncGenerator<Line> {
  let decoder: TextDecoder | undefined;
  let unfinished = '';
  let number = 0;
  for await (const chunk of readContent(path)) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    // A closing CR is kept back: the next chunk may start with its LF.
    const lines = (unfinished + decoder.decode(chunk, { stream: true })).split(
      /\r*\n|\r(?=[^\r\n])/,
    );
    unfinished = (lines.pop() ?? '').slice(0, MAX_LINE_LENGTH + 1);
    for (const text of lines) {
      number++;
      if (text.trim() !== '') yield { number, text };
    }
  }
  if (unfinished.trim() !== '') yield { number: number + 1, text: unfinished.trimEnd() };
}

async function* readContent(path: string): AsyncGenerator<Buffer> {
  const isCompressed = await startsAsGzip(path);
  const file = createReadStream(path);
  // The callback has nothing to do: a failure also ends the loop below.
  const content = isCompressed ? pipeline(file, createGunzip(), () => undefined) : file;
  let size = 0;
  try {
    for await (const chunk of content as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > MAX_RECORDING_BYTES) {
        const message = `The file expands to more than ${MAX_RECORDING_SIZE}. Split it and import the parts.`;
        throw new ApiError(413, 'TOO_LARGE', message);
      }
      yield chunk;
    }
  } catch (error) {
    if (!hasErrorCode(error, 'Z_BUF_ERROR', 'Z_DATA_ERROR')) throw error;
    throw badRequest('DAMAGED_FILE', 'The gzip file is damaged or incomplete.');
  }
}

async function startsAsGzip(path: string): Promise<boolean> {
  const file = await open(path);
  try {
    const { buffer } = await file.read(Buffer.alloc(2), 0, 2, 0);
    return buffer[0] === 0x1f && buffer[1] === 0x8b;
  } finally {
    await file.close();
  }
}

/** Windows PowerShell redirects output as UTF-16. Without a mark, its zero bytes give it away. */
function encodingOf([first, second]: Buffer): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second !== 0)
    ? 'utf-16be'
    : 'utf-8';
}
