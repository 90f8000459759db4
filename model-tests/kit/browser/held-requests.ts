import type { Page } from 'playwright';
import { PATH_PARAMETER, type Route } from '../../../api/kit/route';

/** How a held request is let go. With no options it goes to the server untouched. */
export interface Release {
  /** Replaces the request's body. */
  send?: object;
  /** Is laid over the server's answer. */
  patch?: object;
  /** Answers with this status in place of the server. */
  failWith?: number;
  /** The error code of that refusal. */
  code?: string;
}

interface Held {
  route: string;
  signal: AbortSignal | null | undefined;
  release: (how: Release) => void;
}

declare global {
  interface Window {
    heldRequests: Held[];
  }
}

function patternOf({ method, path }: Route): string {
  return `^${method} ${path.replace(PATH_PARAMETER, '[^/]+')}(\\?|$)`;
}

/**
 * Holds the page's requests to these routes until a test lets them go. It is done inside the page,
 * where a request is known from the instant that it is made, and so is its being aborted.
 */
export async function holdRequests(page: Page, routes: Route[]): Promise<void> {
  await page.addInitScript((patterns) => {
    const realFetch = fetch;
    window.heldRequests = [];
    window.fetch = async (url, init = {}) => {
      const route = patterns.find((pattern) =>
        new RegExp(pattern).test(`${init.method} ${url as string}`),
      );
      if (!route) return realFetch(url, init);
      const { send, patch, failWith, code } = await new Promise<Release>((resolve) => {
        window.heldRequests.push({ route, signal: init.signal, release: resolve });
      });
      const refusal = { success: false, error_code: code, message: 'Refused.' };
      if (code) return Response.json(refusal, { status: failWith });
      if (failWith) return new Response('', { status: failWith });
      const response = await realFetch(url, send ? { ...init, body: JSON.stringify(send) } : init);
      return patch ? Response.json({ ...(await response.json()), ...patch }) : response;
    };
  }, routes.map(patternOf));
}

/** Waits for a request to the route that has not been aborted, and lets every such one go. */
export async function release(page: Page, route: Route, how: Release = {}): Promise<void> {
  await page.waitForFunction(
    ({ pattern, options }) => {
      const due = window.heldRequests.filter(
        (held) => held.route === pattern && !held.signal?.aborted,
      );
      window.heldRequests = window.heldRequests.filter((held) => !due.includes(held));
      for (const held of due) held.release(options);
      return due.length > 0;
    },
    { pattern: patternOf(route), options: how },
    { polling: 20 },
  );
}
