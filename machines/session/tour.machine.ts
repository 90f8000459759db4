import { assign, setup } from 'xstate';
import { persist, readPersisted, TIPS } from '../kit/persistence';
import type { Services } from '../kit/services';

export type Tip = (typeof TIPS)[number];

interface TourInput {
  services: Services;
  /** Asked for by the user, so that what they have seen is shown again. */
  isRepeat: boolean;
}

interface TourContext {
  services: Services;
  /** The first is on screen. */
  remaining: Tip[];
}

export const tourMachine = setup({
  types: {
    input: {} as TourInput,
    context: {} as TourContext,
    events: {} as { type: 'tip.dismissed' } | { type: 'tour.skipped' },
  },
  guards: {
    hasSeenAll: ({ context }) => context.remaining.length === 0,
  },
  actions: {
    dropTip: assign({ remaining: ({ context }) => context.remaining.slice(1) }),
    dropAll: assign({ remaining: [] }),
    remember: ({ context: { services, remaining } }) =>
      persist(services.localStorage, () => ({
        tutorials: TIPS.filter((tip) => !remaining.includes(tip)),
      })),
  },
}).createMachine({
  id: 'tour',
  description: 'Shows a new user each popover once, and remembers which have been seen.',
  context({ input: { services, isRepeat } }) {
    const seen = isRepeat ? [] : (readPersisted(services.localStorage).tutorials ?? []);
    return { services, remaining: TIPS.filter((tip) => !seen.includes(tip)) };
  },
  initial: 'showing',
  states: {
    showing: {
      always: { guard: 'hasSeenAll', target: 'finished' },
      on: {
        'tip.dismissed': { actions: ['dropTip', 'remember'] },
        'tour.skipped': { actions: ['dropAll', 'remember'] },
      },
    },
    finished: { type: 'final' },
  },
});
