import type { ResponseOf } from '../../api/kit/route';
import {
  advanceClock,
  expireSessions,
  getLabState,
  MAX_ADVANCE_DAYS,
  pauseClock,
  setReadOnly,
  settle,
} from '../../api/lab/controls';
import type { Change } from '../kit/confirm.machine';
import { checkRange, createForm } from '../kit/form.machine';
import { createWatch } from '../kit/watch.machine';

const SECONDS_IN = { minutes: 60, hours: 3600, days: 86_400 };

export interface AdvanceValues {
  amount: string;
  unit: keyof typeof SECONDS_IN;
}

export const labStateMachine = createWatch({
  id: 'lab-state',
  description: "The server's clock, and whether it is read-only.",
  topic: 'lab',
  intervalMs: 1000,
  load: ({ api }, _params: undefined, signal) => api.call(getLabState, { signal }),
});

export const advanceFormMachine = createForm<AdvanceValues, ResponseOf<typeof advanceClock>>({
  id: 'clock-advance-form',
  description: "Moves the server's clock on, and waits for all that falls due.",
  validate: ({ amount, unit }) => ({
    amount: checkRange(amount, 1, (MAX_ADVANCE_DAYS * SECONDS_IN.days) / SECONDS_IN[unit]),
  }),
  submit: ({ api }, { amount, unit }) =>
    api.call(advanceClock, { body: { seconds: Number(amount) * SECONDS_IN[unit] } }),
  topics: () => ['everything'],
});

export function pausing(is_paused: boolean): Change {
  return { perform: (api) => api.call(pauseClock, { body: { is_paused } }), topics: ['lab'] };
}

export function makingReadOnly(is_read_only: boolean): Change {
  return { perform: (api) => api.call(setReadOnly, { body: { is_read_only } }), topics: ['lab'] };
}

export function expiringSessions(includes_own: boolean): Change {
  return {
    perform: (api) => api.call(expireSessions, { body: { includes_own } }),
    topics: ['lab'],
  };
}

export const settling: Change = { perform: (api) => api.call(settle, {}), topics: ['everything'] };
