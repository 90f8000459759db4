import { randomUUID } from 'node:crypto';
import { mkdir, open, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import {
  importRecording,
  MAX_RECORDING_BYTES,
  MAX_RECORDING_SIZE,
} from '../../api/imports/imports';
import type { Area } from '../kit/area';
import { handle } from '../kit/http/handler';
import { limitedChunks } from '../kit/http/validation';
import { enqueueJob } from '../kit/jobs/job';
import { syncFolders } from '../kit/store/durable-file';
import { importJob } from './import-job';
import { surveyRecording } from './recording';

export function importsArea(uploadsFolder: string): Area {
  const job = importJob(uploadsFolder);
  return {
    jobs: [job],
    handlers: [
      handle(importRecording, async ({ upload: bytes, query, caller, orgKey, now, commit }) => {
        const { name, shift_to_now = false } = query;
        // The user's own file name is only ever a label.
        const upload = randomUUID();
        const path = join(uploadsFolder, upload);
        try {
          await saveUpload(bytes, path);
          const total = await surveyRecording(path);
          const input = { upload, name, endAt: shift_to_now ? now : undefined };
          const parameters = { name, shift_to_now };
          const job_id = await commit(
            (records) =>
              enqueueJob(records, job, { input, parameters, total, caller, orgKey, now }),
            () => ({ detail: name }),
          );
          return { job_id };
        } catch (error) {
          await rm(path, { force: true });
          throw error;
        }
      }),
    ],
  };
}

/** The file must outlive a crash, since its job will. */
async function saveUpload(bytes: ReadableStream<Uint8Array>, path: string): Promise<void> {
  const message = `The file is larger than ${MAX_RECORDING_SIZE}. Split it and import the parts.`;
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  const file = await open(path, 'wx', 0o600);
  try {
    await writeFile(file, limitedChunks(bytes, MAX_RECORDING_BYTES, message));
    await file.sync();
  } finally {
    await file.close();
  }
  await syncFolders(dirname(path), dirname(dirname(path)));
}
