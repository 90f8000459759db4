import { deepEqual, equal } from 'node:assert/strict';
import type { AnyActorRef } from 'xstate';
import {
  getEntitlementOverview,
  getProductCatalogue,
  listAllFeatures,
  listEntitlements,
} from '../../api/entitlements/entitlements';
import {
  listExecutions,
  searchExecutions,
  startExecution,
} from '../../api/entitlements/executions';
import * as lists from '../../machines/entitlements/lists.machine';
import {
  requestMachine,
  requestPollMachine,
  termsFormMachine,
} from '../../machines/entitlements/request.machine';
import type { TermValues } from '../../machines/entitlements/terms';
import { includes } from '../kit/assertions';
import { polling, request } from '../kit/causes';
import { formModel } from '../kit/charts/form';
import { pollModel } from '../kit/charts/poll';
import { resourceModel } from '../kit/charts/resource';
import { searchModel } from '../kit/charts/search';
import { defineModel } from '../kit/model';

const STATE_AFTER: Partial<Record<string, string>> = {
  'in progress': 'inProgress',
  sent: 'inProgress',
  finished: 'idle',
  cancelled: 'idle',
  'timed out': 'unconfirmed',
  failed: 'unconfirmed',
};

const ofCustomer = { sends: { org: 'CUSTOMER' }, reloadsOn: 'entitlements' } as const;

export const models = [
  defineModel(requestMachine, {
    invariants: {
      'it follows a request until that has finished'({ event, after }) {
        const expected = STATE_AFTER[event.label ?? ''];
        if (expected) equal(after.value, expected);
      },
      'a request is skipped while another may be in progress'({ after }) {
        const { values } = after.context;
        if (values) equal(after.can({ type: 'request.begun', values }), after.matches('idle'));
      },
      'entitlements are fetched again exactly when a followed request has finished'({
        event,
        did,
      }) {
        const hasFinished = event.type.endsWith('.poll') && event.label === 'finished';
        deepEqual(did.changes, hasFinished ? ['entitlements'] : []);
      },
    },
    effects: {
      openForm: ({ event, after }) =>
        includes(after.context, { values: event.values, finished: undefined }),
      keepOutcome: ({ after }) => includes(after.context.finished, { id: 2, status: 'SUCCESS' }),
      refetchEntitlements: ({ did }) => deepEqual(did.changes, ['entitlements']),
    },
    causes: {
      check: request(listExecutions),
      poll: polling(listExecutions),
      async form(stage, { label }) {
        const form = stage.snapshot.children.form as AnyActorRef;
        form.send({ type: label === 'sent' ? 'form.submitted' : 'form.cancelled' });
        if (label === 'sent') await stage.answer(startExecution, { id: 2 });
      },
    },
    wiring: {
      'it reads the requests of its own organisation'(step) {
        for (const { org } of step.sent(listExecutions)) equal(org, 'CUSTOMER');
      },
    },
  }),

  pollModel(requestPollMachine, { maxTries: 30, waitAfter: () => 1000, doneOn: ['finished'] }),

  formModel<TermValues>(termsFormMachine, {
    route: startExecution,
    bodyFor: ({ licences }) => ({
      operation: 'REGISTER',
      org_key: 'CUSTOMER',
      eval: true,
      end_date: null,
      licenses: licences ? 50 : null,
    }),
    problemsOf: ({ licences }) =>
      licences === 'many' ? { licences: { kind: 'outOfRange' } } : undefined,
  }),

  resourceModel(lists.entitlementListMachine, { route: listEntitlements, ...ofCustomer }),
  resourceModel(lists.overviewMachine, { route: getEntitlementOverview, ...ofCustomer }),
  resourceModel(lists.requestListMachine, { route: listExecutions, ...ofCustomer }),
  resourceModel(lists.productsMachine, { route: getProductCatalogue, reloadsOn: 'everything' }),
  resourceModel(lists.featuresMachine, { route: listAllFeatures, reloadsOn: 'everything' }),
  searchModel(lists.requestSearchMachine, {
    page: lists.requestsPage,
    reloadsOn: 'entitlements',
    rows: {
      route: searchExecutions,
      bodyFor: ({ query }) => ({
        query,
        criteria: {
          operation: ['REGISTER', 'ENTITLE', 'REENTITLE'],
          status: ['IN_PROGRESS', 'SUCCESS', 'FAILED'],
        },
      }),
    },
  }),
];
