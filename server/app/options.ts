import type { Fixtures } from '../../api/lab/fixtures';
import type { Clock } from '../kit/clock';
import type { OpenSearchSettings, OutsideSettings } from '../kit/outside/settings';
import type { SampleSize } from '../kit/sample';

/** Read at a folder's first start only. */
export interface FirstStart {
  /** Undefined gives one empty organisation. */
  sample: SampleSize | undefined;
  seed: number;
  /** The top-level API token, as `SECRET/ID`. It is random by default. */
  token?: string;
  /** What the lab's clock shows, in epoch milliseconds. */
  time?: number;
  fixtures?: Fixtures;
}

export interface BackendOptions extends FirstStart {
  folder: string;
  host: string;
  allowedHosts?: readonly string[];
  /** For each key, each user, and each address that is not signed in. */
  requestsPerMinute?: number;
  isReadOnly: () => boolean;
  /** Whether routines run: check-ins, new telemetry, automatic settings. Tasks always do. */
  hasBackground?: boolean;
  /** Simulated waits, such as a sensor's check-in, take no time. */
  isInstant?: boolean;
  /** By default it is on only with a sample, on loopback. */
  hasLab?: boolean;
  outside?: OutsideSettings;
  /** Without it, telemetry is embedded. */
  openSearch?: OpenSearchSettings;
  consoleFolder?: string;
  clock?: Clock;
  report: (error: unknown) => void;
}
