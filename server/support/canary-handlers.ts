import { createHash } from 'node:crypto';
import { ApiError, badRequest, notFound } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import type { ResponseOf } from '../../api/kit/route';
import {
  deleteCanaryFiles,
  listCanaryFiles,
  MAX_CANARY_BYTES,
  MAX_CANARY_FILES,
  uploadCanaryFile,
} from '../../api/support/configuration';
import { requireOrganisation } from '../access/organisations';
import { canaries, CANARY_FOLDER } from '../fleet/canaries';
import { orgFiles } from '../kit/files';
import { handle, type Handler } from '../kit/http/handler';
import { readForm } from '../kit/http/validation';
import type { Reader } from '../kit/store/collection';
import { changeWithin, recordsOf } from './within';

/** Room for the form around the file. */
const FORM_BYTES = 16 * 1024;
const WINDOWS_FILE_NAME = /^[^<>:"/\\|?*\p{C}]{0,199}[^<>:"/\\|?*\p{C}. ]$/u;

export function canaryHandlers(dataFolder: string): Handler[] {
  return [
    handle(listCanaryFiles, (request) => describe(recordsOf(request))),

    handle(uploadCanaryFile, async (request) => {
      const { records, params, upload, http, now } = request;
      const files = orgFiles(dataFolder, requireOrganisation(records, params.org_key).key);
      const form = await readForm(
        upload,
        http.req.header('Content-Type'),
        MAX_CANARY_BYTES + FORM_BYTES,
      );
      const file = checkFile(form.get('file'));
      const bytes = new Uint8Array(await file.arrayBuffer());
      const canary = {
        name: file.name,
        size: file.size,
        sha256: createHash('sha256').update(bytes).digest('hex'),
        upload_time: toIso(now),
        stored_file: await files.add(bytes),
      };
      const replaced = await changeWithin(request, (writer) => {
        const earlier = writer.get(canaries, canaries.idOf(canary));
        if (!earlier && writer.all(canaries).length >= MAX_CANARY_FILES)
          throw new ApiError(
            409,
            'TOO_MANY_FILES',
            `There can be ${MAX_CANARY_FILES} canary files.`,
          );
        writer.put(canaries, canary);
        return earlier;
      }).catch(async (error: unknown) => {
        await files.remove(canary.stored_file);
        throw error;
      });
      if (replaced) await files.remove(replaced.stored_file);
      return describe(recordsOf(request));
    }),

    handle(deleteCanaryFiles, async (request) => {
      const { records, params, query } = request;
      const files = orgFiles(dataFolder, requireOrganisation(records, params.org_key).key);
      const removed = await changeWithin(request, (writer) => {
        const wanted = query.name?.toLowerCase();
        const named = writer
          .all(canaries)
          .filter((one) => canaries.idOf(one) === (wanted ?? canaries.idOf(one)));
        if (wanted !== undefined && named.length === 0) throw notFound(`File ${query.name}`);
        for (const one of named) writer.remove(canaries, canaries.idOf(one));
        return named;
      });
      await Promise.all(removed.map(({ stored_file }) => files.remove(stored_file)));
      return describe(recordsOf(request));
    }),
  ];
}

function checkFile(part: unknown): File {
  const refuse = (message: string): Error => badRequest('INVALID_FILE', message, { field: 'file' });
  if (!(part instanceof File)) throw refuse('The form needs a file in its part “file”.');
  if (part.size === 0) throw refuse('The file is empty.');
  if (part.size > MAX_CANARY_BYTES) throw refuse('A canary file can be 1 MB at most.');
  if (!WINDOWS_FILE_NAME.test(part.name)) throw refuse('Windows would not take this file name.');
  return part;
}

function describe(records: Reader): ResponseOf<typeof listCanaryFiles> {
  const files = records.all(canaries).map(({ stored_file: _stored, ...file }) => file);
  return { folder: CANARY_FOLDER, files };
}
