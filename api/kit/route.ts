import type { z } from 'zod';
import type { Access } from './access';
import './zod-config';

export interface RouteSpec {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Parameters are written `{name}`. The client fills in `{org}`. */
  path: string;
  /** Other paths with the same parameters and the same behaviour. */
  aliases?: readonly string[];
  summary: string;
  access: Access;
  /** Marks a route that changes stored data, and starts its entry in the audit log. */
  change?: string;
  /** For the few changes, such as signing in, without which nobody could read or export. */
  allowedWhenReadOnly?: true;
  /** For a form that another site posts, and that proves itself without the cookie. */
  allowedFromOtherSites?: true;
  query?: z.ZodType;
  body?: z.ZodType;
  /** The body is a file's bytes or a multipart form. With `body` too, its media type decides. */
  upload?: true;
  /** The answer is a file to save, not JSON. */
  download?: true;
  /** For a route whose clients expect it in place of 200. */
  status?: 201;
  /** Without this or `download`, the route answers 204. */
  response?: z.ZodType;
}

export type Route<Spec extends RouteSpec = RouteSpec> = Spec & { kind: 'route' };

/** One value gives the client call, the server's checks and the OpenAPI operation. */
export function defineRoute<const Spec extends RouteSpec>(spec: Spec): Route<Spec> {
  return { ...spec, kind: 'route' };
}

export function isRoute(value: unknown): value is Route {
  return typeof value === 'object' && value !== null && 'kind' in value && value.kind === 'route';
}

export function pathsOf(route: Route): string[] {
  return [route.path, ...(route.aliases ?? [])];
}

/** Names the organisation to a route that acts in one, but has no `{org}` in its path. */
export const ORG_HEADER = 'X-Org-Key';

export function takesOrgHeader({ access, path }: Pick<Route, 'access' | 'path'>): boolean {
  return access.scope === 'org' && !path.includes('{org}');
}

export const PATH_PARAMETER = /\{(\w+)\}/g;

type NamesIn<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Name | NamesIn<Rest>
  : never;

export type ParamNames<R extends Route> = Exclude<NamesIn<R['path']>, 'org'>;

export type ResponseOf<R extends Route> = R extends { response: infer Schema extends z.ZodType }
  ? z.output<Schema>
  : R extends { download: true }
    ? File
    : undefined;
