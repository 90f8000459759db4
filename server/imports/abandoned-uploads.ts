import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { organisations } from '../access/organisations';
import { jobs } from '../kit/jobs/job';
import type { PlatformReader } from '../kit/store/collection';
import { namesIn } from '../kit/store/durable-file';
import { IMPORT_JOB_TYPE, type ImportInput } from './import-job';

/** Frees the uploads that a crash left without a job. Call it before any request is served. */
export async function removeAbandonedUploads(
  uploadsFolder: string,
  records: PlatformReader,
): Promise<void> {
  const awaited = records
    .all(organisations)
    .flatMap(({ key }) => records.org(key).all(jobs))
    .filter(({ job }) => job.type === IMPORT_JOB_TYPE)
    .map(({ input }) => (input as ImportInput | undefined)?.upload);
  for (const name of await namesIn(uploadsFolder)) {
    if (!awaited.includes(name))
      await rm(join(uploadsFolder, name), { recursive: true, force: true });
  }
}
