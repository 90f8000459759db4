import type { Context } from 'hono';
import type { z } from 'zod';
import type { Rights } from '../../../api/kit/access';
import type { ParamNames, ResponseOf, Route } from '../../../api/kit/route';
import type { OrgFiles } from '../files';
import type { PlatformReader, PlatformWriter, Reader, Writer } from '../store/collection';
import type { OwnedReader, OwnedWriter } from '../store/owned';
import type { OrgTelemetry } from '../telemetry';
import type { Caller, OrgProfile } from './gatekeeper';

/** What a handler can add to the audit entry that the pipeline writes. */
export interface AuditNote {
  /** Follows the route's own description. */
  detail?: string;
  /** For a change that spans organisations: the detail that each one's own log may show. */
  detailByOrg?: Record<string, string>;
  /** Replaces that description, where collectors' rules look for other words. */
  wording?: string;
  /** Replaces that description, and flags the entry. */
  failure?: string;
  /** Whom the entry is about, when nobody was signed in. */
  actor?: { name: string; orgKey: string };
}

/** Stores a request's changes and its audit entry as one transaction. Call it once. */
export type Commit<Records> = <Result>(
  work: (records: Records, owned: OwnedWriter) => Result,
  note?: (result: Result) => AuditNote,
) => Promise<Result>;

export interface Customer extends OrgProfile {
  records: Reader;
  telemetry: OrgTelemetry;
}

export interface CustomerWriters {
  /** The provider's own records. */
  own: Writer;
  /** Throws a 403 for an organisation that is not a customer. */
  org: (orgKey: string) => Writer;
}

/** The stores that each scope allows. A handler has no way to reach any other. */
export interface ScopeParts {
  public: { caller: Caller | undefined; records: PlatformReader };
  user: { caller: Caller; records: PlatformReader };
  org: {
    caller: Caller;
    orgKey: string;
    rights: Rights;
    records: Reader;
    telemetry: OrgTelemetry;
    files: OrgFiles;
    /** The organisation's own users, keys and grants. */
    owned: OwnedReader;
  };
  delegated: {
    caller: Caller;
    /** The customer in the path, or else the provider. */
    orgKey: string;
    /** The provider's own. */
    records: Reader;
    customers: ReadonlyMap<string, Customer>;
  };
  platform: { caller: Caller; records: PlatformReader };
}

interface ScopeWriters {
  public: PlatformWriter;
  user: PlatformWriter;
  org: Writer;
  delegated: CustomerWriters;
  platform: PlatformWriter;
}

type Parsed<R, Part extends string> =
  R extends Record<Part, infer Schema extends z.ZodType> ? Record<Part, z.output<Schema>> : unknown;

export interface RequestBasics {
  now: number;
  /** The address the request came from. */
  address: string;
  /** For cookies and headers. */
  http: Context;
}

export type RequestFor<R extends Route> = RequestBasics &
  ScopeParts[R['access']['scope']] &
  Parsed<R, 'query'> & { params: Record<ParamNames<R>, string> } & (R extends { upload: true }
    ? { upload: ReadableStream<Uint8Array> } & Partial<Parsed<R, 'body'>>
    : Parsed<R, 'body'>) &
  (R extends { change: string } ? { commit: Commit<ScopeWriters[R['access']['scope']]> } : unknown);

type Answer<R extends Route> =
  (R extends { response: z.ZodType } | { download: true } ? ResponseOf<R> : void) | Response;

export interface Handler {
  route: Route;
  run(request: unknown): unknown;
}

/** Pairs a route with its logic. The request arrives signed in, authorised and validated. */
export function handle<R extends Route>(
  route: R,
  run: (request: RequestFor<R>) => Answer<R> | Promise<Answer<R>>,
): Handler {
  return { route, run: (request) => run(request as RequestFor<R>) };
}
