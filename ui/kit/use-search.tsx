import { shallowEqual, useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import type { ActorRefFrom } from 'xstate';
import type { SearchPage } from '../../machines/kit/search-page';
import type {
  ListEvent,
  ResultPage,
  SearchContext,
  SearchMachine,
} from '../../machines/kit/search.machine';
import { FacetFailure } from './facets';
import { RefreshTools } from './refresh-tools';
import { useFlow, useServices } from './use-flow';

export type SearchActor = ActorRefFrom<SearchMachine<ResultPage>>;

/** Spread it into `SearchLayout` and `Results`: it has what they need of a search machine. */
export interface Search<Page> extends Pick<
  SearchContext<Page>,
  'definition' | 'facets' | 'newCount'
> {
  actor: SearchActor;
  send: SearchActor['send'];
  page: Page | undefined;
  failure: SearchContext<Page>['failure'];
  openId: string | undefined;
  isBusy: boolean;
  facetStatus: ReactNode;
  tools: ReactNode;
}

export function useSearch<Page extends ResultPage>(
  machine: SearchMachine<Page>,
  searchPage?: SearchPage,
): Search<Page> {
  const actor = useFlow(machine as unknown as SearchMachine<ResultPage>, { searchPage });
  const { send } = actor;
  // Not the selection: ticking a row must not redraw the page.
  const { facetsFailed, isPaused, ...shown } = useSelector(
    actor,
    ({ context, value }) => ({
      definition: context.definition,
      page: context.page as Page | undefined,
      failure: context.failure,
      facets: context.facets,
      openId: context.openId,
      newCount: context.newCount,
      isBusy: value.rows === 'loading',
      facetsFailed: value.facets === 'failed',
      isPaused: value.refresh === 'paused',
    }),
    shallowEqual,
  );
  return {
    ...shown,
    actor,
    send,
    facetStatus: facetsFailed && <FacetFailure retry={() => send({ type: 'refresh.requested' })} />,
    tools: <RefreshTools isPaused={isPaused} send={send} />,
  };
}

/** In place of `send`, for a list whose rows open pages and not a side panel. */
export function useRowLinks(
  send: (event: ListEvent) => void,
  linkOf: (id: string) => string,
): (event: ListEvent) => void {
  const { location } = useServices();
  return (event) =>
    event.type === 'row.opened' && event.id ? location.push(linkOf(event.id)) : send(event);
}
