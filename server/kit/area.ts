import type { Handler } from './http/handler';
import type { AnyJobType } from './jobs/job';
import type { Listener } from './world';

/** What one area of the product adds to the server. */
export interface Area {
  handlers: readonly Handler[];
  jobs?: readonly AnyJobType[];
  listeners?: readonly Listener[];
}
