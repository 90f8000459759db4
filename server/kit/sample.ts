import type { SeededRandom } from './random';
import type { OrgWorld } from './world';

export interface SampleSize {
  devices: number;
  processes: number;
}

/** What an area needs to add its share of one organisation's sample. */
export interface SampleContext {
  org: OrgWorld;
  size: SampleSize;
  random: SeededRandom;
  /** The first start. Everything is dated back from it. */
  now: number;
}

export type SampleStep = (context: SampleContext) => Promise<void>;
