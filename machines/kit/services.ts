import type { Client } from '../../api/kit/client';

export interface KeyValueStore {
  read(key: string): string | undefined;
  /** Undefined removes the key. */
  write(key: string, value: string | undefined): void;
}

/** Addresses are a path and a query string. Going to the current address does nothing. */
export interface Location {
  read(): string;
  push(address: string): void;
  replace(address: string): void;
  listen(listener: () => void): () => void;
  /**
   * Keeps the user on this page until the returned function is called. A link or Back only tells
   * `onAttempt` where it led, and the browser asks before it unloads. `push` still leaves.
   */
  hold(onAttempt: (address: string) => void): () => void;
  /** Whether a page is holding the user, for whatever leaves by other means than a link. */
  isHeld(): boolean;
}

export interface Channel<Message> {
  send(message: Message): void;
  listen(listener: (message: Message) => void): () => void;
}

export interface Notification {
  /** `$SUPPORT` in it becomes a link to support. */
  message: string;
  isError: boolean;
  actions?: { text: string; handler: () => void }[];
}

/** What a change touched. `everything` follows signing in again. */
export type Topic =
  | 'imports'
  | 'alerts'
  | 'watchlists'
  | 'processes'
  | 'saved-searches'
  | 'devices'
  | 'sensor-requests'
  | 'asset-groups'
  | 'sensor-settings'
  | 'live-queries'
  | 'live-results'
  | 'organisations'
  | 'organisation-settings'
  | 'entitlements'
  | 'policies'
  | 'rule-groups'
  | 'reputation'
  | 'recommendations'
  | 'device-control'
  | 'vulnerabilities'
  | 'compliance'
  | 'cloud-accounts'
  | 'api-keys'
  | 'account'
  | 'users'
  | 'roles'
  | 'security'
  | 'forwarders'
  | 'notifications'
  | 'reports'
  | 'suppressions'
  | 'hunts'
  | 'graphs'
  | 'graph-activity'
  | 'customers'
  | 'lab'
  | 'everything';

/** Every effect that a machine can have. They arrive as input, so a test or a diagram can swap them. */
export interface Services {
  api: Client;
  localStorage: KeyValueStore;
  sessionStorage: KeyValueStore;
  location: Location;
  clock: { now(): number; timeZone: string };
  notifications: Channel<Notification>;
  /** Hands the user a file to save. */
  saveFile: (file: File) => void;
  changes: Channel<Topic>;
  /** Hears of every 401 that the API client receives. */
  unauthorized: Channel<void>;
  /** Keeps a context printable, and whatever the services hold out of it. */
  toJSON(): string;
}

export function createChannel<Message>(): Channel<Message> {
  const listeners = new Set<(message: Message) => void>();
  return {
    send(message) {
      for (const listener of new Set(listeners)) listener(message);
    },
    listen(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
