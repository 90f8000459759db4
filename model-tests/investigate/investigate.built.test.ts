import {
  getProcessFacets,
  getProcessResults,
  startProcessFacets,
  startProcessSearch,
  validateProcessQuery,
} from '../../api/investigate/processes';
import { linkTo } from '../../machines/kit/search-page';
import { expect, sharedBrowser } from '../kit/browser/browser';
import { sharedServer } from '../kit/browser/built-server';
import { release } from '../kit/browser/held-requests';
import { framesOf } from '../kit/browser/live-watch';
import { testInBrowser } from '../kit/browser/replay-in-browser';
import { button, clicking, runQuery } from '../kit/browser/steps';
import { models } from './investigate.model';

const server = sharedServer();
const openPage = sharedBrowser(server);

const UNFINISHED = { patch: { contacted: 2, completed: 1 } };
const FAILURE = { failWith: 500 };
const VALIDATIONS = {
  valid: {},
  invalid: { send: { query: 'devise_name:x' } },
  forbidden: {
    patch: { valid: false, invalid_reason: 'NO_PERMISSION', invalid_message: 'Not yours.' },
  },
  failed: FAILURE,
};

/** Answers a poll once. Then it has either ended, or is waiting and has its wait cut short. */
async function answerPoll(page, route, pollId, how) {
  const seen = (await framesOf(page)).length;
  await release(page, route, how);
  // Every frame counts: on a busy machine the wait can be over before the latest is read.
  const statesSince = async () =>
    (await framesOf(page))
      .slice(seen)
      .map(({ actors }) => actors.find(({ name }) => name === pollId)?.value ?? 'ended');
  await expect
    .poll(async () => (await statesSince()).some((state) => state !== 'asking'), {
      intervals: [20],
    })
    .toBe(true);
  await page.clock.fastForward(10_000);
  return (await statesSince()).at(-1) === 'ended';
}

function ending(route, pollId) {
  return async (page, { label }) => {
    if (label === 'done, few rows') return release(page, route, { patch: { num_available: 40 } });
    const how = { done: {}, 'timed out': UNFINISHED, failed: FAILURE }[label];
    while (!(await answerPoll(page, route, pollId, how)));
  };
}

await testInBrowser({
  model: models[0],
  newPage: () => openPage('analyst', { viewport: { width: 1800, height: 900 } }),
  holds: [
    validateProcessQuery,
    startProcessSearch,
    getProcessResults,
    startProcessFacets,
    getProcessFacets,
  ],
  open: (page) => page.goto('/investigate'),
  steps: {
    validate: (page, { label = 'failed' }) =>
      release(page, validateProcessQuery, VALIDATIONS[label]),
    'searchJob.started': (page) => release(page, startProcessSearch),
    'searchJob.refused': (page) => release(page, startProcessSearch, FAILURE),
    async 'searchJob.answered'(page, { retries }) {
      for (let retry = 0; retry <= retries; retry++)
        await answerPoll(page, getProcessResults, 'searchPoll', UNFINISHED);
    },
    searchPoll: ending(getProcessResults, 'searchPoll'),
    'searchJob.resumed': clicking('Keep waiting'),
    'facetJob.started': (page) => release(page, startProcessFacets),
    'facetJob.refused': (page) => release(page, startProcessFacets, FAILURE),
    'facetJob.answered': (page) => answerPoll(page, getProcessFacets, 'facetPoll', UNFINISHED),
    facetPoll: ending(getProcessFacets, 'facetPoll'),
    'facetJob.resumed': clicking('Keep counting'),
    'search.refined': (page, { refinement }) => runQuery(page, refinement.query),
    'search.cancelled': clicking('Stop search'),
    'refresh.requested': clicking('Refresh'),
    'page.changed': clicking('Next page'),
    'row.opened': (page) => page.locator('tbody td').first().click(),
    'address.changed': (page, { view }) =>
      page.evaluate(
        (link) => history.pushState(null, '', link),
        `${linkTo('/investigate', view.definition)}&from=link`,
      ),
    // Signing in again tells every list to reload.
    async 'records.changed'(page) {
      await page.getByRole('combobox', { name: 'Search processes' }).selectText();
      await page.context().clearCookies();
      // Typing makes a request. The bell's may be refused first, and then the field is hidden.
      await page.keyboard.insertText('proc');
      await button(page, /^Analyst/).click();
    },
  },
  shows: {
    validating: (page) => button(page, 'Stop search'),
    'searching.rows.polling.runningLong': (page) => page.getByText('This search is running long'),
    'searching.rows.complete': (page) => page.locator('tbody tr'),
    'searching.rows.timedOut': (page) => page.getByText('The search has not finished yet'),
    'searching.rows.failed': (page) => page.getByText('Something went wrong'),
    'searching.facets.complete': (page) => page.getByRole('group', { name: 'Device' }),
    invalid: (page) =>
      page.getByText(/Did you mean device_name|do not have permission to run this query/),
    unchecked: (page) => page.getByText('Something went wrong'),
    cancelled: (page) => page.getByText('The search was stopped'),
  },
  isPossible({ type, label }, state) {
    // The other refinements take the same transition, and the journeys make them.
    if (type === 'search.refined') return label === 'query';
    if (type === 'facetJob.resumed') return !state.context.failure;
    return type !== 'row.opened' || state.context.page !== undefined;
  },
});
