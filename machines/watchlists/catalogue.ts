import type { Indicator } from '../../api/watchlists/reports';
import {
  bulkActionSamples,
  formSamples,
  jobPollSamples,
  pollSamples,
  resourceSamples,
  searchSamples,
} from '../kit/chart-samples';
import { entriesFrom, type CatalogueEntry } from '../kit/samples';
import {
  evaluationFormMachine,
  evaluationMachine,
  type EvaluationValues,
} from './evaluation.machine';
import { feedReportsPage, watchlistPage } from './pages';
import { hitsPollMachine, reportHitsMachine } from './report-hits.machine';
import {
  feedReportsMachine,
  watchlistReportsMachine,
  type ReportPage,
} from './report-search.machine';
import {
  indicatorFormMachine,
  indicatorValues,
  mutedMachine,
  newReport,
  reportDetailsMachine,
  reportFormMachine,
  reportIgnoresMachine,
  reportSeverityMachine,
  type IndicatorEdit,
  type ReportValues,
} from './reports.machine';
import { hitAnswers, hitsSamples, switchSamples } from './samples';
import {
  evaluationPollMachine,
  saveWatchlistMachine,
  watchlistFor,
  watchlistFormMachine,
} from './save-watchlist.machine';
import { watchlistSwitchMachine } from './watchlist-switch.machine';
import {
  coverageMachine,
  feedDetailsMachine,
  feedListMachine,
  feedPreviewMachine,
  hitCountsMachine,
  previewIgnoresMachine,
  watchlistDetailsFormMachine,
  watchlistDetailsMachine,
  watchlistListMachine,
  type WatchlistDetails,
} from './watchlists.machine';

const saved = { ...watchlistFor('process_name:timeout.exe'), name: 'Timeouts' };
const naming = { breaking: { name: ' ' }, mending: { name: 'Delays' } };
const evaluation: EvaluationValues = { watchlistId: 'watchlist-1', count: 3 };
const ofReport = { report_id: 'report-1' };
const none = { results: [] };

const report: ReportValues = {
  ...newReport('watchlist-1'),
  title: 'Known servers',
  tags: 'TA0011, phishing',
  indicators: [{ match_type: 'equality', field: 'netconn_domain', text: 'a.example\nb.example' }],
};

const stored: Indicator = {
  id: 'ioc-1',
  match_type: 'equality',
  field: 'netconn_domain',
  values: ['a.example'],
  link: null,
};
const indicatorEdit: IndicatorEdit = {
  ...indicatorValues(stored),
  report: { id: 'report-1', iocs_v2: [stored, { ...stored, id: 'ioc-2' }] },
};

function pageOf(total: number): ReportPage<never> {
  return { results: [], num_found: total, num_available: total };
}

export const watchlistsCatalogue: CatalogueEntry[] = [
  ...entriesFrom('watchlists/watchlist-switch.machine.ts', [
    [watchlistSwitchMachine, switchSamples],
  ]),
  ...entriesFrom('watchlists/report-hits.machine.ts', [
    [reportHitsMachine, hitsSamples],
    [hitsPollMachine, pollSamples(hitAnswers)],
  ]),
  ...entriesFrom('watchlists/watchlists.machine.ts', [
    [watchlistListMachine, resourceSamples(undefined, none)],
    [hitCountsMachine, resourceSamples(undefined, none)],
    [watchlistDetailsMachine, resourceSamples({ watchlist_id: 'watchlist-1' }, { name: 'Delays' })],
    [feedListMachine, resourceSamples(undefined, none)],
    [feedDetailsMachine, resourceSamples({ feed_id: 'feed-1' }, { name: 'Footholds' })],
    [feedPreviewMachine, resourceSamples('feed-1', none)],
    [previewIgnoresMachine, resourceSamples(['feed-1-report-1'], none)],
    [coverageMachine, resourceSamples(undefined, none)],
    [
      watchlistDetailsFormMachine,
      formSamples<WatchlistDetails>({
        valid: { feedId: 'feed-1', name: 'Footholds', description: '' },
        ...naming,
      }),
    ],
  ]),
  ...entriesFrom('watchlists/report-search.machine.ts', [
    [watchlistReportsMachine, searchSamples(watchlistPage('watchlist-1'), pageOf)],
    [feedReportsMachine, searchSamples(feedReportsPage, pageOf)],
  ]),
  ...entriesFrom('watchlists/reports.machine.ts', [
    [reportDetailsMachine, resourceSamples(ofReport, { title: report.title })],
    [reportIgnoresMachine, resourceSamples(ofReport, none)],
    [mutedMachine, resourceSamples({ ...ofReport, ioc_id: 'ioc-1' }, { ignored: true })],
    [
      indicatorFormMachine,
      formSamples({
        valid: indicatorEdit,
        breaking: { text: ' ' },
        mending: { text: 'b.example\nc.example' },
      }),
    ],
    [reportSeverityMachine, resourceSamples(ofReport, { ...ofReport, severity: 4 })],
    [
      reportFormMachine,
      formSamples({ valid: report, breaking: { title: ' ' }, mending: { title: 'Servers' } }),
    ],
  ]),
  ...entriesFrom('watchlists/evaluation.machine.ts', [
    [evaluationMachine, bulkActionSamples(evaluation)],
    [
      evaluationFormMachine,
      formSamples({ valid: evaluation, breaking: { count: 0 }, mending: { count: 1 } }),
    ],
  ]),
  ...entriesFrom('watchlists/save-watchlist.machine.ts', [
    [saveWatchlistMachine, bulkActionSamples(saved)],
    [watchlistFormMachine, formSamples({ valid: saved, ...naming })],
    [evaluationPollMachine, jobPollSamples],
  ]),
];
