import { Add20Regular, DocumentSearch24Regular } from '@fluentui/react-icons';
import { lazy, Suspense, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { createReport } from '../../api/watchlists/reports';
import { deleteWatchlist, updateWatchlist, type Watchlist } from '../../api/watchlists/watchlists';
import { alertsWith } from '../../machines/alerts/alerts-page';
import { feedPage, watchlistPage, WATCHLISTS_PATH } from '../../machines/watchlists/pages';
import {
  namedReports,
  watchlistReportsMachine,
} from '../../machines/watchlists/report-search.machine';
import { newReport } from '../../machines/watchlists/reports.machine';
import {
  deletingWatchlist,
  watchlistDetailsMachine,
} from '../../machines/watchlists/watchlists.machine';
import { useCan } from '../kit/access';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { Paragraph, Row, Spacer, TextLink } from '../kit/layout';
import { Page } from '../kit/page';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { BulkBar } from '../kit/selection';
import { EmptyState, Loaded } from '../kit/states';
import { useServices } from '../kit/use-flow';
import { useResource } from '../kit/use-resource';
import { useSearch } from '../kit/use-search';
import { DownloadButton } from './download-button';
import {
  EvaluateButton,
  EvaluationStatus,
  useEvaluation,
  type EvaluationActor,
} from './evaluation';
import { pageMessages } from './page-messages';
import {
  IgnoreButtons,
  RemoveReportsButton,
  tickedReports,
  type ChosenReports,
} from './report-actions';
import { reportFieldWords, watchlistReportTable } from './report-table';
import { MissingPage } from './section-page';
import { AlertsSwitch, ClassificationSwitch, EnabledSwitch } from './watchlist-switches';

const DetailsDialog = lazy(() => import('./details-dialog'));
const ReportDialog = lazy(() => import('./report-dialog'));
const ReportPanel = lazy(() => import('./report-panel'));

const { watchlist: words } = pageMessages;

interface WatchlistProps {
  watchlist: Watchlist;
  evaluation: EvaluationActor;
}

export default function WatchlistPage(): ReactElement {
  const { id = '' } = useParams();
  return <OneWatchlist key={id} id={id} />;
}

function OneWatchlist({ id }: { id: string }): ReactElement {
  const resource = useResource(watchlistDetailsMachine, { watchlist_id: id });
  const evaluation = useEvaluation();
  const { data, failure } = resource;
  if (failure?.status === 404) return <MissingPage kind="watchlist" />;
  return (
    <Page
      title={data?.name ?? words.one}
      parent={{ title: pageMessages.title, path: WATCHLISTS_PATH }}
      actions={data && <WatchlistActions watchlist={data} evaluation={evaluation} />}
    >
      <Loaded resource={resource}>
        {(watchlist) => (
          <>
            {watchlist.description && <Paragraph>{watchlist.description}</Paragraph>}
            <Row $wrap $gap={16}>
              <EnabledSwitch key={watchlist.name} watchlist={watchlist} />
              <AlertsSwitch watchlist={watchlist} />
              <ClassificationSwitch watchlist={watchlist} />
              <Spacer />
              <TextLink href={alertsWith({ watchlists_id: [id] })}>{words.viewAlerts}</TextLink>
              {watchlist.classifier && (
                <TextLink href={feedPage(watchlist.classifier.value).path}>
                  {words.viewFeed}
                </TextLink>
              )}
            </Row>
            <WatchlistReports watchlist={watchlist} evaluation={evaluation} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function WatchlistActions({ watchlist, evaluation }: WatchlistProps): ReactElement {
  const { id, name, description, classifier } = watchlist;
  const { location } = useServices();
  return (
    <>
      <DialogButton
        requires={updateWatchlist.access}
        dialog={(close) => <DetailsDialog details={{ id, name, description }} close={close} />}
      >
        {words.edit}
      </DialogButton>
      <DownloadButton watchlist={watchlist} />
      <ConfirmButton
        requires={deleteWatchlist.access}
        question={() => ({
          title: words.deleteTitle(name),
          confirmLabel: words.deleteConfirm,
          change: deletingWatchlist(id),
          success: words.deleted,
          confirmed: () => location.replace(WATCHLISTS_PATH),
          children: words.deleteDetail(watchlist.reports_count),
        })}
      >
        {words.delete}
      </ConfirmButton>
      <EvaluateButton evaluation={evaluation} watchlist={watchlist} />
      {!classifier && (
        <DialogButton
          requires={createReport.access}
          appearance="primary"
          icon={<Add20Regular />}
          dialog={(close) => <ReportDialog report={newReport(id)} close={close} />}
        >
          {pageMessages.report.add}
        </DialogButton>
      )}
    </>
  );
}

function WatchlistReports({ watchlist, evaluation }: WatchlistProps): ReactElement {
  const search = useSearch(watchlistReportsMachine, watchlistPage(watchlist.id));
  const { actor, page, openId, send } = search;
  const canChange = useCan(updateWatchlist.access);

  const actionsOn = (chosen: () => ChosenReports): ReactElement => (
    <>
      {!watchlist.classifier && (
        <RemoveReportsButton
          watchlistId={watchlist.id}
          chosen={chosen}
          removed={() => send({ type: 'row.opened', id: undefined })}
        />
      )}
      <EvaluateButton evaluation={evaluation} watchlist={watchlist} chosen={chosen} />
    </>
  );

  return (
    <SearchLayout
      {...search}
      queryBar={words.query}
      fieldWords={reportFieldWords()}
      notices={<EvaluationStatus evaluation={evaluation} />}
    >
      <Results
        {...search}
        spec={watchlistReportTable(watchlist.id)}
        describeTotal={words.total}
        selection={canChange ? { actor, nameOf: ({ title }) => title } : undefined}
        overlay={
          <BulkBar actor={actor} total={page?.num_found ?? 0}>
            <IgnoreButtons chosen={() => tickedReports(actor)} />
            {actionsOn(() => tickedReports(actor))}
          </BulkBar>
        }
        empty={
          <EmptyState
            icon={<DocumentSearch24Regular />}
            title={words.emptyTitle}
            detail={words.emptyDetail}
          />
        }
      />
      <Suspense>
        {openId && (
          <ReportPanel search={search} reportId={openId}>
            <DownloadButton watchlist={watchlist} reportId={openId} />
            {actionsOn(() => ({ count: 1, findIds: namedReports([openId]) }))}
          </ReportPanel>
        )}
      </Suspense>
    </SearchLayout>
  );
}
