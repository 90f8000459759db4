import { Hono, type MiddlewareHandler } from 'hono';
import { getPathNoStrict } from 'hono/utils/url';
import { ApiError } from '../../../api/kit/errors';
import { PATH_PARAMETER, pathsOf, type Route } from '../../../api/kit/route';
import { asDiskFull } from '../disk-full';
import { serveConsole } from './console-files';
import type { Handler } from './handler';
import { originGuard } from './origin-guard';
import { serve, type HttpEnvironment, type Pipeline } from './pipeline';

export interface AppOptions {
  pipeline: Pipeline;
  routes: readonly Route[];
  handlers: readonly Handler[];
  describeApi: () => object;
  /** Host names to answer to, beside loopback. Undefined allows any. */
  allowedHosts?: readonly string[];
  consoleFolder?: string;
  /** Stands between the origin check and every route. */
  intercept?: MiddlewareHandler<HttpEnvironment>;
}

export type App = Hono<HttpEnvironment>;

export function createApp(options: AppOptions): App {
  const { pipeline, routes, handlers } = options;
  checkHandlers(routes, handlers);
  const app = new Hono<HttpEnvironment>({
    // Clients add trailing slashes, and some encode the colons of a URN.
    getPath: (request) => getPathNoStrict(request).replace(/%3A/gi, ':'),
  });

  app.use(async (http, next) => {
    http.header('X-Content-Type-Options', 'nosniff');
    http.header('Referrer-Policy', 'same-origin');
    http.header('Cache-Control', 'no-store');
    await next();
  });
  app.use(originGuard(options.allowedHosts, routes));
  if (options.intercept) app.use(options.intercept);

  let description: object | undefined;
  app.get('/openapi.json', (http) => http.json((description ??= options.describeApi())));

  for (const { path, handler } of inMatchingOrder(handlers)) {
    const pattern = path.replace(PATH_PARAMETER, ':$1');
    app.on(handler.route.method, pattern, (http) => serve(pipeline, handler, http));
  }
  if (options.consoleFolder) serveConsole(app, options.consoleFolder);

  app.notFound(({ req }) =>
    refuse(new ApiError(404, 'UNKNOWN_ROUTE', `There is no route ${req.method} ${req.path}.`)),
  );
  app.onError((error, { req }) => {
    if (error instanceof ApiError) return refuse(error);
    // A caller that hung up has caused the error, and will not read the answer.
    if (!req.raw.signal.aborted) pipeline.world.report(error);
    const message = 'The server could not handle this request.';
    return refuse(asDiskFull(error) ?? new ApiError(500, 'INTERNAL_ERROR', message));
  });
  return app;
}

function refuse(error: ApiError): Response {
  const wait = error.details.retry_after_seconds;
  const headers = new Headers({ 'X-Content-Type-Options': 'nosniff', 'Cache-Control': 'no-store' });
  if (wait !== undefined) headers.set('Retry-After', String(wait));
  return Response.json(error.toBody(), { status: error.status, headers });
}

function checkHandlers(routes: readonly Route[], handlers: readonly Handler[]): void {
  const handled = handlers.map(({ route }) => route);
  for (const route of new Set([...routes, ...handled])) {
    const count = handled.filter((other) => other === route).length;
    if (count !== 1 || !routes.includes(route)) {
      throw new Error(
        `${route.method} ${route.path} must be in the route table, with one handler.`,
      );
    }
  }
}

/** The first match wins, so `alerts/search_suggestions` must come before `alerts/{id}`. */
function inMatchingOrder(handlers: readonly Handler[]): { path: string; handler: Handler }[] {
  const rank = (path: string): string =>
    path
      .split('/')
      .map((segment) => Number(segment.includes('{')))
      .join('');
  return handlers
    .flatMap((handler) => pathsOf(handler.route).map((path) => ({ path, handler })))
    .toSorted((a, b) => rank(a.path).localeCompare(rank(b.path)));
}
