import type { AnyRequest, Client } from '../../api/kit/client';
import type { Route } from '../../api/kit/route';
import {
  createChannel,
  type Channel,
  type KeyValueStore,
  type Location,
  type Notification,
  type Services,
  type Topic,
} from './services';

export const SANDBOX_NOW = Date.UTC(2030, 0, 15, 12);

/** The browser as a flow finds it. */
export interface SandboxSetup {
  address?: string;
  localStorage?: Record<string, string>;
  sessionStorage?: Record<string, string>;
}

/** A request that waits until someone answers it. */
export interface HeldCall {
  route: Route;
  request: AnyRequest;
  isSettled: boolean;
  resolve: (answer: unknown) => void;
  reject: (error: unknown) => void;
}

/** What a flow did to the world, in order. */
export interface Effects {
  calls: HeldCall[];
  notifications: Notification[];
  changes: Topic[];
  savedFiles: File[];
  navigations: { method: 'push' | 'replace'; address: string }[];
  callbacks: { name: string; args: unknown[] }[];
}

export interface Sandbox {
  services: Services;
  effects: Effects;
  /** A function for a machine's input, whose calls are recorded under `name`. */
  callback: (name: string) => (...args: unknown[]) => void;
  /** Send an address here to try to leave a page that is held. */
  departures: Channel<string>;
}

/** Services that touch nothing real, for simulating a flow and for testing it. */
export function createSandbox(setup: SandboxSetup = {}): Sandbox {
  const effects: Effects = {
    calls: [],
    notifications: [],
    changes: [],
    savedFiles: [],
    navigations: [],
    callbacks: [],
  };
  const departures = createChannel<string>();
  const services: Services = {
    api: holdingClient(effects),
    localStorage: memoryStore(setup.localStorage),
    sessionStorage: memoryStore(setup.sessionStorage),
    location: memoryLocation(setup.address ?? '/', effects, departures),
    clock: { now: () => SANDBOX_NOW, timeZone: 'Europe/Lisbon' },
    notifications: createChannel(),
    saveFile: (file) => void effects.savedFiles.push(file),
    changes: createChannel(),
    unauthorized: createChannel(),
    toJSON: () => '(services)',
  };
  services.notifications.listen((notification) => effects.notifications.push(notification));
  services.changes.listen((topic) => effects.changes.push(topic));
  const callback: Sandbox['callback'] =
    (name) =>
    (...args) =>
      void effects.callbacks.push({ name, args });
  return { services, effects, callback, departures };
}

function holdingClient({ calls }: Effects): Client {
  const hold = (route: Route, request: AnyRequest): Promise<unknown> =>
    new Promise((resolve, reject) => {
      const settling = (settle: (value: unknown) => void) => (value: unknown) => {
        call.isSettled = true;
        settle(value);
      };
      const call: HeldCall = {
        route,
        request,
        isSettled: false,
        resolve: settling(resolve),
        reject: settling(reject),
      };
      calls.push(call);
    });
  return { call: hold as Client['call'] };
}

function memoryStore(initial: Record<string, string> = {}): KeyValueStore {
  const values = new Map<string, string | undefined>(Object.entries(initial));
  return { read: (key) => values.get(key), write: (key, value) => void values.set(key, value) };
}

function memoryLocation(
  initial: string,
  { navigations }: Effects,
  departures: Channel<string>,
): Location {
  const moves = createChannel<void>();
  const holds = new Set<() => void>();
  let current = initial;
  const go = (method: 'push' | 'replace') => (address: string) => {
    if (address === current) return;
    current = address;
    navigations.push({ method, address });
    moves.send();
  };
  return {
    read: () => current,
    push: go('push'),
    replace: go('replace'),
    listen: (listener) => moves.listen(listener),
    hold(onAttempt) {
      const stop = departures.listen(onAttempt);
      holds.add(stop);
      return () => {
        holds.delete(stop);
        stop();
      };
    },
    isHeld: () => holds.size > 0,
  };
}
