import type { Catalogue, RowOf } from './fields';

/** Records as a user's files had them. */
export const sourceCatalogue = {
  fields: {
    /** Its time and a hash of its content, so ids are in the order of time. */
    id: { type: 'keyword' },
    import_id: { type: 'integer' },
    file: { type: 'keyword' },
    line: { type: 'integer' },
    /** As the record gives it, neither corrected nor shifted. */
    record_timestamp: { type: 'time' },
    host: { type: 'keyword' },
    channel: { type: 'keyword' },
    event_id: { type: 'keyword' },
    /** Why it became no process, event or alert. */
    left_out: { type: 'keyword' },
    size: { type: 'integer' },
    text: { type: 'keyword' },
  },
} as const satisfies Catalogue;

type Fields = RowOf<typeof sourceCatalogue.fields>;

export type SourceRecord = Fields &
  Required<Pick<Fields, 'id' | 'import_id' | 'file' | 'line' | 'size' | 'text'>>;
