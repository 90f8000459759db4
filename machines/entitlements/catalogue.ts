import {
  emptyPageOf,
  formSamples,
  pollSamples,
  resourceSamples,
  searchSamples,
} from '../kit/chart-samples';
import { toFailure } from '../kit/failure';
import { done, entriesFrom, samplesFor, SERVER_ERROR, type CatalogueEntry } from '../kit/samples';
import {
  entitlementListMachine,
  featuresMachine,
  overviewMachine,
  productsMachine,
  requestListMachine,
  requestSearchMachine,
  requestsPage,
} from './lists.machine';
import { requestMachine, requestPollMachine, termsFormMachine } from './request.machine';
import { newTerms, type TermValues } from './terms';

const org = 'CUSTOMER';
const values = newTerms(org, { isRegistered: false, isTrial: true });
const running = {
  results: [
    { id: 2, status: 'IN_PROGRESS' },
    { id: 1, status: 'FAILED' },
  ],
};
const finished = {
  results: [
    { id: 2, status: 'SUCCESS' },
    { id: 1, status: 'FAILED' },
  ],
};

const requestSamples = samplesFor<typeof requestMachine>({
  starts: { opened: { input: () => ({ orgKey: org }) } },
  events: [
    { type: 'request.begun', values },
    done('check', running, 'in progress'),
    done('check', finished, 'finished'),
    done('form', { values, result: running.results[0] }, 'sent'),
    done('form', { values }, 'cancelled'),
    done('poll', { ending: 'done', answer: finished }, 'finished'),
    done('poll', { ending: 'timedOut', answer: running }, 'timed out'),
    done('poll', { ending: 'failed', failure: toFailure(SERVER_ERROR) }, 'failed'),
  ],
  key: (context) => context.finished !== undefined,
});

export const entitlementsCatalogue: CatalogueEntry[] = [
  ...entriesFrom('entitlements/request.machine.ts', [
    [requestMachine, requestSamples],
    [requestPollMachine, pollSamples({ running, finished })],
    [
      termsFormMachine,
      formSamples<TermValues>({
        valid: values,
        breaking: { licences: 'many' },
        mending: { licences: '50' },
      }),
    ],
  ]),
  ...entriesFrom('entitlements/lists.machine.ts', [
    [entitlementListMachine, resourceSamples({ org }, { results: [] })],
    [overviewMachine, resourceSamples({ org }, { registered: true })],
    [requestListMachine, resourceSamples({ org }, finished)],
    [productsMachine, resourceSamples(undefined, { results: [] })],
    [featuresMachine, resourceSamples(undefined, { features: [] })],
    [requestSearchMachine, searchSamples(requestsPage, emptyPageOf, { hasFacets: false })],
  ]),
];
