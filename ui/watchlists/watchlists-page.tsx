import { Add20Regular, Eye24Regular } from '@fluentui/react-icons';
import { lazy, type ReactElement } from 'react';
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
import { Muted, Stack, TextLink } from '../kit/layout';
import { kitMessages } from '../kit/messages';
import { FailureNotice } from '../kit/notice';
import { SimpleTable } from '../kit/simple-table';
import { EmptyState, Loaded } from '../kit/states';
import { useResource } from '../kit/use-resource';
import { SigmaImport } from '../sigma/sigma-import';
import { pageMessages } from './page-messages';
import { SectionPage, TableCard } from './section-page';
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
  return (
    <>
      {failure && <FailureNotice failure={failure} />}
      <TableCard>
        <SimpleTable aria-label={pageMessages.title}>
          <thead>
            <tr>
              <th scope="col">{labels.name}</th>
              <th scope="col">{labels.source}</th>
              <th scope="col" data-number>
                {labels.reports}
              </th>
              <th scope="col" data-number>
                {labels.hits}
              </th>
              <th scope="col">{labels.enabled}</th>
              <th scope="col">{labels.alerts}</th>
            </tr>
          </thead>
          <tbody>
            {watchlists
              .toSorted((a, b) => a.name.localeCompare(b.name))
              .map((watchlist) => (
                <WatchlistRow
                  key={watchlist.id}
                  watchlist={watchlist}
                  hits={hits.get(watchlist.id)}
                />
              ))}
          </tbody>
        </SimpleTable>
      </TableCard>
    </>
  );
}

function WatchlistRow({
  watchlist,
  hits,
}: {
  watchlist: Watchlist;
  hits: number | undefined;
}): ReactElement {
  const { id, name, description, classifier } = watchlist;
  const count = hits === undefined ? kitMessages.unknown : formatNumber(hits);
  return (
    <tr>
      <td>
        <Stack $gap={0}>
          <TextLink href={watchlistPage(id).path}>{name}</TextLink>
          <Muted>{description}</Muted>
        </Stack>
      </td>
      <td>
        {classifier ? (
          <TextLink href={feedPage(classifier.value).path}>{labels.feed}</TextLink>
        ) : (
          words.ownReports
        )}
      </td>
      <td data-number>{formatNumber(watchlist.reports_count)}</td>
      <td data-number>{hits ? <TextLink href={hitsLink(id)}>{count}</TextLink> : count}</td>
      <td>
        <EnabledSwitch watchlist={watchlist} isInTable />
      </td>
      <td>
        <AlertsSwitch watchlist={watchlist} isInTable />
      </td>
    </tr>
  );
}
