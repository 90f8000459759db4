import { fromCallback, type EventObject } from 'xstate';
import type { Services, Topic } from './services';

export type RecordsChanged = { type: 'records.changed' };

/** Reports each change to the given topic, so that what shows it can load again. */
export const watchChanges = fromCallback<EventObject, { services: Services; topic?: Topic }>(
  ({ input: { services, topic }, sendBack }) =>
    services.changes.listen((changed) => {
      if (changed !== topic && changed !== 'everything') return;
      sendBack({ type: 'records.changed' } satisfies RecordsChanged);
    }),
);
