import { LOGGED_REQUESTS, type LoggedBody, type LoggedRequest } from '../../api/lab/request-log';
import { RecordSearch } from '../kit/search/record-search';
import { withoutSecrets } from './secrets';

const KEPT_BYTES = 8192;
const JSON_START = /^\s*[[{]/;

export const requestSearch = new RecordSearch<LoggedRequest>({
  catalogue: {
    fields: {
      id: { type: 'integer' },
      time: { type: 'time' },
      method: { type: 'keyword', free: true },
      path: { type: 'path', free: true },
      caller: { type: 'keyword' },
      user_agent: { type: 'text', free: true },
      status: { type: 'integer' },
      outcome: { type: 'keyword' },
      fault: { type: 'keyword' },
      duration_ms: { type: 'integer' },
    },
  },
  timeField: 'time',
  defaultSort: { field: 'id', order: 'DESC' },
  firstRow: 0,
  defaultRows: 50,
});

/** The latest requests, in memory. */
export class RequestLog {
  readonly entries: LoggedRequest[] = [];
  private lastId = 0;

  add(entry: Omit<LoggedRequest, 'id'>): void {
    this.entries.push({ ...entry, path: entry.path.slice(0, KEPT_BYTES), id: ++this.lastId });
    if (this.entries.length > LOGGED_REQUESTS) this.entries.shift();
  }

  clear(): void {
    this.entries.length = 0;
  }
}

/** Reads the start of a body, from a copy. Only JSON is kept, since only its secrets can be found. */
export async function peekAt(message: Request | Response): Promise<LoggedBody | undefined> {
  if (!message.body) return undefined;
  const [media_type = ''] = message.headers.get('Content-Type')?.split(';') ?? [];
  if (message.headers.has('Content-Disposition') || media_type.startsWith('multipart/'))
    return { text: '', media_type, is_cut: false };

  const reader = message.clone().body?.getReader();
  const chunks: Uint8Array[] = [];
  for (let size = 0; size <= KEPT_BYTES;) {
    const chunk = await reader?.read();
    if (!chunk?.value) break;
    chunks.push(chunk.value);
    size += chunk.value.length;
  }
  // It settles only once the original has been read too.
  reader?.cancel().catch(() => undefined);

  const bytes = Buffer.concat(chunks);
  if (bytes.length === 0) return undefined;
  const start = bytes.subarray(0, KEPT_BYTES).toString();
  if (!JSON_START.test(start)) return { text: '', media_type, is_cut: false };
  return { text: withoutSecrets(start), media_type, is_cut: bytes.length > KEPT_BYTES };
}
