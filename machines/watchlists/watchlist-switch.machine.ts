import { fromPromise, setup, type PromiseActorLogic } from 'xstate';
import {
  startAlerting,
  startTagging,
  stopAlerting,
  stopTagging,
} from '../../api/watchlists/watchlists';
import { failureOf, type Failure } from '../kit/failure';
import type { Services } from '../kit/services';

/** `tagsOnly` is where a failure between the two requests leaves a watchlist. */
export type SwitchEnding = 'done' | 'unchanged' | 'tagsOnly';

export interface SwitchNews {
  aim: 'enable' | 'disable';
  ending: SwitchEnding;
  failure?: Failure;
}

interface SwitchContext {
  services: Services;
  watchlistId: string;
  describe: (news: SwitchNews) => string;
}

type SwitchRoute =
  typeof startTagging | typeof stopTagging | typeof startAlerting | typeof stopAlerting;

function calling(route: SwitchRoute): PromiseActorLogic<unknown, SwitchContext> {
  return fromPromise(({ input: { services, watchlistId } }) =>
    services.api.call(route, { params: { watchlist_id: watchlistId } }),
  );
}

function failing(
  aim: SwitchNews['aim'],
  ending: SwitchEnding,
): (args: { event: { error: unknown } }) => SwitchNews {
  return (args) => ({ aim, ending, failure: failureOf(args) });
}

export const watchlistSwitchMachine = setup({
  types: {
    input: {} as SwitchContext,
    context: {} as SwitchContext,
    events: {} as { type: 'watchlist.enabled' } | { type: 'watchlist.disabled' },
  },
  actors: {
    startTagging: calling(startTagging),
    startAlerting: calling(startAlerting),
    stopAlerting: calling(stopAlerting),
    stopTagging: calling(stopTagging),
  },
  actions: {
    // After a failure too: the page shows what the server holds, not what was wanted.
    announce: ({ context: { services, describe } }, news: SwitchNews) => {
      services.notifications.send({ message: describe(news), isError: news.ending !== 'done' });
      services.changes.send('watchlists');
    },
  },
}).createMachine({
  id: 'watchlist-switch',
  description:
    'Enables a watchlist (tag, then alert) or disables it (alert, then tag), so that it never alerts without tagging.',
  context: ({ input }) => input,
  initial: 'idle',
  states: {
    idle: { on: { 'watchlist.enabled': 'startingTags', 'watchlist.disabled': 'stoppingAlerts' } },
    startingTags: {
      invoke: {
        id: 'startTagging',
        src: 'startTagging',
        input: ({ context }) => context,
        onDone: 'startingAlerts',
        onError: {
          target: 'idle',
          actions: { type: 'announce', params: failing('enable', 'unchanged') },
        },
      },
    },
    startingAlerts: {
      description: 'A failure here leaves it tagging without alerting, and says so.',
      invoke: {
        id: 'startAlerting',
        src: 'startAlerting',
        input: ({ context }) => context,
        onDone: {
          target: 'idle',
          actions: { type: 'announce', params: { aim: 'enable', ending: 'done' } },
        },
        onError: {
          target: 'idle',
          actions: { type: 'announce', params: failing('enable', 'tagsOnly') },
        },
      },
    },
    stoppingAlerts: {
      invoke: {
        id: 'stopAlerting',
        src: 'stopAlerting',
        input: ({ context }) => context,
        onDone: 'stoppingTags',
        onError: {
          target: 'idle',
          actions: { type: 'announce', params: failing('disable', 'unchanged') },
        },
      },
    },
    stoppingTags: {
      description: 'A failure here leaves it tagging without alerting, and says so.',
      invoke: {
        id: 'stopTagging',
        src: 'stopTagging',
        input: ({ context }) => context,
        onDone: {
          target: 'idle',
          actions: { type: 'announce', params: { aim: 'disable', ending: 'done' } },
        },
        onError: {
          target: 'idle',
          actions: { type: 'announce', params: failing('disable', 'tagsOnly') },
        },
      },
    },
  },
});
