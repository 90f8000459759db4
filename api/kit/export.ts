import { anyCase, optional } from './lenient';

/** As far as a search can be paged. The console says so before it exports a longer list. */
export const MAX_EXPORT_ROWS = 10_000;

export const EXPORT_FORMATS = ['CSV', 'JSON'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** What an export adds to its list's search request. CSV by default. */
export const exportOptions = { format: optional(anyCase(EXPORT_FORMATS)) };
