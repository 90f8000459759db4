import { Eye20Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import { lazy, Suspense, useContext, type ReactElement } from 'react';
import { RESULT_TYPES, type ResultType } from '../../api/investigate/result-types';
import { watchQuery } from '../../api/watchlists/watchlists';
import { asOneQuery, groupingOf } from '../../machines/investigate/investigate-page';
import { investigateMachine } from '../../machines/investigate/investigate.machine';
import { QUERY_BARS } from '../../machines/investigate/query-bars.machine';
import type { InvestigateRefinement } from '../../machines/investigate/refinements';
import { groupFieldsOf } from '../../machines/investigate/result-fields';
import { watchlistFor } from '../../machines/watchlists/save-watchlist.machine';
import { AccessContext } from '../kit/access';
import { ChangeButton } from '../kit/buttons';
import { JobNotice } from '../kit/job-notice';
import { Row, Spacer } from '../kit/layout';
import { Page } from '../kit/page';
import { SearchLayout } from '../kit/search-layout';
import { Tabs } from '../kit/tabs';
import { useFlow } from '../kit/use-flow';
import { watchlistMessages } from '../watchlists/messages';
import { useSaveWatchlist } from '../watchlists/use-save-watchlist';
import { withReportNames } from './field-words';
import { GroupPicker } from './group-picker';
import { Histogram } from './histogram';
import { investigateMessages as words, RESULT_WORDS } from './messages';
import { ResultList } from './results/result-list';
import { SearchActions } from './search-actions';
import { FacetStatus, interruptionOf } from './search-status';

const ResultPanel = lazy(() => import('./results/result-panel'));
const WatchlistDialog = lazy(() => import('../watchlists/watchlist-dialog'));

const TABS = Object.fromEntries(
  RESULT_TYPES.map((type) => [type, RESULT_WORDS[type].tab]),
) as Record<ResultType, string>;

export default function InvestigatePage(): ReactElement {
  const { rights } = useContext(AccessContext);
  const search = useFlow(investigateMachine, {
    rights,
    describeRefusal: (reason) => ({ message: words.refused(reason), isError: true }),
  });
  const { send } = search;
  const state = useSelector(search, (snapshot) => snapshot);
  const { definition, page, counts, failure, openId } = state.context;
  const { resultType } = definition;
  const grouping = groupingOf(definition);
  const fieldWords = withReportNames(counts?.terms);
  const refine = (refinement: InvestigateRefinement): void =>
    send({ type: 'search.refined', refinement });

  const saving = useSaveWatchlist();
  const savingState = useSelector(saving, ({ value }) => value);
  const form = useSelector(saving, ({ children }) => children.form);

  const actions = (
    <>
      <SearchActions definition={definition} refine={refine} />
      {resultType === 'processes' && (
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
      )}
    </>
  );

  return (
    <Page title={words.title} actions={actions}>
      <Row>
        <Tabs
          labels={TABS}
          chosen={resultType}
          choose={(type) => refine({ kind: 'resultType', resultType: type })}
        />
        <Spacer />
        <GroupPicker
          offered={groupFieldsOf(resultType, rights)}
          chosen={grouping}
          choose={(fields) => refine({ kind: 'grouping', fields })}
        />
      </Row>
      <SearchLayout
        key={resultType}
        queryBar={{ machine: QUERY_BARS[resultType], ...words.query(resultType) }}
        definition={definition}
        failure={failure}
        facets={counts?.terms}
        facetStatus={<FacetStatus state={state} send={send} />}
        fieldWords={fieldWords}
        send={send}
        notices={
          <>
            {interruptionOf({ state, send }).notice}
            <JobNotice state={savingState} working={watchlistMessages.working} send={saving.send} />
            {!failure && counts?.histogram?.length !== 0 && (
              <Histogram
                buckets={counts?.histogram}
                choose={(time) => refine({ kind: 'time', time })}
              />
            )}
          </>
        }
      >
        <ResultList key={grouping.join()} state={state} send={send} />
        <Suspense>
          {openId && grouping.length === 0 && (
            <ResultPanel
              type={resultType}
              rows={page?.results ?? []}
              openId={openId}
              isSearching={state.hasTag('running')}
              send={send}
            />
          )}
        </Suspense>
      </SearchLayout>
      <Suspense>{form && <WatchlistDialog form={form} />}</Suspense>
    </Page>
  );
}
