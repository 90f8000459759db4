import { SearchInfo24Regular } from '@fluentui/react-icons';
import type { ComponentType, ReactElement } from 'react';
import type { ResultType } from '../../../api/investigate/result-types';
import { rowLink } from '../../../machines/investigate/investigate-page';
import type { RowsByType } from '../../../machines/investigate/search-calls';
import type { ListEvent } from '../../../machines/kit/search.machine';
import { BinaryFileDetails } from '../../binaries/binary-file-details';
import { LinkButton } from '../../kit/buttons';
import { SidePanel } from '../../kit/side-panel';
import { EmptyState, LoadingState } from '../../kit/states';
import { investigateMessages, RESULT_WORDS } from '../messages';
import { AuthEventDetails } from './auth-event-details';
import { ObservationDetails } from './observation-details';
import type { RowProps } from './panel-parts';
import { ProcessDetails, WatchlistHitDetails } from './process-details';
import { TABLES } from './tables';

const { panel: words } = investigateMessages;

const DETAILS: { [Type in ResultType]: ComponentType<RowProps<RowsByType[Type]>> } = {
  processes: ProcessDetails,
  observations: ObservationDetails,
  auth_events: AuthEventDetails,
  binaries: BinaryFileDetails,
  watchlist_hits: WatchlistHitDetails,
};

interface ResultPanelProps<Type> {
  type: Type;
  rows: unknown[];
  openId: string;
  isSearching: boolean;
  send: (event: ListEvent) => void;
}

export default function ResultPanel<Type extends ResultType>({
  type,
  rows,
  openId,
  isSearching,
  send,
}: ResultPanelProps<Type>): ReactElement {
  const RowDetails: ComponentType<RowProps<RowsByType[Type]>> = DETAILS[type];
  const results = rows as RowsByType[Type][];
  const ids = results.map(TABLES[type].idOf);
  const row = results[ids.indexOf(openId)];
  const absent = isSearching ? (
    <LoadingState />
  ) : (
    <EmptyState icon={<SearchInfo24Regular />} title={words.notOnPage}>
      <LinkButton to={rowLink(type, openId)}>{words.find}</LinkButton>
    </EmptyState>
  );
  return (
    <SidePanel
      label={RESULT_WORDS[type].panel}
      ids={ids}
      openId={openId}
      open={(id) => send({ type: 'row.opened', id })}
    >
      {row ? (
        <RowDetails
          row={row}
          refine={(refinement) => send({ type: 'search.refined', refinement })}
        />
      ) : (
        absent
      )}
    </SidePanel>
  );
}
