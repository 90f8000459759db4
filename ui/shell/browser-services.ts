import { navigate } from 'wouter/use-browser-location';
import { createClient, type Client } from '../../api/kit/client';
import type { Session } from '../../api/session/sessions';
import {
  createChannel,
  type KeyValueStore,
  type Location,
  type Services,
} from '../../machines/kit/services';
import { LOCALE_KEY } from '../../machines/session/workspace';
import { createHold } from './hold-location';

// The last two are wouter's: it announces each change to the history.
const NAVIGATION_EVENTS = ['popstate', 'pushState', 'replaceState'];

export function createBrowserServices(): Services {
  const unauthorized = createChannel<void>();
  const stored = wrapStorage(() => localStorage);
  return {
    api: createApi({ unauthorized, localStorage: stored }),
    localStorage: stored,
    sessionStorage: wrapStorage(() => sessionStorage),
    location: browserLocation(),
    clock: { now: () => Date.now(), timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone },
    notifications: createChannel(),
    saveFile,
    changes: createChannel(),
    unauthorized,
    toJSON: () => '(services)',
  };
}

/** In the session's organisation, and in its user's time zone. */
export function inSession(
  services: Services,
  org: string,
  timeZone: Session['timeZone'],
): Services {
  const clock = { ...services.clock, timeZone: timeZone ?? services.clock.timeZone };
  return { ...services, api: createApi(services, org), clock };
}

function createApi(
  services: Pick<Services, 'unauthorized' | 'localStorage'>,
  org?: string,
): Client {
  return createClient({
    fetch(url, init) {
      const headers = new Headers(init.headers);
      headers.set('Preferred-Locale', services.localStorage.read(LOCALE_KEY) ?? navigator.language);
      return fetch(url, { ...init, headers });
    },
    org,
    onUnauthorized: () => services.unauthorized.send(),
  });
}

/** Storage can be blocked or full. The console then works on, and forgets at the next load. */
function wrapStorage(open: () => Storage): KeyValueStore {
  const unsaved = new Map<string, string | undefined>();
  return {
    read(key) {
      try {
        return unsaved.has(key) ? unsaved.get(key) : (open().getItem(key) ?? undefined);
      } catch {
        return undefined;
      }
    },
    write(key, value) {
      try {
        if (value === undefined) open().removeItem(key);
        else open().setItem(key, value);
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
    },
  };
}

function browserLocation(): Location {
  const read = (): string => location.pathname + location.search;
  const go = (address: string, replace: boolean): void => {
    if (address !== read()) navigate(address, { replace });
  };
  return {
    read,
    push: (address) => go(address, false),
    replace: (address) => go(address, true),
    listen(listener) {
      const controller = new AbortController();
      for (const name of NAVIGATION_EVENTS)
        addEventListener(name, listener, { signal: controller.signal });
      return () => controller.abort();
    },
    ...createHold(read),
  };
}

function saveFile(file: File): void {
  const link = document.createElement('a');
  link.download = file.name;
  link.href = URL.createObjectURL(file);
  link.click();
  URL.revokeObjectURL(link.href);
}
