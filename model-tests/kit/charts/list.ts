// What holds for any list that keeps its search in the address, whichever machine runs it.
import { deepEqual, equal } from 'node:assert/strict';
import { isSearchPath, readSavedSearch } from '../../../machines/kit/persistence';
import { linkTo, type ListView, type SearchPage } from '../../../machines/kit/search-page';
import { fromJsonValues, readSearch } from '../../../machines/kit/url-state';
import { includes } from '../assertions';
import type { Cause, Check } from '../model';

type ListChecks = Record<string, Check<{ context: ListView }>>;

export function listInvariants(page: SearchPage): ListChecks {
  const { path, defaults, pageSizeKey, isJsonEncoded } = page;
  return {
    'the address, the saved search and the list agree'({ after: { context }, services }) {
      const [shownPath, written = ''] = services.location.read().split('?');
      const search = isJsonEncoded ? fromJsonValues(written) : written;
      equal(shownPath, path);
      deepEqual(readSearch(search, defaults), context.definition);
      equal(new URLSearchParams(search).get('open') ?? undefined, context.openId);
      if (isSearchPath(path))
        deepEqual(
          readSearch(readSavedSearch(services.localStorage, path), defaults),
          context.definition,
        );
      equal(services.localStorage.read(pageSizeKey), String(context.definition.maxRows));
    },
  };
}

export const listEffects: ListChecks = {
  refineSearch: ({ after }) =>
    includes(after.context.definition, { query: 'device_name:fin*', fromRow: 1 }),
  turnPage: ({ event, after }) => includes(after.context.definition, event.paging),
  adoptSearch: ({ event, after }) => includes(after.context, event.view),
  openRow: ({ event, after }) =>
    equal(after.context.openId, event.type === 'row.opened' ? event.id : 'row-2'),
  // A new search is a step in the history, so that Back returns to the old one.
  pushAddress({ before, after, did }) {
    const isNew =
      JSON.stringify(before.context.definition) !== JSON.stringify(after.context.definition);
    includes(did.navigations, isNew ? [{ method: 'push' }] : []);
  },
  replaceAddress: ({ did }) =>
    equal(did.navigations.filter(({ method }) => method === 'push').length, 0),
};

export function followingLink({ path }: SearchPage): Cause {
  return ({ sandbox: { services } }, event) => {
    const { definition, openId } = event.view as ListView;
    // As a link from elsewhere would be: with something that the list does not write itself.
    services.location.push(`${linkTo(path, definition, openId)}&orgKey=EXAMPLE1`);
  };
}
