import { z } from 'zod';
import { rowSchema } from '../query/row-schema';
import { fileFields } from './catalogues';
import { investigateAccess } from './processes';
import { searchRoutes } from './search-jobs';

/** One hash: its newest matching process, and a summary of all that match. */
const binaryFile = rowSchema(fileFields, [
  'process_sha256',
  'process_guid',
  'device_timestamp',
]).extend({
  process_count: z.int(),
  device_count: z.int(),
  first_seen_timestamp: z.string(),
});

export type BinaryFile = z.output<typeof binaryFile>;

export const binaryFileRoutes = searchRoutes({
  type: 'binaries',
  noun: 'binary files',
  row: binaryFile,
  access: investigateAccess,
});
