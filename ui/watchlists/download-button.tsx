import { Button } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { Watchlist } from '../../api/watchlists/watchlists';
import { downloading } from '../../machines/watchlists/watchlists.machine';
import { useInstantChange } from '../kit/use-instant-change';
import { describeDownloadFailure, pageMessages } from './page-messages';

/** Saves one report, or all of the watchlist's. */
export function DownloadButton({
  watchlist,
  reportId,
}: {
  watchlist: Watchlist;
  reportId?: string;
}): ReactElement {
  const { make, isSaving } = useInstantChange();
  const isOneReport = reportId !== undefined;
  return (
    <Button
      size={isOneReport ? 'small' : undefined}
      disabledFocusable={isSaving}
      onClick={() =>
        make(downloading(watchlist.id, reportId), {
          failure: (failure) => describeDownloadFailure(failure, watchlist.name, isOneReport),
        })
      }
    >
      {pageMessages.watchlist.download}
    </Button>
  );
}
