// What each type of job shows of its request and its outcome.
import { z } from 'zod';

const workflowParameters = z.object({
  request: z.object({
    status: z.string().optional(),
    closure_reason: z.string().optional(),
    determination: z.string().optional(),
    note: z.string().optional(),
  }),
  userWorkflowDto: z.object({
    status: z.string().optional(),
    closure_reason: z.string().optional(),
    change_timestamp: z.string(),
    changed_by: z.string(),
    changed_by_type: z.string(),
  }),
});

const importParameters = z.object({ name: z.string(), shift_to_now: z.boolean() });

const removalParameters = z.object({ import_id: z.int() });

const evaluationParameters = z.object({ watchlist_id: z.string() });

const exportParameters = z.object({ format: z.string() });

export const jobParameters = z.union([
  workflowParameters,
  importParameters,
  removalParameters,
  evaluationParameters,
  exportParameters,
]);

export const importSummary = z.object({
  /** Everything that was read, whether it was used or not. */
  records: z.int(),
  processes: z.int(),
  events: z.int(),
  auth_events: z.int(),
  /** Those in the files, and those that watchlists raised. */
  alerts: z.int(),
  /** Usable records that were already stored, or that the files repeat. */
  duplicates: z.int(),
  skipped: z.array(
    z.object({ reason: z.string(), count: z.int(), first_file: z.string(), first_line: z.int() }),
  ),
  files: z.int(),
  skipped_files: z.array(z.object({ name: z.string(), reason: z.string() })),
  devices: z.array(z.object({ id: z.int(), name: z.string() })),
  /** Absent when no record was usable. */
  time_span: z.object({ start: z.string(), end: z.string() }).optional(),
});

const evaluationSummary = z.object({
  /** Stored processes that match, and the alerts raised for them. */
  hits: z.int(),
  alerts: z.int(),
});

const exportSummary = z.object({
  file_name: z.string(),
  /** Rows in the file, and rows that matched. */
  num_exported: z.int(),
  num_found: z.int(),
});

export const jobResult = z.union([importSummary, evaluationSummary, exportSummary]);

export type JobParameters = z.output<typeof jobParameters>;
export type JobResult = z.output<typeof jobResult>;
export type ImportSummary = z.output<typeof importSummary>;
export type EvaluationSummary = z.output<typeof evaluationSummary>;
