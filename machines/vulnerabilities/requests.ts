import type { Comparisons, FindingsRequest, Visibility } from '../../api/vulnerabilities/search';
import type { FieldValues, SearchDefinition } from '../kit/search-definition';

interface ListRequest {
  query: { vulnerabilityVisibility: Visibility };
  body: FindingsRequest;
}

export function visibilityOf({ criteria }: SearchDefinition): Visibility {
  return criteria.visibility?.[0] === 'DISMISSED' ? 'DISMISSED' : 'ACTIVE';
}

/** The address keeps the visibility among the criteria, and the server takes it as a parameter. */
export function toRequest(definition: SearchDefinition): ListRequest {
  const { query, exclusions, sort, fromRow, maxRows } = definition;
  const { visibility: _visibility, ...criteria } = definition.criteria;
  return {
    query: { vulnerabilityVisibility: visibilityOf(definition) },
    body: {
      query,
      criteria: toComparisons(criteria),
      exclusions: toComparisons(exclusions),
      sort: [sort],
      start: fromRow - 1,
      rows: maxRows,
    },
  };
}

function toComparisons(lists: FieldValues): Comparisons {
  return Object.fromEntries(
    Object.entries(lists).map(([field, values]) => [
      field,
      values.length === 1
        ? { operator: 'EQUALS', value: values[0] }
        : { operator: 'IN', value: values },
    ]),
  );
}
