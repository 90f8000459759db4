import type { Activity, ProcessRow } from '../../api/query/telemetry-fields';
import { DomainEvent } from '../kit/world';
import type { Verdict } from '../policies/enforcement/verdicts';

/** Something that a simulated sensor stopped, or found worth an alert. */
export interface Intervention {
  verdict: Verdict;
  process: ProcessRow;
  /** Absent when the verdict is on the start of the process. */
  event?: Activity;
}

/** Announced after their telemetry is stored. It may be announced twice, so listeners must be repeatable. */
export const sensorsIntervened = new DomainEvent<readonly Intervention[]>('sensors.intervened');
