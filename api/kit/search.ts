// The envelopes that every search shares.
import { z } from 'zod';
import { anyCase, integer, optional } from './lenient';
import { timeRange } from './time-range';

/** Paging reaches this many rows; `num_found` still counts them all. */
export const MAX_REACHABLE_ROWS = 10_000;

const MAX_CRITERION_VALUES = 20_000;
const MAX_SORT_FIELDS = 20;

const scalar = z.union([z.string(), z.number(), z.boolean()]);

/** Values of one field are ORed, and fields are ANDed. The keys are the resource's fields. */
export const criteria = z.record(
  z.string(),
  z
    .union([scalar, z.array(scalar), timeRange], 'Expected a value, a list or a time range')
    .refine(
      (values) => !Array.isArray(values) || values.length <= MAX_CRITERION_VALUES,
      `A criterion holds at most ${MAX_CRITERION_VALUES} values`,
    )
    .nullable(),
);

export const sort = z
  .array(z.object({ field: optional(z.string()), order: optional(anyCase(['ASC', 'DESC'])) }))
  .max(MAX_SORT_FIELDS);

export const searchFilters = z.object({
  query: optional(z.string()),
  criteria: optional(criteria),
  exclusions: optional(criteria),
  time_range: optional(timeRange),
});

export const paging = { start: optional(integer), rows: optional(integer) };

export const searchRequest = searchFilters.extend({ ...paging, sort: optional(sort) });

export const facetTerms = z.object({
  fields: optional(z.array(z.string()).max(100)),
  rows: optional(integer),
});

export const facetRequest = searchFilters.extend({ terms: facetTerms });

export const facet = z.object({
  field: z.string(),
  values: z.array(z.object({ id: z.string(), name: z.string(), total: z.int() })),
});

export const facetAnswer = z.object({ results: z.array(facet) });

export function searchAnswer<Row extends z.ZodType>(
  row: Row,
): z.ZodObject<{ results: z.ZodArray<Row>; num_found: z.ZodInt; num_available: z.ZodInt }> {
  return z.object({ results: z.array(row), num_found: z.int(), num_available: z.int() });
}

export const suggestionQuery = z.object({
  'suggest.q': z.string().optional(),
  'suggest.count': integer.optional(),
  query: z.string().optional(),
});

export const suggestionAnswer = z.object({
  suggestions: z.array(
    z.object({
      term: z.string(),
      weight: z.int(),
      required_skus_all: z.array(z.string()),
      required_skus_some: z.array(z.string()),
    }),
  ),
});

export const validationAnswer = z.object({
  valid: z.boolean(),
  value_search_query: z.boolean().optional(),
  invalid_message: z.string().optional(),
  invalid_reason: z.string().optional(),
  invalid_trigger_offset: z.int().optional(),
  /** The alert routes' name for `invalid_reason`. */
  warning_code: z.string().optional(),
});

export type Criteria = z.output<typeof criteria>;
export type SearchFilters = z.output<typeof searchFilters>;
export type SearchRequest = z.output<typeof searchRequest>;
export type FacetTerms = z.output<typeof facetTerms>;
export type Facet = z.output<typeof facet>;
export type SuggestionQuery = z.output<typeof suggestionQuery>;
export type SuggestionAnswer = z.output<typeof suggestionAnswer>;
export type ValidationAnswer = z.output<typeof validationAnswer>;
