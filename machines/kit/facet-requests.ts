import type { Facet } from '../../api/kit/search';
import type { SearchDefinition } from './search-definition';

/**
 * Counts each facet without its own ticks, so that ticking one value leaves the others on offer.
 * Facets without ticks share one request.
 */
export async function countFacets(
  definition: SearchDefinition,
  fields: readonly string[],
  count: (definition: SearchDefinition, fields: string[]) => Promise<Facet[]>,
): Promise<Facet[]> {
  const isTicked = (field: string): boolean => field in definition.criteria;
  const withoutOwnTicks = (field: string): Promise<Facet[]> => {
    const { [field]: _own, ...criteria } = definition.criteria;
    return count({ ...definition, criteria }, [field]);
  };
  const answers = await Promise.all([
    count(
      definition,
      fields.filter((field) => !isTicked(field)),
    ),
    ...fields.filter(isTicked).map(withoutOwnTicks),
  ]);
  return fields.flatMap((field) => answers.flat().find((facet) => facet.field === field) ?? []);
}
