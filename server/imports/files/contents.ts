// Unpacks what was uploaded, as streams: nothing expanded is written to disk.
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { crc32, createGunzip } from 'node:zlib';
import { openPromise as openZip, type Entry, type ZipFile } from 'yauzl';
import { ApiError, badRequest } from '../../../api/kit/errors';
import { wellFormed } from '../../kit/text';

const CHUNK_BYTES = 256 * 1024;
/** Enough to tell any format by. */
const HEAD_BYTES = 64 * 1024;
const MAX_NAME_LENGTH = 500;
const ARCHIVE_CLUTTER = /\/$|(?:^|\/)(?:__MACOSX\/|\.DS_Store$|Thumbs\.db$)/;

const UNREADABLE: [start: RegExp, reason: string][] = [
  [
    /^ElfFile/,
    'It is a binary .evtx log. Convert it first, with "wevtutil qe FILE.evtx /lf:true /uni:true > FILE.xml" on Windows or "evtx_dump -o jsonl FILE.evtx" elsewhere.',
  ],
  [/^PK[^ -~]{2}/, 'It is a zip archive inside another archive. Unpack it first.'],
  [/^.{257}ustar/s, 'It is a tar archive. Unpack it first.'],
  [
    /^(?:7z\xBC\xAF|Rar!|BZh\d|\xFD7zXZ|\(\xB5\/\xFD)/,
    'It is packed as neither gzip nor zip. Unpack it first.',
  ],
];

export interface Upload {
  /** The user's name for it, which is only ever a label. */
  name: string;
  path: string;
}

/** A file's plain bytes, which must be read before the next file is asked for, or why it has none. */
export type Content = { name: string } & (
  { bytes: AsyncIterable<Buffer> } | { unreadable: string }
);

/** Each uploaded file, or each file in it if it is a zip archive. */
export async function* readContents(uploads: readonly Upload[]): AsyncGenerator<Content> {
  for (const { name, path } of uploads) {
    const file = createReadStream(path, { highWaterMark: CHUNK_BYTES });
    try {
      const { head, bytes } = await peek(file);
      if (/^PK[^ -~]{2}/.test(head)) yield* readArchive({ name, path });
      else yield await toContent(name, bytes);
    } finally {
      file.destroy();
    }
  }
}

async function* readArchive({ name: archiveName, path }: Upload): AsyncGenerator<Content> {
  // Names stay undecoded, or one that climbs out of the archive would stop it. None is used as a path.
  const archive = await openZip(path, { decodeStrings: false, autoClose: false }).catch(() => {
    throw damaged(archiveName);
  });
  try {
    for await (const entry of orDamaged(archiveName, archive.eachEntry())) {
      const ownName = entry.fileNameRaw.toString().replaceAll('\\', '/');
      if (ARCHIVE_CLUTTER.test(ownName)) continue;
      const name = wellFormed(`${archiveName}/${ownName}`.slice(0, MAX_NAME_LENGTH));
      if (entry.canDecodeFileData()) {
        yield await toContent(name, orDamaged(name, readEntry(archive, entry)));
      } else {
        const unreadable = 'It is encrypted, or packed in an unusual way. Unpack it first.';
        yield { name, unreadable };
      }
    }
  } finally {
    archive.close();
  }
}

async function* readEntry(archive: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  let checksum = 0;
  for await (const chunk of (await archive.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum !== entry.crc32) throw new Error('The checksum differs.');
}

async function toContent(name: string, stored: AsyncIterable<Buffer>): Promise<Content> {
  const outer = await peek(stored);
  const isGzip = outer.head.startsWith('\x1F\x8B');
  const { head, bytes } = isGzip ? await peek(orDamaged(name, gunzip(outer.bytes))) : outer;
  const unreadable = UNREADABLE.find(([start]) => start.test(head))?.[1];
  if (!unreadable) return { name, bytes };
  await bytes.return(undefined);
  return { name, unreadable };
}

function gunzip(bytes: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  // The callback has nothing to do: a failure also ends the reading.
  return pipeline(bytes, createGunzip({ chunkSize: CHUNK_BYTES }), () => undefined);
}

/** The start of a stream, one character to a byte, and the whole stream again. */
async function peek(
  stream: AsyncIterable<Buffer>,
): Promise<{ head: string; bytes: AsyncGenerator<Buffer> }> {
  const chunks = stream[Symbol.asyncIterator]();
  let start = Buffer.alloc(0);
  while (start.length < HEAD_BYTES) {
    const next = await chunks.next();
    if (next.done) break;
    start = Buffer.concat([start, next.value]);
  }
  async function* whole(): AsyncGenerator<Buffer> {
    try {
      // Paused here, so that giving up before reading still closes the stream.
      yield Buffer.alloc(0);
      if (start.length > 0) yield start;
      yield* { [Symbol.asyncIterator]: () => chunks };
    } finally {
      await chunks.return?.();
    }
  }
  const bytes = whole();
  await bytes.next();
  return { head: start.toString('latin1', 0, 512), bytes };
}

async function* orDamaged<Item>(name: string, items: AsyncIterable<Item>): AsyncGenerator<Item> {
  try {
    yield* items;
  } catch (error) {
    throw error instanceof ApiError ? error : damaged(name);
  }
}

function damaged(name: string): ApiError {
  return badRequest('DAMAGED_FILE', `${name} is damaged or incomplete.`);
}
