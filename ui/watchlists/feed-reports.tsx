import { DocumentSearch24Regular } from '@fluentui/react-icons';
import { lazy, Suspense, type ReactElement } from 'react';
import { setIgnores } from '../../api/watchlists/tuning';
import type { SearchPage } from '../../machines/kit/search-page';
import {
  feedReportExport,
  feedReportsMachine,
} from '../../machines/watchlists/report-search.machine';
import { feedListMachine } from '../../machines/watchlists/watchlists.machine';
import { useCan } from '../kit/access';
import { ExportButton } from '../kit/export-button';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { BulkBar } from '../kit/selection';
import { EmptyState } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { useSearch } from '../kit/use-search';
import { pageMessages } from './page-messages';
import { IgnoreButtons, tickedReports } from './report-actions';
import { feedReportTable, reportFieldWords } from './report-table';

const ReportPanel = lazy(() => import('./report-panel'));

/** The reports of every feed, or of the one that the page is about. */
export function FeedReports({ searchPage }: { searchPage: SearchPage }): ReactElement {
  const search = useSearch(feedReportsMachine, searchPage);
  const { actor, definition, page, openId } = search;
  const feeds = useResource(feedListMachine, undefined).data?.results;
  const canIgnore = useCan(setIgnores.access);
  const facets = searchPage.scope
    ? search.facets?.filter(({ field }) => field === 'severity' || field === 'tags')
    : search.facets;
  return (
    <SearchLayout
      {...search}
      facets={facets}
      queryBar={pageMessages.watchlist.query}
      fieldWords={reportFieldWords(feeds)}
    >
      <Results
        {...search}
        spec={feedReportTable}
        describeTotal={pageMessages.watchlist.total}
        selection={canIgnore ? { actor, nameOf: ({ title }) => title } : undefined}
        tools={
          <ExportButton {...feedReportExport({ searchPage, definition }, page?.num_found ?? 0)} />
        }
        overlay={
          <BulkBar actor={actor} total={page?.num_available ?? 0}>
            <IgnoreButtons chosen={() => tickedReports(actor)} />
          </BulkBar>
        }
        empty={
          <EmptyState icon={<DocumentSearch24Regular />} title={pageMessages.feeds.emptyTitle} />
        }
      />
      <Suspense>{openId && <ReportPanel search={search} reportId={openId} />}</Suspense>
    </SearchLayout>
  );
}
