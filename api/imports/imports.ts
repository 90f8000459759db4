import { z } from 'zod';
import { importSummary } from '../jobs/payloads';
import { GIGABYTE } from '../kit/files';
import { boolean } from '../kit/lenient';
import { defineRoute } from '../kit/route';

/** The most that one import may hold, both as sent and once expanded. */
export const MAX_IMPORT_BYTES = 4 * GIGABYTE;
export const MAX_IMPORT_FILES = 5000;

export const recordingImport = z.object({
  /** Also the id of the job that made it. */
  id: z.int(),
  name: z.string(),
  status: z.enum(['IMPORTING', 'COMPLETED', 'FAILED', 'REMOVING']),
  created_by: z.string(),
  create_time: z.string(),
  shift_to_now: z.boolean(),
  summary: importSummary.optional(),
  /** Why a FAILED import failed. Nothing of it is stored. */
  errors: z.string().optional(),
});

export type RecordingImport = z.output<typeof recordingImport>;

const scope = { scope: 'org', flag: 'recording-import' } as const;

export const importRecording = defineRoute({
  method: 'POST',
  path: '/parapet/v1/orgs/{org}/imports',
  summary: "Import logs, as a job. The body is one file's bytes, or a multipart form of several",
  access: { ...scope, permission: 'org.imports:CREATE' },
  change: 'Imported a recording',
  query: z.object({ name: z.string().min(1).max(255), shift_to_now: boolean.optional() }),
  upload: true,
  response: z.object({ job_id: z.int() }),
});

export const listImports = defineRoute({
  method: 'GET',
  path: '/parapet/v1/orgs/{org}/imports',
  summary: 'List imports, newest first',
  access: { ...scope, permission: 'org.imports:READ' },
  response: z.object({ results: z.array(recordingImport) }),
});

export const removeImport = defineRoute({
  method: 'DELETE',
  path: '/parapet/v1/orgs/{org}/imports/{import_id}',
  summary: 'Remove an import with everything that came of it, as a job',
  access: { ...scope, permission: 'org.imports:DELETE' },
  change: 'Removed an import',
  response: z.object({ job_id: z.int() }),
});
