import type { SuggestionAnswer, SuggestionQuery } from '../../../api/kit/search';
import { match, type Condition } from '../../../api/query/condition';
import { fieldNames, findFields, type Catalogue, type NamedField } from '../../../api/query/fields';
import { wildcardPattern } from '../../../api/query/patterns';
import { ANY_RUN } from '../../../api/query/syntax';
import { writeTerm } from '../../../api/query/write';
import { clamp } from '../lists';
import type { ValueCount } from '../telemetry';

const DEFAULT_COUNT = 50;
const MAX_COUNT = 200;
const MAX_TYPED_LENGTH = 200;
/** Rows also hold values that do not match, so more are counted than are offered. */
const VALUES_COUNTED = 1000;

type ValueCounter = (
  condition: Condition,
  field: NamedField,
  limit: number,
) => ValueCount[] | Promise<ValueCount[]>;

/** Field names for a bare word, and stored values once a field's colon has been typed. */
export async function suggestTerms(
  request: SuggestionQuery,
  catalogue: Catalogue,
  countValues: ValueCounter,
): Promise<SuggestionAnswer> {
  const typed = (request['suggest.q'] ?? request.query ?? '').slice(0, MAX_TYPED_LENGTH);
  const [name = '', ...rest] = typed.toLowerCase().split(':');
  const terms =
    rest.length > 0
      ? await suggestValues(catalogue, name, rest.join(':').replace(/^"|\*/g, ''), countValues)
      : suggestFields(catalogue, name);
  const count = clamp(request['suggest.count'] ?? DEFAULT_COUNT, 1, MAX_COUNT);
  const suggestions = terms.slice(0, count).map(({ value, total }) => ({
    term: value,
    weight: total,
    required_skus_all: [],
    required_skus_some: [],
  }));
  return { suggestions };
}

function suggestFields(catalogue: Catalogue, typed: string): ValueCount[] {
  return fieldNames(catalogue)
    .filter((name) => name.includes(typed))
    .map((name) => ({ value: name, total: Number(name.startsWith(typed)) }))
    .toSorted((a, b) => b.total - a.total);
}

async function suggestValues(
  catalogue: Catalogue,
  name: string,
  typed: string,
  countValues: ValueCounter,
): Promise<ValueCount[]> {
  const [field] = findFields(catalogue, name);
  if (!field || ['integer', 'time', 'boolean'].includes(field.type)) return [];
  const pattern = wildcardPattern(ANY_RUN + typed + ANY_RUN, '.');
  const holdsTyped = match(field, { kind: 'valueMatches', pattern });

  const totals = new Map<string, number>();
  for (const { value, total } of await countValues(holdsTyped, field, VALUES_COUNTED)) {
    // A file's name is what people search for, unless they are typing its folder.
    const fileName = field.type === 'path' ? value.replace(/^.*[\\/]/, '') : value;
    const offered = [fileName, value].find((form) => form.toLowerCase().includes(typed));
    if (offered) totals.set(offered, (totals.get(offered) ?? 0) + total);
  }
  const startsAsTyped = (value: string): number => Number(value.toLowerCase().startsWith(typed));
  return [...totals]
    .toSorted(([a, aTotal], [b, bTotal]) => startsAsTyped(b) - startsAsTyped(a) || bTotal - aTotal)
    .map(([value, total]) => ({ value: writeTerm(name, value), total }));
}
