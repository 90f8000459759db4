import { readFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { setTimeout as wait } from 'node:timers/promises';
import type { Client, Types } from '@opensearch-project/opensearch';
import { ApiError } from '../../../api/kit/errors';
import { createLimiter } from '../../kit/limiter';
import type { OpenSearchSettings } from '../../kit/outside/settings';
import { StartupError } from '../../kit/startup-error';

export type Query = Types.Common_QueryDsl.QueryContainer;

const CONCURRENT_REQUESTS = 8;
const REQUEST_TIMEOUT_MS = 180_000;
const BULK = { flushBytes: 4_000_000, concurrency: 2, retries: 8, wait: 2000 };

export interface Hit {
  _source: Record<string, unknown>;
  sort: unknown[];
}

export interface Answer<Aggregations = unknown> {
  hits: { total: { value: number }; hits: Hit[] };
  /** Absent while there is no index. */
  aggregations?: Aggregations;
}

export interface Document {
  index: string;
  id: string;
  content: object;
}

/** The official client, with every failure put in words that say what to do. */
export class Cluster {
  private readonly limit = createLimiter(CONCURRENT_REQUESTS);

  private constructor(
    private readonly client: Client,
    private readonly address: string,
  ) {}

  static async connect({ url, credentials, caPath }: OpenSearchSettings): Promise<Cluster> {
    // Loaded only here, since the default set-up never needs it.
    const { Client: OpenSearch } = await import('@opensearch-project/opensearch');
    const ca =
      caPath &&
      (await readFile(caPath).catch(() => {
        throw new StartupError(`${caPath} cannot be read.`);
      }));
    const client = new OpenSearch({
      node: url,
      auth: credentials,
      ssl: { ca, rejectUnauthorized: true },
      requestTimeout: REQUEST_TIMEOUT_MS,
      maxRetries: 1,
    });
    return new Cluster(client, new URL(url).origin);
  }

  search<Aggregations>(
    index: string,
    body: object,
    signal?: AbortSignal,
  ): Promise<Answer<Aggregations>> {
    const path = `/${index}/_search?allow_partial_search_results=false`;
    return this.request('POST', path, body, signal) as Promise<Answer<Aggregations>>;
  }

  request(method: string, path: string, body?: object, signal?: AbortSignal): Promise<unknown> {
    return this.limit(async () => {
      signal?.throwIfAborted();
      const sent = this.client.transport.request({ method, path, body });
      // The cluster cancels a search whose connection closes. The listener must not return the
      // request, whose rejection Node would then take for an uncaught one.
      const abort = (): void => {
        sent.abort();
      };
      signal?.addEventListener('abort', abort);
      try {
        return (await sent).body as unknown;
      } catch (error) {
        signal?.throwIfAborted();
        throw this.explain(error);
      } finally {
        signal?.removeEventListener('abort', abort);
      }
    });
  }

  /** Documents are made only as fast as the cluster takes them, and sent again after a 429. */
  async load(documents: () => Iterable<Document>, triesLeft = BULK.retries): Promise<void> {
    try {
      await this.send(documents());
    } catch (error) {
      // The client repeats rows that were refused one by one, but not a request that was refused whole.
      if (statusOf(error) !== 429 || triesLeft === 0) throw this.explain(error);
      await wait(BULK.wait);
      await this.load(documents, triesLeft - 1);
    }
  }

  close(): Promise<void> {
    return this.client.close();
  }

  private async send(documents: Iterable<Document>): Promise<void> {
    const refusals: string[] = [];
    await this.client.helpers.bulk<Document>({
      ...BULK,
      datasource: Readable.from(documents),
      onDocument: ({ index, id, content }) => [{ index: { _index: index, _id: id } }, content],
      onDrop: ({ error }) => void refusals.push(error?.reason ?? 'It is overloaded'),
    });
    const [first] = refusals;
    if (first) throw unavailable(`OpenSearch refused ${refusals.length} rows. ${first}.`);
  }

  private explain(error: unknown): unknown {
    if (!(error instanceof Error) || error instanceof ApiError) return error;
    const status = statusOf(error);
    if (status === 401 || status === 403)
      return unavailable(`OpenSearch at ${this.address} refuses the user (${status}).`);
    if (/too_complex|TooComplex|too_many_(?:nested_)?clauses/.test(JSON.stringify(bodyOf(error))))
      return new ApiError(400, TOO_COMPLEX, 'OpenSearch finds this query too complex.');
    if (typeof status === 'number' && status < 429) return error;
    return unavailable(`OpenSearch at ${this.address} is not available: ${error.message}`);
  }
}

export const TOO_COMPLEX = 'QUERY_TOO_COMPLEX';

function statusOf(error: unknown): unknown {
  return error instanceof Error && 'statusCode' in error ? error.statusCode : undefined;
}

function bodyOf(error: Error): unknown {
  return ('body' in error && error.body) || '';
}

function unavailable(message: string): ApiError {
  return new ApiError(503, 'TELEMETRY_UNAVAILABLE', message);
}
