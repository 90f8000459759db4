import type { Entitlement, FeatureFlag } from '../../api/kit/access';
import type { SeededRandom } from './random';
import type { Writer } from './store/collection';
import type { OrgWorld } from './world';

export interface SampleSize {
  devices: number;
  processes: number;
  /** Broad rules are added until there are at least this many. */
  alerts?: number;
}

export interface NewOrganisation {
  id: number;
  key: string;
  name: string;
  domain: string;
  mode: 'TRIAL' | 'PAID';
  entitlements: Entitlement[];
  /** Only its own values. */
  flags: Partial<Record<FeatureFlag, boolean>>;
}

/** Stores what no organisation can be without, sample or not, in the transaction that creates it. */
export type FoundingStep = (records: Writer, organisation: NewOrganisation, now: number) => void;

/** What an area needs to add its share of one organisation's sample. */
export interface SampleContext {
  org: OrgWorld;
  organisation: NewOrganisation;
  size: SampleSize;
  random: SeededRandom;
  /** The first start. Everything is dated back from it. */
  now: number;
}

export type SampleStep = (context: SampleContext) => Promise<void>;
