import { getQuerySchema, listRecommendations } from '../../api/live-query/reference';
import {
  compareRuns,
  facetDeviceSummaries,
  facetResults,
  searchDeviceSummaries,
  searchResults,
} from '../../api/live-query/results';
import { checkTargets, searchRuns } from '../../api/live-query/runs';
import { facetTemplates, getTemplate, searchTemplates } from '../../api/live-query/templates';
import type { SearchDefinition } from '../../machines/kit/search-definition';
import {
  resultSearchMachine,
  runSearchMachine,
  summarySearchMachine,
  templateSearchMachine,
} from '../../machines/live-query/lists.machine';
import {
  devicesPage,
  historyPage,
  resultsPage,
  scheduledPage,
} from '../../machines/live-query/pages';
import {
  differenceMachine,
  earlierRunsMachine,
  recommendationsMachine,
  schemaMachine,
  targetsMachine,
  templateMachine,
} from '../../machines/live-query/reference.machine';
import { includes } from '../kit/assertions';
import { resourceModel } from '../kit/charts/resource';
import { searchModel } from '../kit/charts/search';
import type { Model } from '../kit/model';

const sortedBy =
  (field: string) =>
  ({ query, fromRow, maxRows }: SearchDefinition): object => ({
    query,
    start: fromRow - 1,
    rows: maxRows,
    sort: [{ field, order: 'DESC' }],
  });
const counting =
  (rows: number) =>
  ({ query }: SearchDefinition): object => ({ query, terms: { rows } });
const answerFor = (terms: unknown): object => ({ terms });

function openingWith(rows: number, model: Model): Model {
  const invariants: Model['invariants'] = {
    ...model.invariants,
    [`it opens with ${rows} rows a page`]({ event, after }) {
      if (event.type === 'xstate.init') includes(after.context, { definition: { maxRows: rows } });
    },
  };
  return { ...model, invariants };
}

export const models = [
  openingWith(
    50,
    searchModel(runSearchMachine, {
      page: historyPage,
      reloadsOn: 'live-queries',
      rows: { route: searchRuns, bodyFor: sortedBy('create_time') },
    }),
  ),
  openingWith(
    50,
    searchModel(templateSearchMachine, {
      page: scheduledPage,
      reloadsOn: 'live-queries',
      rows: { route: searchTemplates, bodyFor: sortedBy('create_time') },
      facets: { route: facetTemplates, bodyFor: counting(200), answerFor },
    }),
  ),
  openingWith(
    50,
    searchModel(resultSearchMachine, {
      page: resultsPage('run-1'),
      reloadsOn: 'live-results',
      rows: { route: searchResults, bodyFor: sortedBy('time_received') },
      facets: { route: facetResults, bodyFor: counting(100), answerFor },
    }),
  ),
  openingWith(
    200,
    searchModel(summarySearchMachine, {
      page: devicesPage('run-1'),
      reloadsOn: 'live-results',
      rows: { route: searchDeviceSummaries, bodyFor: sortedBy('total_results') },
      facets: { route: facetDeviceSummaries, bodyFor: counting(100), answerFor },
    }),
  ),
  resourceModel(schemaMachine, { route: getQuerySchema, reloadsOn: 'everything' }),
  resourceModel(recommendationsMachine, { route: listRecommendations, reloadsOn: 'everything' }),
  resourceModel(templateMachine, {
    route: getTemplate,
    sends: { params: { template_id: 'template-1' } },
    reloadsOn: 'live-queries',
  }),
  resourceModel(targetsMachine, {
    route: checkTargets,
    sends: { body: { policy_id: [1] } },
    reloadsOn: 'devices',
  }),
  resourceModel(earlierRunsMachine, {
    route: searchRuns,
    sends: {
      body: { criteria: { sql: ['SELECT days FROM uptime'] }, exclusions: { id: ['run-1'] } },
    },
    reloadsOn: 'live-queries',
  }),
  resourceModel(differenceMachine, {
    route: compareRuns,
    sends: { body: { newer_run_id: 'run-2', older_run_id: 'run-1', count_only: false } },
    reloadsOn: 'live-results',
  }),
];
