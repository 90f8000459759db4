import { lazy, type ReactNode } from 'react';
import type { FeedInfo } from '../../api/watchlists/feeds';
import { createWatchlist, type Watchlist } from '../../api/watchlists/watchlists';
import { watchlistPage } from '../../machines/watchlists/pages';
import { newWatchlist, subscriptionTo } from '../../machines/watchlists/watchlists.machine';
import { LinkButton } from '../kit/buttons';
import { DialogButton } from '../kit/dialog-button';
import { pageMessages } from './page-messages';

const DetailsDialog = lazy(() => import('./details-dialog'));

const { feeds: words } = pageMessages;

interface SubscribeButtonProps {
  feed: FeedInfo;
  /** Undefined until they are known. */
  watchlists: Watchlist[] | undefined;
  size?: 'small';
}

export function SubscribeButton({ feed, watchlists, size }: SubscribeButtonProps): ReactNode {
  if (!watchlists) return null;
  const subscription = subscriptionTo(feed.id, watchlists);
  if (subscription) {
    return (
      <LinkButton size={size} to={watchlistPage(subscription.id).path}>
        {words.subscribed}
      </LinkButton>
    );
  }
  return (
    <DialogButton
      requires={createWatchlist.access}
      appearance="primary"
      size={size}
      dialog={(close) => <DetailsDialog details={newWatchlist(feed)} close={close} />}
    >
      {words.subscribe}
    </DialogButton>
  );
}
