// How long simulated telemetry is kept. What was imported stays until its import is removed.
import { DAY, HOUR } from '../../api/kit/time-range';
import { authEventCatalogue } from '../../api/query/auth-fields';
import { allOf, match, not, type Condition } from '../../api/query/condition';
import type { Catalogue } from '../../api/query/fields';
import { observationCatalogue } from '../../api/query/observation-fields';
import { eventCatalogue, processCatalogue } from '../../api/query/telemetry-fields';
import type { Retention, RetentionClass } from '../../api/support/configuration';
import type { Routine } from '../kit/schedule/routine';
import type { TaskType } from '../kit/schedule/task';
import { requireField } from '../kit/search/request';
import { orgCollection, type Reader } from '../kit/store/collection';
import type { OrgWorld } from '../kit/world';
import { activeEntitlements } from './entitlements';

const STANDARD: RetentionClass = { id: 'standard', retention_days: 30 };

export const RETENTION_CLASSES: RetentionClass[] = [
  { id: 'minimal', retention_days: 1 },
  { id: 'short', retention_days: 7 },
  STANDARD,
  { id: 'long', retention_days: 90 },
];

export const chosenClass = orgCollection<RetentionClass>({
  name: 'retention-class',
  idOf: () => 'class',
});

export function retentionOf(records: Reader, now: number): Retention {
  const chosen = records.get(chosenClass, 'class') ?? STANDARD;
  const bought = activeEntitlements(records, now).map(
    ({ custom_attr }) => custom_attr.retention_days ?? 0,
  );
  return { ...chosen, effective_days: Math.max(chosen.retention_days, ...bought) };
}

export const expiryRoutine: Routine = { name: 'retention', everyMs: HOUR, run: expire };

/** So that a shorter class need not wait for the routine. */
export const expiryTask: TaskType<null> = {
  type: 'retention',
  async run(_, org) {
    await expire(org);
    return () => undefined;
  },
};

function expire({ records, telemetry, clock }: OrgWorld): Promise<void> {
  const now = clock.now();
  const max = now - retentionOf(records, now).effective_days * DAY;
  const expired = (catalogue: Catalogue, timeField: string): Condition =>
    allOf([
      not(match(requireField(catalogue, 'import_id'), { kind: 'exists' })),
      match(requireField(catalogue, timeField), { kind: 'between', max }),
    ]);
  return telemetry.remove({
    processes: expired(processCatalogue, 'device_timestamp'),
    events: expired(eventCatalogue, 'event_timestamp'),
    authEvents: expired(authEventCatalogue, 'device_timestamp'),
    observations: expired(observationCatalogue, 'device_timestamp'),
  });
}
