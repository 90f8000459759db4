import type { z } from 'zod';
import { ApiError, errorBody, NO_ANSWER } from './errors';
import {
  ORG_HEADER,
  PATH_PARAMETER,
  takesOrgHeader,
  type ParamNames,
  type ResponseOf,
  type Route,
} from './route';

type ParamsPart<R extends Route> = [ParamNames<R>] extends [never]
  ? unknown
  : { params: Record<ParamNames<R>, string | number> };

type QueryPart<R> = R extends { query: infer Schema extends z.ZodType }
  ? { query: z.input<Schema> }
  : unknown;

type BodyPart<R> = R extends { body: infer Schema extends z.ZodType }
  ? { body: z.input<Schema> | (R extends { upload: true } ? Blob : never) }
  : R extends { upload: true }
    ? { body: Blob | FormData }
    : unknown;

interface CallOptions {
  /** Replaces the client's own organisation for this call. */
  org?: string;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

export type RequestOf<R extends Route> = ParamsPart<R> & QueryPart<R> & BodyPart<R> & CallOptions;

/** A request to any route, as the transport sees it. */
export interface AnyRequest extends CallOptions {
  params?: Record<string, string | number>;
  query?: Record<string, string | number | boolean | undefined>;
  body?: unknown;
}

export interface Client {
  call<R extends Route>(route: R, request: RequestOf<R>): Promise<ResponseOf<R>>;
}

export interface ClientOptions {
  fetch: (url: string, init: RequestInit) => Response | Promise<Response>;
  baseUrl?: string;
  org?: string;
  /** An API key, written `SECRET/ID`. Without one, the browser's cookie signs the call. */
  token?: string;
  onUnauthorized?: () => void;
}

export function createClient(options: ClientOptions): Client {
  async function send(route: Route, request: AnyRequest): Promise<unknown> {
    const placed = { org: options.org, ...request };
    const url = (options.baseUrl ?? '') + addressOf(route, placed);
    const init = initOf(route, placed, options.token);
    let response: Response;
    let text: string;
    try {
      response = await options.fetch(url, init);
      if (route.download && response.ok) return await readFile(response);
      text = await response.text();
    } catch (error) {
      if (request.signal?.aborted) throw error;
      throw new ApiError(NO_ANSWER, 'NO_ANSWER', 'The server did not answer.');
    }
    if (response.status === 401) options.onUnauthorized?.();
    return readAnswer(response, text);
  }
  return { call: send as Client['call'] };
}

function addressOf(route: Route, { org, params, query = {} }: AnyRequest): string {
  const path = route.path.replace(PATH_PARAMETER, (_, name: string) => {
    const value = name === 'org' ? org : params?.[name];
    if (value === undefined) throw new Error(`${route.path} needs a value for {${name}}.`);
    return encodeURIComponent(value);
  });
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) search.set(name, String(value));
  }
  return search.size > 0 ? `${path}?${search.toString()}` : path;
}

function initOf(route: Route, request: AnyRequest, token: string | undefined): RequestInit {
  const headers = new Headers(request.headers);
  if (token) headers.set('X-Auth-Token', token);
  if (request.org && takesOrgHeader(route)) headers.set(ORG_HEADER, request.org);
  const init = { method: route.method, headers, signal: request.signal };
  if (request.body === undefined) return init;
  if (request.body instanceof FormData) return { ...init, body: request.body };
  if (request.body instanceof Blob) {
    headers.set('Content-Type', 'application/octet-stream');
    return { ...init, body: request.body };
  }
  headers.set('Content-Type', 'application/json');
  return { ...init, body: JSON.stringify(request.body) };
}

async function readFile(response: Response): Promise<File> {
  const disposition = response.headers.get('Content-Disposition') ?? '';
  const name = /filename\*=UTF-8''([^;]+)/.exec(disposition)?.[1] ?? 'download';
  const content = await response.blob();
  return new File([content], decodeURIComponent(name), { type: content.type });
}

function readAnswer({ ok, status }: Response, text: string): unknown {
  if (status === 204) return undefined;
  const json = parseJson(text);
  if (ok && json !== undefined) return json;
  const refusal = errorBody.safeParse(json);
  if (!refusal.success) {
    // A proxy's HTML page, for one. It is an ordinary failure, whatever its status.
    throw new ApiError(ok ? 502 : status, 'UNREADABLE_ANSWER', `The server answered ${status}.`);
  }
  const { success: _success, error_code, message, ...details } = refusal.data;
  throw new ApiError(status, error_code, message, details);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
