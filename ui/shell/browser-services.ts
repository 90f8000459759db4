import { navigate } from 'wouter/use-browser-location';
import { createClient, type Client } from '../../api/kit/client';
import {
  createChannel,
  type Channel,
  type KeyValueStore,
  type Location,
  type Services,
} from '../../machines/kit/services';
import { createHold } from './hold-location';

// The last two are wouter's: it announces each change to the history.
const NAVIGATION_EVENTS = ['popstate', 'pushState', 'replaceState'];

export function createBrowserServices(): Services {
  const unauthorized = createChannel<void>();
  return {
    api: createApi(unauthorized),
    localStorage: wrapStorage(() => localStorage),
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

export function inOrganisation(services: Services, org: string): Services {
  return { ...services, api: createApi(services.unauthorized, org) };
}

function createApi(unauthorized: Channel<void>, org?: string): Client {
  return createClient({
    fetch: (url, init) => fetch(url, init),
    org,
    onUnauthorized: () => unauthorized.send(),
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
    hold: createHold(read),
  };
}

function saveFile(file: File): void {
  const link = document.createElement('a');
  link.download = file.name;
  link.href = URL.createObjectURL(file);
  link.click();
  URL.revokeObjectURL(link.href);
}
