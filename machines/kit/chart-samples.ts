// Samples for the kit's charts. An instance adds only its own data.
import { getJob, type Job } from '../../api/jobs/jobs';
import { notFound } from '../../api/kit/errors';
import type { Facet } from '../../api/kit/search';
import type { BulkActionMachine } from './bulk-action.machine';
import { termAtCaret } from './completion';
import { toFailure } from './failure';
import type { FormMachine } from './form.machine';
import { completedJob, failedJob, jobEndings, runningJob } from './job-samples';
import type { LookupMachine } from './lookup.machine';
import type { PollMachine } from './poll.machine';
import type { QueryBarMachine } from './query-bar.machine';
import type { ResourceMachine } from './resource.machine';
import { done, failed, samplesFor, SERVER_ERROR, UNAVAILABLE, type AnySamples } from './samples';
import type { AddressChanged, SearchPage } from './search-page';
import type { ListEvent, ResultPage, SearchMachine } from './search.machine';
import { hasSelection } from './selection';
import type { WatchMachine } from './watch.machine';

export function pollSamples<Answer>(answers: Record<string, Answer>): AnySamples {
  return samplesFor<PollMachine<unknown>>({
    starts: {
      started: {
        input: ({ services, callback }) => ({
          ask: (signal) => services.api.call(getJob, { params: { job_id: runningJob.id }, signal }),
          report: callback('report'),
        }),
      },
    },
    events: [
      ...Object.entries(answers).map(([label, answer]) => done('ask', answer, label)),
      failed('ask', UNAVAILABLE),
      failed('ask', SERVER_ERROR),
    ],
    key: ({ tries }) => tries,
  });
}

export const jobPollSamples = pollSamples<Job>({
  running: runningJob,
  completed: completedJob,
  'job failed': failedJob,
});

export function resourceSamples(params: unknown, data: unknown): AnySamples {
  return samplesFor<ResourceMachine<unknown, unknown>>({
    starts: { opened: { input: () => ({ params }) } },
    events: [done('load', data)],
  });
}

export function watchSamples(params: unknown, data: unknown): AnySamples {
  return samplesFor<WatchMachine<unknown, unknown>>({
    starts: { opened: { input: () => ({ params }) } },
    events: [done('load', data), failed('load', SERVER_ERROR), failed('load', notFound('It'))],
    key: (context) => context.data !== undefined,
  });
}

/** `answer` is a finished job's. */
export function lookupSamples(params: unknown, answer: object): AnySamples {
  const failure = toFailure(SERVER_ERROR);
  return samplesFor<LookupMachine<unknown, unknown>>({
    starts: { opened: { input: () => ({ params }) } },
    events: [
      { type: 'job.started', jobId: 'job-1' },
      { type: 'job.refused', failure },
      done('poll', { ending: 'done', answer: { ...answer, contacted: 1, completed: 1 } }, 'done'),
      done(
        'poll',
        { ending: 'timedOut', answer: { ...answer, contacted: 1, completed: 0 } },
        'timed out',
      ),
      done('poll', { ending: 'failed', failure }, 'failed'),
    ],
  });
}

interface FormValues<Values> {
  valid: Values;
  /** Changes that make the valid values invalid, and valid again. */
  breaking: Partial<Values>;
  mending: Partial<Values>;
}

export function formSamples<Values extends object>(values: FormValues<Values>): AnySamples {
  return samplesFor<FormMachine<object, number>>({
    starts: { opened: { input: () => ({ values: values.valid }) } },
    events: [
      { type: 'values.changed', label: 'invalid', values: values.breaking },
      { type: 'values.changed', label: 'valid', values: values.mending },
      done('submit', runningJob.id),
    ],
    key: (context) => [
      Object.entries(values.breaking).every(
        ([name, value]) => Reflect.get(context.values, name) === value,
      ),
      Object.keys(context.problems).length > 0,
      context.failure !== undefined,
    ],
  });
}

