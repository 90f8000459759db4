import type { Facet } from '../../api/kit/search';
import {
  facetWatchlistReports,
  searchFeedReports,
  searchWatchlistReports,
} from '../../api/watchlists/report-search';
import { createReport, getReport, replaceIndicators } from '../../api/watchlists/reports';
import {
  getCustomSeverity,
  getIndicatorIgnored,
  listReportIgnores,
} from '../../api/watchlists/tuning';
import type { ResultPage } from '../../machines/kit/search.machine';
import { feedReportsPage, watchlistPage } from '../../machines/watchlists/pages';
import {
  feedReportsMachine,
  watchlistReportsMachine,
} from '../../machines/watchlists/report-search.machine';
import {
  indicatorFormMachine,
  mutedMachine,
  reportDetailsMachine,
  reportFormMachine,
  reportIgnoresMachine,
  reportSeverityMachine,
  type IndicatorEdit,
  type ReportValues,
} from '../../machines/watchlists/reports.machine';
import { includes } from '../kit/assertions';
import { formModel } from '../kit/charts/form';
import { resourceModel } from '../kit/charts/resource';
import { searchModel } from '../kit/charts/search';
import type { Cause, Model } from '../kit/model';
import type { Stage } from '../kit/stage';
import type { HeldCall } from '../../machines/kit/sandbox';

const reloadsOn = 'watchlists';
const params = { report_id: 'report-1' };

/** Feed search gives rows and facets by one route, so its two requests are told apart by their bodies. */
function feedRequests(stage: Stage, region: 'rows' | 'facets'): HeldCall[] {
  const isForFacets = ({ request }: HeldCall): boolean => 'facet.field' in (request.body as object);
  return stage
    .pending(searchFeedReports)
    .filter((call) => isForFacets(call) === (region === 'facets'));
}

function answering<Output>(region: 'rows' | 'facets', toAnswer: (output: Output) => object): Cause {
  return (stage, event) => {
    for (const call of feedRequests(stage, region)) {
      if ('error' in event) call.reject(event.error);
      else call.resolve(toAnswer(event.output as Output));
    }
  };
}

function feedSearchModel(): Model {
  const byOneRoute = { route: searchFeedReports, bodyFor: () => ({}) };
  const model = searchModel(feedReportsMachine, {
    page: feedReportsPage,
    reloadsOn,
    rows: byOneRoute,
    facets: byOneRoute,
  });
  return {
    ...model,
    causes: {
      ...model.causes,
      loadRows: answering('rows', ({ num_found }: ResultPage) => ({
        hits: { total: num_found, hits: [] },
      })),
      loadFacets: answering('facets', (facets: Facet[]) => ({
        facets: Object.fromEntries(facets.map(({ field, values }) => [field, values])),
      })),
    },
    wiring: {
      'it asks for 50 rows counted from 0, and for the five facets, of the current search alone'(
        { after },
        stage,
      ) {
        const { query, fromRow } = (
          after.context as { definition: { query: string; fromRow: number } }
        ).definition;
        const bodies = {
          rows: { query, start: fromRow - 1, rows: 50 },
          facets: { query, 'facet.field': 'severity,tags,feed_id,feed_category,source_label' },
        };
        for (const region of ['rows', 'facets'] as const) {
          const sent = feedRequests(stage, region).map(({ request }) => request.body);
          includes(sent, after.matches({ [region]: 'loading' }) ? [bodies[region]] : []);
        }
      },
    },
  };
}

export const models = [
  feedSearchModel(),
  searchModel(watchlistReportsMachine, {
    page: watchlistPage('watchlist-1'),
    reloadsOn,
    rows: {
      route: searchWatchlistReports,
      bodyFor: ({ query, fromRow }) => ({ query, start: fromRow, rows: 50 }),
    },
    facets: { route: facetWatchlistReports, bodyFor: ({ query }) => ({ query }) },
  }),
  resourceModel(reportDetailsMachine, {
    route: getReport,
    sends: { params, query: { iocs_start: 0, iocs_rows: 1000 } },
    reloadsOn,
  }),
  resourceModel(reportIgnoresMachine, { route: listReportIgnores, sends: { params }, reloadsOn }),
  resourceModel(mutedMachine, {
    route: getIndicatorIgnored,
    sends: { params: { ...params, ioc_id: 'ioc-1' } },
    reloadsOn,
  }),
  formModel<IndicatorEdit>(indicatorFormMachine, {
    route: replaceIndicators,
    changes: ['watchlists'],
    bodyFor: ({ text }) => ({
      iocs: [
        { id: 'ioc-1', values: text.split('\n') },
        { id: 'ioc-2', values: ['a.example'] },
      ],
    }),
    problemsOf: ({ text }) => (text === ' ' ? { text: { kind: 'required' } } : undefined),
  }),
  resourceModel(reportSeverityMachine, { route: getCustomSeverity, sends: { params }, reloadsOn }),
  formModel<ReportValues>(reportFormMachine, {
    route: createReport,
    changes: ['watchlists'],
    bodyFor: ({ title }) => ({
      title,
      watchlist_id: 'watchlist-1',
      tags: ['TA0011', 'phishing'],
      iocs_v2: [
        { match_type: 'equality', field: 'netconn_domain', values: ['a.example', 'b.example'] },
      ],
    }),
    problemsOf: ({ title }) => (title === ' ' ? { title: { kind: 'required' } } : undefined),
  }),
];
