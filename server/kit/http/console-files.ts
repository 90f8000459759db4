import { randomBytes } from 'node:crypto';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Context, Hono } from 'hono';
import { readIfPresent } from '../store/durable-file';
import type { HttpEnvironment } from './pipeline';

/** Stands in `index.html` wherever the response's nonce belongs. */
const NONCE_PLACEHOLDER = '__NONCE__';

const CONTENT_TYPES: Record<string, string> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
};

/** Serves the built console: its files under `/static`, and its page for any other navigation. */
export function serveConsole(app: Hono<HttpEnvironment>, folder: string): void {
  const compressed = new Map<string, Promise<Buffer>>();

  app.get('/static/:name{\\w[\\w.-]*}', async (http) => {
    const name = http.req.param('name');
    const type = CONTENT_TYPES[extname(name)];
    const bytes = type && (await readIfPresent(join(folder, 'static', name)));
    if (!type || !bytes) return http.notFound();
    http.header('Content-Type', type);
    // A file's name holds a hash of its content.
    http.header('Cache-Control', 'public, max-age=31536000, immutable');
    http.header('Vary', 'Accept-Encoding');
    if (!http.req.header('Accept-Encoding')?.includes('gzip')) {
      return http.body(new Uint8Array(bytes));
    }
    const small = compressed.get(name) ?? promisify(gzip)(bytes);
    compressed.set(name, small);
    http.header('Content-Encoding', 'gzip');
    return http.body(new Uint8Array(await small));
  });

  app.get('*', async (http) => {
    const page = wantsPage(http) && (await readIfPresent(join(folder, 'index.html')));
    if (!page) return http.notFound();
    const nonce = randomBytes(16).toString('base64');
    http.header('Content-Security-Policy', contentSecurityPolicy(nonce));
    return http.html(page.toString().replaceAll(NONCE_PLACEHOLDER, nonce));
  });
}

/** A script that calls an unknown route should get a 404, not a page. */
export function wantsPage({ req }: Context): boolean {
  const isEntry = req.path === '/' || req.path === '/machines';
  return isEntry || (req.header('Accept')?.includes('text/html') ?? false);
}

function contentSecurityPolicy(nonce: string): string {
  return [
    "default-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}
