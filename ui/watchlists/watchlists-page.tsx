import { Add20Regular, Eye24Regular } from '@fluentui/react-icons';
import { lazy, type ReactElement, type ReactNode } from 'react';
import { createWatchlist, type Watchlist } from '../../api/watchlists/watchlists';
import { hitsLink } from '../../machines/watchlists/hunt-links';
import { feedPage, FEEDS_PATH, watchlistPage } from '../../machines/watchlists/pages';
import {
  hitCountsMachine,
  newWatchlist,
  watchlistListMachine,
} from '../../machines/watchlists/watchlists.machine';
import { LinkButton } from '../kit/buttons';
import { DialogButton } from '../kit/dialog-button';
import { formatNumber } from '../kit/format';
import { TextLink } from '../kit/layout';
import { kitMessages } from '../kit/messages';
import { FailureNotice } from '../kit/notice';
import { RowsTable } from '../kit/simple-table';
import { EmptyState, Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { SigmaImport } from '../sigma/sigma-import';
import { pageMessages } from './page-messages';
import { NameCell, SectionPage, TableCard } from './section-page';
import { AlertsSwitch, EnabledSwitch } from './watchlist-switches';

const DetailsDialog = lazy(() => import('./details-dialog'));

const { labels, list: words } = pageMessages;

export default function WatchlistsPage(): ReactElement {
  const actions = (
    <>
      <SigmaImport />
      <DialogButton
        requires={createWatchlist.access}
        appearance="primary"
        icon={<Add20Regular />}
        dialog={(close) => <DetailsDialog details={newWatchlist()} close={close} />}
      >
        {words.create}
      </DialogButton>
    </>
  );
  return (
    <SectionPage section="watchlists" actions={actions}>
      <Loaded resource={useResource(watchlistListMachine, undefined)}>
        {({ results }) =>
          results.length > 0 ? (
            <WatchlistTable watchlists={results} />
          ) : (
            <EmptyState icon={<Eye24Regular />} title={words.emptyTitle} detail={words.emptyDetail}>
              <LinkButton to={FEEDS_PATH}>{words.browse}</LinkButton>
            </EmptyState>
          )
        }
      </Loaded>
    </SectionPage>
  );
}

function WatchlistTable({ watchlists }: { watchlists: Watchlist[] }): ReactElement {
  const { data, failure } = useResource(hitCountsMachine, undefined);
  const hits = new Map(data?.results.map((count) => [count.watchlist_id, count.hits]));
  const hitsCell = ({ id }: Watchlist): ReactNode => {
    const count = hits.get(id);
    return count ? (
      <TextLink href={hitsLink(id)}>{formatNumber(count)}</TextLink>
    ) : (
      (count ?? kitMessages.unknown)
    );
  };
  return (
    <>
      {failure && <FailureNotice failure={failure} />}
      <TableCard>
        <RowsTable
          rows={watchlists.toSorted((a, b) => a.name.localeCompare(b.name))}
          keyOf={({ id }) => id}
          columns={{
            [labels.name]: ({ id, name, description }) => (
              <NameCell name={name} path={watchlistPage(id).path} detail={description} />
            ),
            [labels.source]: ({ classifier }) =>
              classifier ? (
                <TextLink href={feedPage(classifier.value).path}>{labels.feed}</TextLink>
              ) : (
                words.ownReports
              ),
            [labels.reports]: ({ reports_count }) => formatNumber(reports_count),
            [labels.hits]: hitsCell,
            [labels.enabled]: (watchlist) => <EnabledSwitch watchlist={watchlist} isInTable />,
            [labels.alerts]: (watchlist) => <AlertsSwitch watchlist={watchlist} isInTable />,
          }}
        />
      </TableCard>
    </>
  );
}
