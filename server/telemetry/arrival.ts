import type { Condition } from '../../api/query/condition';
import { DomainEvent } from '../kit/world';

export interface Arrival {
  /** Selects the processes that are new or have new events. */
  processes: Condition;
  /** Sample history: what follows from it is dated from each process, not from now. */
  isBackdated?: boolean;
}

/** Announced after a batch is stored. It may be announced twice, so listeners must be repeatable. */
export const telemetryArrived = new DomainEvent<Arrival>('telemetry.arrived');
