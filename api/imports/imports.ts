import { z } from 'zod';
import { boolean } from '../kit/lenient';
import { defineRoute } from '../kit/route';

const MEGABYTE = 1024 * 1024;

/** The most that a recording may hold, both as sent and once decompressed. */
export const MAX_RECORDING_BYTES = 256 * MEGABYTE;
export const MAX_RECORDING_SIZE = `${MAX_RECORDING_BYTES / MEGABYTE} MB`;

export const importRecording = defineRoute({
  method: 'POST',
  path: '/parapet/v1/orgs/{org}/imports',
  summary: 'Import Sysmon and Windows Security records: JSON lines, plain or gzip',
  access: { scope: 'org', permission: 'org.imports:CREATE', flag: 'recording-import' },
  change: 'Imported a recording',
  query: z.object({ name: z.string().min(1).max(255), shift_to_now: boolean.optional() }),
  upload: true,
  response: z.object({ job_id: z.int() }),
});
