import { deepEqual, equal } from 'node:assert/strict';
import type { AnyActorRef } from 'xstate';
import { ApiError } from '../../api/kit/errors';
import {
  addHuntNote,
  completeHunt,
  createHunt,
  facetHunts,
  getCustomerHunt,
  getHunt,
  searchHunts,
} from '../../api/mdr/hunts';
import { getFeed } from '../../api/watchlists/feeds';
import { SERVER_ERROR } from '../../machines/kit/samples';
import {
  huntCreationMachine,
  huntFormMachine,
  newHuntPollMachine,
} from '../../machines/mdr/hunt-creation.machine';
import { huntDetailMachine, huntDetailPollMachine } from '../../machines/mdr/hunt-detail.machine';
import type { HuntValues } from '../../machines/mdr/hunt-values';
import {
  customerHuntMachine,
  huntEndingFormMachine,
  huntFeedMachine,
  huntNoteFormMachine,
  huntSearchMachine,
  type EndingValues,
  type HuntNoteValues,
} from '../../machines/mdr/hunts.machine';
import { huntsPage } from '../../machines/mdr/pages';
import { availableHunt, hunting } from '../../machines/mdr/samples';
import { includes } from '../kit/assertions';
import { changeTo } from '../kit/causes';
import { formModel } from '../kit/charts/form';
import { pollModel } from '../kit/charts/poll';
import { resourceModel } from '../kit/charts/resource';
import { searchModel } from '../kit/charts/search';
import { defineModel, type Cause } from '../kit/model';

const NOT_READY = new ApiError(404, 'HUNT_NOT_READY', 'The hunt is still raising its alerts.');
const required = { kind: 'required' };

/** Plays a server that has the hunt at once, or never within the first try and its retries. */
function reading(retries: number): Cause {
  return async (stage, { label }) => {
    if (label === 'available') return stage.answer(getHunt, availableHunt.hunt);
    if (label === 'failed') return stage.refuse(getHunt, SERVER_ERROR);
    for (let tries = 0; tries <= retries; tries++) {
      stage.clock.increment(60_000);
      await stage.refuse(getHunt, NOT_READY);
    }
  };
}

export const models = [
  defineModel(huntCreationMachine, {
    invariants: {
      'only a submitted hunt is waited for'({ event, after }) {
        if (event.type.endsWith('.form'))
          equal(after.value, event.label === 'submitted' ? 'tracking' : 'idle');
      },
      'a hunt is opened only once it is available'({ event, after, did }) {
        equal(did.navigations.length, event.label === 'available' ? 1 : 0);
        if (event.type.endsWith('.poll'))
          equal(after.value, event.label === 'available' ? 'idle' : 'overdue');
      },
    },
    effects: {
      keepHunt: ({ after }) => equal(after.context.huntId, 'hunt-1'),
      reloadHunts: ({ did }) => deepEqual(did.changes, ['hunts']),
      openHunt({ did, services }) {
        deepEqual(did.notifications, [{ message: 'Started Mining pools', isError: false }]);
        equal(new URLSearchParams(services.location.read()).get('open'), 'hunt-1');
      },
    },
    causes: {
      async form(stage, { label }) {
        const { form } = stage.snapshot.children as { form: AnyActorRef };
        if (label === 'cancelled') return form.send({ type: 'form.cancelled' });
        form.send({ type: 'values.changed', values: hunting });
        form.send({ type: 'form.submitted' });
        await stage.answer(createHunt, { id: 'hunt-1' });
      },
      poll: reading(8),
    },
    wiring: {
      'it reads the hunt that was created'(step) {
        for (const { params } of step.sent(getHunt)) deepEqual(params, { hunt_id: 'hunt-1' });
      },
    },
  }),

  defineModel(huntDetailMachine, {
    invariants: {
      'a hunt that is not available yet is not a failure'({ event, after }) {
        const states: Record<string, string> = {
          available: 'ready',
          'timed out': 'overdue',
          failed: 'failed',
        };
        equal(after.value, states[event.label ?? ''] ?? 'loading');
      },
    },
    effects: {
      showHunt: ({ after }) => equal(after.context.hunt, availableHunt.hunt),
      showFailure: ({ after }) =>
        includes(after.context, { hunt: undefined, failure: { status: 500 } }),
    },
    causes: { poll: reading(10), 'records.changed': changeTo('hunts') },
    wiring: {
      'one reading is alive while it loads'({ after }, stage) {
        equal(stage.pending(getHunt).length, after.matches('loading') ? 1 : 0);
      },
    },
  }),

  pollModel(newHuntPollMachine, {
    maxTries: 9,
    waitAfter: (tries) => 500 * 1.5 ** (tries - 1),
    doneOn: ['available'],
  }),
  pollModel(huntDetailPollMachine, { maxTries: 11, waitAfter: () => 1000, doneOn: ['available'] }),

  formModel<HuntValues>(huntFormMachine, {
    route: createHunt,
    bodyFor: ({ ioc }) => ({
      name: 'Mining pools',
      ioc,
      report_id: undefined,
      all_orgs: true,
      apply_suppression_rules: true,
    }),
    answerFor: (id) => ({ id }),
    problemsOf: ({ ioc }) => (ioc.trim() ? undefined : { ioc: required }),
  }),

  formModel<EndingValues>(huntEndingFormMachine, {
    route: completeHunt,
    changes: ['hunts', 'alerts'],
    bodyFor: ({ sub_determination }) => ({
      alerts_determination_on_complete: 'LIKELY_THREAT',
      alerts_sub_determination_on_complete: sub_determination,
      completion_customer_note: 'Contained.',
    }),
    problemsOf: ({ sub_determination }) =>
      sub_determination ? undefined : { sub_determination: required },
  }),

  formModel<HuntNoteValues>(huntNoteFormMachine, {
    route: addHuntNote,
    changes: ['hunts'],
    bodyFor: ({ note }) => ({ note }),
    problemsOf: ({ note }) => (note.trim() ? undefined : { note: required }),
  }),

  searchModel(huntSearchMachine, {
    page: huntsPage,
    reloadsOn: 'hunts',
    rows: {
      route: searchHunts,
      bodyFor: ({ query, fromRow }) => ({ query, start: fromRow, rows: 50 }),
    },
    facets: { route: facetHunts, bodyFor: ({ query }) => ({ query }) },
  }),

  resourceModel(huntFeedMachine, {
    route: getFeed,
    sends: { params: { feed_id: 'feed-1' } },
    reloadsOn: 'everything',
  }),
  resourceModel(customerHuntMachine, {
    route: getCustomerHunt,
    sends: { params: { hunt_id: 'hunt-1' } },
    reloadsOn: 'everything',
  }),
];
