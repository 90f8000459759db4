import { Button } from '@fluentui/react-components';
import { Eye20Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import { lazy, Suspense, type ReactElement } from 'react';
import { watchQuery } from '../../api/watchlists/watchlists';
import { asOneQuery } from '../../machines/investigate/investigate-page';
import { investigateMachine } from '../../machines/investigate/investigate.machine';
import { processQueryMachine } from '../../machines/investigate/process-query.machine';
import { watchlistFor } from '../../machines/watchlists/save-watchlist.machine';
import { ChangeButton } from '../kit/buttons';
import { JobNotice } from '../kit/job-notice';
import { Page } from '../kit/page';
import { RefreshButton } from '../kit/refresh-tools';
import { Results } from '../kit/results';
import { SearchLayout } from '../kit/search-layout';
import { useFlow } from '../kit/use-flow';
import { watchlistMessages } from '../watchlists/messages';
import { useSaveWatchlist } from '../watchlists/use-save-watchlist';
import { investigateMessages as words, processFieldWords } from './messages';
import { processTable } from './process-table';
import { FacetStatus, interruptionOf, NoProcesses } from './search-status';

const ProcessPanel = lazy(() => import('./process-panel'));
const WatchlistDialog = lazy(() => import('../watchlists/watchlist-dialog'));

export default function InvestigatePage(): ReactElement {
  const search = useFlow(investigateMachine, {});
  const { send } = search;
  const state = useSelector(search, (snapshot) => snapshot);
  const { definition, page, facets, failure, openId } = state.context;
  const isRunning = state.hasTag('running');
  const { notice, placeholder } = interruptionOf({ state, send });

  const saving = useSaveWatchlist();
  const savingState = useSelector(saving, ({ value }) => value);
  const form = useSelector(saving, ({ children }) => children.form);

  const saveButton = (
    <ChangeButton
      requires={watchQuery.access}
      icon={<Eye20Regular />}
      disabled={savingState === 'tracking' || savingState === 'overdue'}
      onClick={() =>
        saving.send({ type: 'action.requested', values: watchlistFor(asOneQuery(definition)) })
      }
    >
      {watchlistMessages.save}
    </ChangeButton>
  );

  return (
    <Page title={words.title} actions={saveButton}>
      <SearchLayout
        queryBar={{ machine: processQueryMachine, ...words.query }}
        definition={definition}
        failure={failure}
        facets={facets}
        facetStatus={<FacetStatus state={state} send={send} />}
        fieldWords={processFieldWords}
        send={send}
        notices={
          <>
            {notice}
            <JobNotice state={savingState} working={watchlistMessages.working} send={saving.send} />
          </>
        }
      >
        <Results
          spec={processTable}
          page={page}
          failure={failure}
          isBusy={isRunning}
          canPage={state.matches({ searching: { rows: 'complete' } })}
          definition={definition}
          openId={openId}
          send={send}
          describeTotal={words.total}
          tools={
            <>
              {isRunning && (
                <Button size="small" onClick={() => send({ type: 'search.cancelled' })}>
                  {words.stop}
                </Button>
              )}
              <RefreshButton send={send} />
            </>
          }
          interruption={placeholder}
          empty={<NoProcesses />}
        />
        <Suspense>
          {openId && (
            <ProcessPanel
              processes={page?.results ?? []}
              openId={openId}
              isSearching={isRunning}
              send={send}
            />
          )}
        </Suspense>
      </SearchLayout>
      <Suspense>{form && <WatchlistDialog form={form} />}</Suspense>
    </Page>
  );
}
