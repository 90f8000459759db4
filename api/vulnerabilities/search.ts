// Unlike other searches, these take each criterion as a value and an operator.
import { z } from 'zod';
import { exportOptions } from '../kit/export';
import { anyCase, optional } from '../kit/lenient';
import { paging, sort } from '../kit/search';

export const VISIBILITIES = ['ACTIVE', 'DISMISSED'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

const OPERATORS = [
  'EQUALS',
  'NOT_EQUALS',
  'IN',
  'LESS_THAN',
  'GREATER_THAN',
  'LIKE',
  'IS_NULL',
  'IS_NOT_NULL',
] as const;

const scalar = z.union([z.string(), z.number(), z.boolean()]);
const values = z.union([scalar, z.array(scalar)]);
const comparison = z.object({ value: optional(values), operator: optional(anyCase(OPERATORS)) });

/** A bare value or list means EQUALS. */
export const comparisons = z.record(
  z.string(),
  z.union([values, comparison], `Expected a value, and one of ${OPERATORS.join(', ')}`).nullable(),
);

export const findingsRequest = z.object({
  query: optional(z.string()),
  criteria: optional(comparisons),
  exclusions: optional(comparisons),
  sort: optional(sort),
  ...paging,
});

export const findingsExport = findingsRequest.extend(exportOptions);
export const exportAnswer = z.object({ jobId: z.int() });
export const visibilityQuery = z.object({
  vulnerabilityVisibility: anyCase(VISIBILITIES).optional(),
});

/** The SDK counts rows at a path that lacks its `?`. */
export function withVisibilityInPath(path: string): string[] {
  return VISIBILITIES.map((visibility) => `${path}&vulnerabilityVisibility=${visibility}`);
}

export type Comparison = z.output<typeof comparison>;
export type Comparisons = z.output<typeof comparisons>;
export type FindingsRequest = z.output<typeof findingsRequest>;
