import type { MiddlewareHandler } from 'hono';
import { ApiError } from '../../../api/kit/errors';
import type { Route } from '../../../api/kit/route';

export function isLoopback(host: string): boolean {
  return /^(?:localhost|127(?:\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

/**
 * Keeps other sites' pages out. `allowedHosts`, when given, stops a page from renaming itself to
 * this machine's address (DNS rebinding); the origin check stops it from borrowing the cookie.
 */
export function originGuard(
  allowedHosts: readonly string[] | undefined,
  routes: readonly Route[],
): MiddlewareHandler {
  const openPaths = new Set(
    routes.flatMap((route) => (route.allowedFromOtherSites ? [route.path] : [])),
  );
  return async ({ req }, next) => {
    const { hostname, host } = new URL(req.url);
    if (allowedHosts && !isLoopback(hostname) && !allowedHosts.includes(hostname)) {
      const message = `This server does not answer to ${hostname}. Start it with --allowed-host to add a name.`;
      throw new ApiError(403, 'UNKNOWN_HOST', message);
    }
    const origin = req.header('Origin');
    const isChange = req.method !== 'GET' && req.method !== 'HEAD';
    if (
      isChange &&
      !openPaths.has(req.path) &&
      origin !== undefined &&
      origin.replace(/^https?:\/\//, '') !== host
    ) {
      throw new ApiError(403, 'CROSS_ORIGIN', 'Requests from other sites are not accepted.');
    }
    await next();
  };
}
