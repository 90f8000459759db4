import { createHash, randomUUID } from 'node:crypto';
import { badRequest, notFound } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import {
  deleteSessionFile,
  downloadSessionFile,
  listSessionFiles,
  uploadSessionFile,
  type SessionFile,
} from '../../api/live-response/files';
import { MAX_LIVE_FILE_BYTES } from '../../api/live-response/sessions';
import { handle } from '../kit/http/handler';
import { readForm } from '../kit/http/validation';
import type { Reader } from '../kit/store/collection';
import { wellFormed } from '../kit/text';
import { sessionFiles, uploadedBytes, type StoredFile } from './records';
import { requireSession, tidy } from './sessions';

export const fileHandlers = [
  handle(listSessionFiles, ({ records, params, now }) => {
    const { device } = requireSession(records, params.session_id, now);
    return records
      .all(sessionFiles)
      .filter(({ deviceId }) => deviceId === device.id)
      .map(presentFile);
  }),

  handle(uploadSessionFile, async ({ records, params, upload, http, files, now, commit }) => {
    const deviceId = requireSession(records, params.session_id, now).device.id;
    const part = (await readForm(upload, http.req.header('Content-Type'), MAX_LIVE_FILE_BYTES)).get(
      'file',
    );
    if (!(part instanceof File))
      throw badRequest('INVALID_REQUEST', 'The form needs a file in its part “file”.', {
        field: 'file',
      });

    const bytes = new Uint8Array(await part.arrayBuffer());
    const [md5, sha256] = ['md5', 'sha256'].map((name) =>
      createHash(name).update(bytes).digest('hex'),
    );
    const content = { size: bytes.length, md5, sha256, stored_file: await files.add(bytes) };
    const file = {
      id: randomUUID(),
      deviceId,
      name: wellFormed(part.name.slice(-255)),
      time: toIso(now),
      content,
    };
    try {
      await commit(
        (writer) => {
          requireSession(writer, params.session_id, now);
          writer.put(uploadedBytes, { id: content.stored_file, deviceId });
          writer.put(sessionFiles, file);
        },
        () => ({ detail: file.name }),
      );
    } catch (error) {
      await files.remove(content.stored_file);
      throw error;
    }
    return presentFile(file);
  }),

  handle(downloadSessionFile, async ({ records, params, files, now }) => {
    const {
      name,
      content: { content, stored_file },
    } = requireFile(records, params, now);
    const bytes = stored_file ? await files.read(stored_file) : Buffer.from(content ?? '');
    if (!bytes) throw notFound(`File ${params.file_id}`);
    return new File([new Uint8Array(bytes)], name);
  }),

  handle(deleteSessionFile, async ({ params, files, now, commit }) => {
    const { released } = await commit(
      (records) => {
        const { id, name } = requireFile(records, params, now);
        records.remove(sessionFiles, id);
        return { name, released: tidy(records, now) };
      },
      ({ name }) => ({ detail: name }),
    );
    await Promise.all(released.map((id) => files.remove(id)));
  }),
];

function requireFile(
  records: Reader,
  params: { session_id: string; file_id: string },
  now: number,
): StoredFile {
  const { device } = requireSession(records, params.session_id, now);
  const file = records.get(sessionFiles, params.file_id);
  if (file?.deviceId !== device.id) throw notFound(`File ${params.file_id}`);
  return file;
}

function presentFile({ id, name, time, content }: StoredFile): SessionFile {
  return { id, file_name: name, size: content.size, upload_time: time };
}
