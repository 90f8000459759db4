// The ways in which an Investigate search changes, beyond those of any list.
import { CATALOGUES } from '../../api/investigate/catalogues';
import type { ResultType } from '../../api/investigate/result-types';
import { findFields } from '../../api/query/fields';
import { narrowQuery } from '../../api/query/write';
import { refine, type FieldValues, type Refinement } from '../kit/search-definition';
import { DEFAULT_SEARCH, groupingOf, type InvestigateDefinition } from './investigate-page';

export type InvestigateRefinement =
  | Refinement
  | { kind: 'resultType'; resultType: ResultType }
  | { kind: 'grouping'; fields: string[] }
  /** Opens one group: its values become filters, and its rows are shown. */
  | { kind: 'group'; values: (string | null)[] };

export function refineSearch(
  definition: InvestigateDefinition,
  refinement: InvestigateRefinement,
): InvestigateDefinition {
  if (refinement.kind === 'resultType') return asType(definition, refinement.resultType);
  if (refinement.kind === 'grouping') return groupedBy(definition, refinement.fields);
  if (refinement.kind === 'group') return withinGroup(definition, refinement.values);
  return { ...definition, ...refine(definition, refinement) };
}

/** The query and the time stay. A filter on a field that the other type lacks would do nothing. */
function asType(definition: InvestigateDefinition, resultType: ResultType): InvestigateDefinition {
  const known = (lists: FieldValues): FieldValues =>
    Object.fromEntries(
      Object.entries(lists).filter(
        ([field]) => findFields(CATALOGUES[resultType], field).length > 0,
      ),
    );
  const { criteria, exclusions } = definition;
  return {
    ...groupedBy(definition, []),
    resultType,
    criteria: known(criteria),
    exclusions: known(exclusions),
  };
}

function groupedBy(definition: InvestigateDefinition, fields: string[]): InvestigateDefinition {
  const { group_results: _wasGrouped, groupBy: _oldFields, ...rest } = definition;
  if (fields.length === 0) return { ...rest, fromRow: 1, sort: DEFAULT_SEARCH.sort };
  const sort = { field: 'total_events', order: 'DESC' } as const;
  return { ...rest, fromRow: 1, sort, group_results: true, groupBy: fields.join(',') };
}

function withinGroup(
  definition: InvestigateDefinition,
  values: (string | null)[],
): InvestigateDefinition {
  const opened = { ...groupedBy(definition, []), criteria: { ...definition.criteria } };
  for (const [index, field] of groupingOf(definition).entries()) {
    const value = values[index];
    if (typeof value === 'string') opened.criteria[field] = [value];
    else opened.query = narrowQuery(opened.query, `NOT ${field}:*`);
  }
  return opened;
}
