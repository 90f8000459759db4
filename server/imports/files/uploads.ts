import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Busboy } from '@fastify/busboy';
import { MAX_IMPORT_FILES } from '../../../api/imports/imports';
import { ApiError, badRequest } from '../../../api/kit/errors';
import { describeSize } from '../../../api/kit/files';
import { limitedChunks } from '../../kit/http/validation';
import { syncFolders, writeAndSync } from '../../kit/store/durable-file';
import { wellFormed } from '../../kit/text';
import type { Upload } from './contents';

const MAX_NAME_LENGTH = 255;

interface UploadRequest {
  name: string;
  contentType: string | undefined;
  body: ReadableStream<Uint8Array>;
  /** What the request says that it holds, so that too much is refused before it is sent. */
  declaredBytes?: number;
  maxBytes: number;
}

export function uploadsIn(folder: string, names: readonly string[]): Upload[] {
  return names.map((name, index) => ({ name, path: join(folder, String(index)) }));
}

export function tooManyFiles(): ApiError {
  const message = `An import holds at most ${MAX_IMPORT_FILES} files. Import them in parts.`;
  return new ApiError(413, 'TOO_LARGE', message);
}

export function expandsTooFar(maxBytes: number): ApiError {
  const message = `The upload expands to more than ${describeSize(maxBytes)}. Import it in parts.`;
  return new ApiError(413, 'TOO_LARGE', message);
}

/** Streams a request's files to disk, where they must outlive a crash as their job will. Returns their names. */
export async function saveUploads(
  folder: string,
  { name, contentType = '', body, declaredBytes = 0, maxBytes }: UploadRequest,
): Promise<string[]> {
  const message = `The upload is larger than ${describeSize(maxBytes)}. Import it in parts.`;
  if (declaredBytes > maxBytes) throw new ApiError(413, 'TOO_LARGE', message);
  const bytes = limitedChunks(body, maxBytes, message);
  const names: string[] = [];
  const save = (label: string, content: AsyncIterable<Uint8Array>): Promise<void> => {
    const index = names.push(wellFormed(label.slice(-MAX_NAME_LENGTH))) - 1;
    return writeAndSync(join(folder, String(index)), content);
  };

  await mkdir(folder, { recursive: true, mode: 0o700 });
  if (/^multipart\/form-data/i.test(contentType)) await saveParts(contentType, bytes, save);
  else await save(name, bytes);
  await syncFolders(folder, dirname(dirname(folder)));
  return names;
}

async function saveParts(
  contentType: string,
  bytes: AsyncIterable<Uint8Array>,
  save: (name: string, content: AsyncIterable<Uint8Array>) => Promise<void>,
): Promise<void> {
  const parts: Readable[] = [];
  let saved = Promise.resolve();
  try {
    const form = new Busboy({ headers: { 'content-type': contentType }, preservePath: true });
    form.on('file', (field, content, name) => {
      // A failure reaches the form, whether or not this part is being written yet.
      content.on('error', (error) => form.destroy(error));
      if (parts.push(content) > MAX_IMPORT_FILES) return void form.destroy(tooManyFiles());
      saved = saved.then(() => save(name || field, content));
      saved.catch((error: Error) => form.destroy(error));
    });
    await pipeline(bytes, form);
    await saved;
  } catch (error) {
    for (const part of parts) part.destroy();
    await Promise.allSettled([saved]);
    if (error instanceof ApiError || (error instanceof Error && 'syscall' in error)) throw error;
    throw badRequest('INVALID_REQUEST', 'The multipart form is malformed or incomplete.');
  }
}
