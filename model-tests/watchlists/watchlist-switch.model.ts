import { deepEqual } from 'node:assert/strict';
import type { Route } from '../../api/kit/route';
import {
  startAlerting,
  startTagging,
  stopAlerting,
  stopTagging,
} from '../../api/watchlists/watchlists';
import { watchlistSwitchMachine } from '../../machines/watchlists/watchlist-switch.machine';
import { request } from '../kit/causes';
import { defineModel } from '../kit/model';

const NEWS: Partial<Record<string, string>> = {
  'xstate.error.actor.startTagging': 'enable: unchanged',
  'xstate.error.actor.startAlerting': 'enable: tagsOnly',
  'xstate.done.actor.startAlerting': 'enable: done',
  'xstate.error.actor.stopAlerting': 'disable: unchanged',
  'xstate.error.actor.stopTagging': 'disable: tagsOnly',
  'xstate.done.actor.stopTagging': 'disable: done',
};

const NEXT_REQUEST: Partial<Record<string, Route>> = {
  'watchlist.enabled': startTagging,
  'xstate.done.actor.startTagging': startAlerting,
  'watchlist.disabled': stopAlerting,
  'xstate.done.actor.stopAlerting': stopTagging,
};

export const models = [
  defineModel(watchlistSwitchMachine, {
    invariants: {
      'the user is told exactly how far it got'({ event, did }) {
        const message = NEWS[event.type];
        deepEqual(
          did.notifications,
          message ? [{ message, isError: !message.endsWith('done') }] : [],
        );
      },
    },
    effects: { announce: ({ did }) => deepEqual(did.changes, ['watchlists']) },
    causes: {
      startTagging: request(startTagging),
      startAlerting: request(startAlerting),
      stopAlerting: request(stopAlerting),
      stopTagging: request(stopTagging),
    },
    wiring: {
      'enabling is tag then alert, disabling is alert then tag, and a failure stops either'({
        event,
        did,
      }) {
        const route = NEXT_REQUEST[event.type];
        deepEqual(
          did.calls.map((call) => [call.route, call.request.params]),
          route ? [[route, { watchlist_id: 'watchlist-1' }]] : [],
        );
      },
    },
  }),
];
