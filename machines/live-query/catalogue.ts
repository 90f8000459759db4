import { notFound } from '../../api/kit/errors';
import { emptyPageOf, formSamples, resourceSamples, searchSamples } from '../kit/chart-samples';
import {
  done,
  entriesFrom,
  failed,
  samplesFor,
  SERVER_ERROR,
  type CatalogueEntry,
} from '../kit/samples';
import { createQueryMachine, queryFormMachine } from './create-query.machine';
import {
  resultSearchMachine,
  runSearchMachine,
  SAMPLE_RUN_ID,
  summarySearchMachine,
  templateSearchMachine,
} from './lists.machine';
import { devicesPage, historyPage, resultsPage, scheduledPage } from './pages';
import { BLANK_QUERY, type QueryValues } from './query-values';
import {
  differenceMachine,
  earlierRunsMachine,
  recommendationsMachine,
  schemaMachine,
  targetsMachine,
  templateMachine,
} from './reference.machine';
import { runMachine } from './run.machine';

const typed: QueryValues = { ...BLANK_QUERY, name: 'Uptime', sql: 'SELECT days FROM uptime' };
const rerun: QueryValues = { ...typed, builder: 'rerun' };

const runSamples = samplesFor<typeof runMachine>({
  starts: { opened: { input: () => ({ runId: SAMPLE_RUN_ID }) } },
  events: [
    done('load', { status: 'ACTIVE', not_started_count: 9, offline_count: 2 }, 'answering'),
    done('load', { status: 'ACTIVE', not_started_count: 2, offline_count: 2 }, 'only offline left'),
    done('load', { status: 'COMPLETE', not_started_count: 0, offline_count: 0 }, 'complete'),
    failed('load', notFound('The run')),
    failed('load', SERVER_ERROR),
  ],
  key: ({ run }) => run?.not_started_count,
});

const createSamples = samplesFor<typeof createQueryMachine>({
  starts: { closed: {} },
  events: [
    { type: 'panel.opened', label: 'with SQL', values: typed },
    { type: 'panel.opened', label: 'to run again', values: rerun },
    { type: 'panel.opened', label: 'as it was left' },
    done('form', { values: typed }, 'cancelled'),
    done('form', { values: typed, result: SAMPLE_RUN_ID }, 'own SQL'),
    done('form', { values: rerun, result: SAMPLE_RUN_ID }, 'run again'),
  ],
  key: ({ values }) => [values.builder, values.name],
  allows({ context: { values } }, { type, label }) {
    if (!type.includes('.actor.')) return true;
    return values.name !== '' && (label === 'run again') === (values.builder === 'rerun');
  },
});

export const liveQueryCatalogue: CatalogueEntry[] = [
  ...entriesFrom('live-query/run.machine.ts', [[runMachine, runSamples]]),
  ...entriesFrom('live-query/create-query.machine.ts', [
    [createQueryMachine, createSamples],
    [
      queryFormMachine,
      formSamples<QueryValues>({
        valid: typed,
        breaking: { sql: ' ' },
        mending: { sql: 'SELECT 1' },
      }),
    ],
  ]),
  ...entriesFrom('live-query/lists.machine.ts', [
    [runSearchMachine, searchSamples(historyPage, emptyPageOf, { hasFacets: false })],
    [templateSearchMachine, searchSamples(scheduledPage, emptyPageOf)],
    [resultSearchMachine, searchSamples(resultsPage(SAMPLE_RUN_ID), emptyPageOf)],
    [summarySearchMachine, searchSamples(devicesPage(SAMPLE_RUN_ID), emptyPageOf)],
  ]),
  ...entriesFrom('live-query/reference.machine.ts', [
    [schemaMachine, resourceSamples(undefined, [])],
    [recommendationsMachine, resourceSamples(undefined, { results: [] })],
    [templateMachine, resourceSamples('template-1', { next_run_time: null })],
    [targetsMachine, resourceSamples({ policy_id: [1] }, { valid: { count: 3 } })],
    [
      earlierRunsMachine,
      resourceSamples(
        { id: SAMPLE_RUN_ID, sql: typed.sql, create_time: '2030-01-15T12:00:00.000Z' },
        emptyPageOf(0),
      ),
    ],
    [
      differenceMachine,
      resourceSamples({ newer_run_id: 'run-2', older_run_id: SAMPLE_RUN_ID }, { results: [] }),
    ],
  ]),
];
