// Actions on one report or many. The reports are read when a dialog opens.
import type { ReactElement } from 'react';
import { setIgnores } from '../../api/watchlists/tuning';
import { removeReports } from '../../api/watchlists/watchlists';
import { countSelected } from '../../machines/kit/selection';
import { selectedReports, type ReportIds } from '../../machines/watchlists/report-search.machine';
import { ignoringReports, removingReports } from '../../machines/watchlists/reports.machine';
import { ConfirmButton } from '../kit/dialog-button';
import type { SearchActor } from '../kit/use-search';
import { pageMessages } from './page-messages';

const { report: words } = pageMessages;

export interface ChosenReports {
  count: number;
  findIds: ReportIds;
}

export function tickedReports(actor: SearchActor): ChosenReports {
  const { context } = actor.getSnapshot();
  return {
    count: countSelected(context.selection, context.page?.num_available ?? 0),
    findIds: selectedReports(context),
  };
}

export function IgnoreButtons({ chosen }: { chosen: () => ChosenReports }): ReactElement[] {
  return [true, false].map((ignore) => (
    <ConfirmButton
      key={String(ignore)}
      requires={setIgnores.access}
      size="small"
      question={() => {
        const { count, findIds } = chosen();
        const title = ignore ? words.ignoreTitle(count) : words.unignoreTitle(count);
        return {
          title,
          confirmLabel: title,
          change: ignoringReports(findIds, ignore),
          success: ignore ? words.ignoredMany(count) : words.unignoredMany(count),
          children: ignore ? words.ignoreDetail : words.unignoreDetail,
        };
      }}
    >
      {ignore ? words.ignore : words.unignore}
    </ConfirmButton>
  ));
}

interface RemoveButtonProps {
  watchlistId: string;
  chosen: () => ChosenReports;
  removed?: () => void;
}

export function RemoveReportsButton({
  watchlistId,
  chosen,
  removed,
}: RemoveButtonProps): ReactElement {
  return (
    <ConfirmButton
      requires={removeReports.access}
      size="small"
      question={() => {
        const { count, findIds } = chosen();
        const title = words.removeTitle(count);
        return {
          title,
          confirmLabel: title,
          change: removingReports(watchlistId, findIds),
          success: words.removed(count),
          confirmed: removed,
          children: words.removeDetail,
        };
      }}
    >
      {words.remove}
    </ConfirmButton>
  );
}