export function bulkActionSamples(values: object): AnySamples {
  return samplesFor<BulkActionMachine<object>>({
    starts: {
      ready: { input: () => ({ describe: ({ ending }) => ({ message: ending, isError: false }) }) },
    },
    events: [
      { type: 'action.requested', values },
      done('form', { values, result: runningJob.id }, 'submitted'),
      done('form', { values }, 'cancelled'),
      { type: 'job.progressed', job: runningJob },
      ...Object.entries(jobEndings).map(([label, outcome]) => done('poll', outcome, label)),
    ],
  });
}

export function queryBarSamples(field: string): AnySamples {
  const typed = field.slice(0, 4);
  const suggestion = { term: field, weight: 1, required_skus_all: [], required_skus_some: [] };
  return samplesFor<QueryBarMachine>({
    starts: { empty: { input: ({ callback }) => ({ query: '', submit: callback('submit') }) } },
    events: [
      { type: 'draft.changed', label: 'a term', draft: { text: `x AND ${typed}`, caret: 10 } },
      { type: 'draft.changed', label: 'an operator', draft: { text: 'x AND', caret: 5 } },
      { type: 'query.replaced', query: 'y ' },
      { type: 'highlight.moved', label: 'down', step: 1 },
      { type: 'highlight.moved', label: 'up', step: -1 },
      { type: 'suggestion.accepted', suggestion: field },
      done('suggest', { suggestions: [suggestion] }, 'some'),
      done('suggest', { suggestions: [] }, 'none'),
    ],
    key: ({ draft }) => termAtCaret(draft),
  });
}

export const sampleFacets: Facet[] = [
  { field: 'device_name', values: [{ id: 'fin-001', name: 'fin-001', total: 120 }] },
];

/** The events that every list accepts. The key that goes with them is `query` and `fromRow`. */
export function listEvents({
  defaults,
}: SearchPage): ((ListEvent | AddressChanged) & { label?: string })[] {
  return [
    { type: 'search.refined', refinement: { kind: 'query', query: 'device_name:fin*' } },
    { type: 'page.changed', paging: { fromRow: 101, maxRows: 50 } },
    { type: 'row.opened', id: 'row-1' },
    { type: 'address.changed', view: { definition: defaults, openId: 'row-2' } },
  ];
}

/** The rows themselves play no part in a search's paths. */
export function emptyPageOf(total: number): ResultPage & { results: never[] } {
  return { results: [], num_found: total, num_available: total };
}

export function searchSamples<Page extends ResultPage>(
  page: SearchPage,
  pageOf: (total: number) => Page,
  { hasFacets = true } = {},
): AnySamples {
  return samplesFor<SearchMachine<ResultPage>>({
    starts: { opened: { address: page.path } },
    events: [
      ...listEvents(page),
      { type: 'selection.changed', change: { kind: 'set', ids: ['row-1'], isSelected: true } },
      done('loadRows', pageOf(120), '120 rows'),
      done('loadRows', pageOf(40), '40 rows'),
      ...(hasFacets ? [done('loadFacets', sampleFacets)] : []),
    ],
    key: ({ definition, selection, knownTotal, facets }) => [
      definition.query,
      definition.fromRow,
      hasSelection(selection),
      knownTotal === 40,
      facets !== undefined,
    ],
    // One thing at a time: the regions do not affect each other.
    allows({ value, context: { definition, selection, knownTotal } }, { type }) {
      const isFirstSearch = definition.query === '' && definition.fromRow === 1;
      const isPlain = isFirstSearch && !hasSelection(selection) && knownTotal !== 40;
      const isSettled = value.rows === 'ready' && (!hasFacets || value.facets === 'ready');
      if (value.refresh === 'paused') return type === 'refresh.resumed';
      if (type === 'refresh.paused') return isSettled && isPlain;
      if (type === 'selection.changed' || type === 'page.changed') return isSettled && isPlain;
      if (type === 'row.opened' || type.startsWith('xstate.error')) return isPlain;
      return type.includes('.actor.') || isSettled || isPlain;
    },
  });
}
