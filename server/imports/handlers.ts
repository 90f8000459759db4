import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import {
  importRecording,
  listImports,
  MAX_IMPORT_BYTES,
  removeImport,
} from '../../api/imports/imports';
import { ApiError } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import type { Area } from '../kit/area';
import { handle, type RequestFor } from '../kit/http/handler';
import { enqueueJob, jobs, type JobType } from '../kit/jobs/job';
import { wellFormed } from '../kit/text';
import { saveUploads, uploadsIn } from './files/uploads';
import { importJob, removalJob, type ImportInput } from './import-job';
import { imports, requireImport, updateImport } from './imports';
import { sourceRecordHandlers } from './source-handlers';
import { surveyUploads } from './survey';

export function importsArea(uploadsFolder: string): Area {
  const job = importJob(uploadsFolder);
  return {
    jobs: [job, removalJob],
    handlers: [
      ...sourceRecordHandlers,

      handle(importRecording, async (request) => {
        const upload = randomUUID();
        try {
          return { job_id: await startImport(request, job, uploadsFolder, upload) };
        } catch (error) {
          await rm(join(uploadsFolder, upload), { recursive: true, force: true });
          throw error;
        }
      }),

      handle(listImports, ({ records }) => ({
        results: records
          .all(imports)
          .map(({ plan: _plan, ...shown }) => shown)
          .toSorted((a, b) => b.id - a.id),
      })),

      handle(removeImport, async ({ params, commit, ...request }) => {
        const { job_id } = await commit(
          (records) => {
            const { id: import_id, name, status } = requireImport(records, params.import_id);
            // A job can fail without the room to say so here.
            if (status === 'IMPORTING' && records.get(jobs, import_id)?.job.status !== 'FAILED') {
              throw new ApiError(
                409,
                'IMPORT_RUNNING',
                'This import is still running. Remove it when it has ended.',
              );
            }
            updateImport(records, import_id, { status: 'REMOVING' });
            const order = {
              ...request,
              input: { importId: import_id },
              parameters: { import_id },
              total: 1,
            };
            return { name, job_id: enqueueJob(records, removalJob, order) };
          },
          ({ name }) => ({ detail: name }),
        );
        return { job_id };
      }),
    ],
  };
}

async function startImport(
  request: RequestFor<typeof importRecording>,
  job: JobType<ImportInput>,
  uploadsFolder: string,
  upload: string,
): Promise<number> {
  const { query, http, caller, now, commit } = request;
  const parameters = { name: wellFormed(query.name), shift_to_now: query.shift_to_now ?? false };
  const folder = join(uploadsFolder, upload);
  const contentType = http.req.header('Content-Type');
  const names = await saveUploads(folder, {
    name: parameters.name,
    contentType,
    body: request.upload,
    declaredBytes: Number(http.req.header('Content-Length')),
    maxBytes: MAX_IMPORT_BYTES,
  });
  const survey = await surveyUploads(uploadsIn(folder, names));
  const input = { ...survey, upload, names, endAt: parameters.shift_to_now ? now : undefined };

  return commit(
    (records) => {
      const id = enqueueJob(records, job, { ...request, input, parameters, total: 100 });
      records.put(imports, {
        id,
        ...parameters,
        status: 'IMPORTING',
        created_by: caller.name,
        create_time: toIso(now),
      });
      return id;
    },
    () => ({ detail: parameters.name }),
  );
}
