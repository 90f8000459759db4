import type { SearchFilters } from '../../api/kit/search';
import { toFilters } from './search-definition';
import { inScope } from './search-page';
import type { SearchContext } from './search.machine';

/** The filters that find the ticked rows of a list whose rows have the field `id`. */
export function selectedRows({
  searchPage,
  definition,
  selection,
}: SearchContext<unknown>): SearchFilters {
  if (selection.mode === 'only') return { criteria: { id: selection.ids } };
  const id = [...(definition.exclusions.id ?? []), ...selection.ids];
  return toFilters(
    inScope(searchPage, { ...definition, exclusions: { ...definition.exclusions, id } }),
  );
}
