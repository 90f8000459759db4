import { CATALOGUES } from '../../api/investigate/catalogues';
import {
  deleteSavedSearch,
  listSavedSearches,
  MAX_SAVED_SEARCHES,
  saveSearch,
  type SavedSearch,
} from '../../api/investigate/saved-searches';
import { ApiError, badRequest, notFound } from '../../api/kit/errors';
import { toIso } from '../../api/kit/time-range';
import { handle, type Handler } from '../kit/http/handler';
import { queryCondition } from '../kit/search/query';
import { orgCollection, type Reader } from '../kit/store/collection';

const savedSearches = orgCollection<{ owner: string; search: SavedSearch }>({
  name: 'saved-searches',
  idOf: ({ search }) => search.id,
});

function savedBy(records: Reader, principal: string): SavedSearch[] {
  return records
    .all(savedSearches)
    .flatMap(({ owner, search }) => (owner === principal ? [search] : []));
}

export const savedSearchHandlers: Handler[] = [
  handle(listSavedSearches, ({ records, caller }) => ({
    results: savedBy(records, caller.principal).toSorted((a, b) => a.name.localeCompare(b.name)),
  })),

  handle(saveSearch, ({ body, caller, now, commit }) => {
    queryCondition(body.query, CATALOGUES[body.result_type]);
    return commit(
      (records) => {
        const own = savedBy(records, caller.principal);
        if (own.some(({ name }) => name.toLowerCase() === body.name.toLowerCase())) {
          throw new ApiError(409, 'DUPLICATE_NAME', 'You already have a search with this name.', {
            field: 'name',
          });
        }
        if (own.length >= MAX_SAVED_SEARCHES) {
          throw badRequest(
            'LIMIT_REACHED',
            `You can keep ${MAX_SAVED_SEARCHES} searches. Delete one first.`,
          );
        }
        const search = { ...body, id: records.nextId(savedSearches), create_time: toIso(now) };
        return records.put(savedSearches, { owner: caller.principal, search }).search;
      },
      ({ name }) => ({ detail: name }),
    );
  }),

  handle(deleteSavedSearch, async ({ params, caller, commit }) => {
    await commit(
      (records) => {
        const saved = records.get(savedSearches, params.id);
        if (saved?.owner !== caller.principal) throw notFound(`Saved search ${params.id}`);
        records.remove(savedSearches, params.id);
        return saved.search;
      },
      ({ name }) => ({ detail: name }),
    );
  }),
];
