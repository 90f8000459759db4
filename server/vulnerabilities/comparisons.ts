// Criteria that are a value and an operator.
import { badRequest } from '../../api/kit/errors';
import { parseTime } from '../../api/kit/time-range';
import { valuesOf } from '../../api/query/fields';
import type { Comparison, Comparisons, FindingsRequest } from '../../api/vulnerabilities/search';

/** How to read each field that a subject has. */
export type Readers<Subject> = Record<string, (subject: Subject) => unknown>;

export type Filters = Pick<FindingsRequest, 'criteria' | 'exclusions'>;

/** Only the keys that `readers` has are tested, so one request can filter devices, findings and rows. */
export function testOf<Subject>(
  { criteria, exclusions }: Filters,
  readers: Readers<Subject>,
): (subject: Subject) => boolean {
  const [wanted, unwanted] = [testsIn(criteria, readers), testsIn(exclusions, readers)];
  return (subject) =>
    wanted.every((test) => test(subject)) && !unwanted.some((test) => test(subject));
}

export function namesAny<Subject>({ criteria }: Filters, readers: Readers<Subject>): boolean {
  return testsIn(criteria, readers).length > 0;
}

function testsIn<Subject>(
  comparisons: Comparisons | undefined,
  readers: Readers<Subject>,
): ((subject: Subject) => boolean)[] {
  return Object.entries(readers).flatMap(([field, read]) => {
    const given = comparisons?.[field];
    const test = compile(
      field,
      given && typeof given === 'object' && !Array.isArray(given)
        ? given
        : { value: given ?? undefined },
    );
    return test ? [(subject: Subject) => test(textsOf(read(subject)))] : [];
  });
}

/** Undefined for a comparison without a value, which filters nothing. */
function compile(
  field: string,
  { operator = 'EQUALS', value }: Comparison,
): ((held: string[]) => boolean) | undefined {
  if (operator === 'IS_NULL') return (held) => held.length === 0;
  if (operator === 'IS_NOT_NULL') return (held) => held.length > 0;
  const wanted = textsOf(value);
  const [first] = wanted;
  if (first === undefined) return undefined;

  const equals = (held: string[]): boolean =>
    held.some((one) =>
      wanted.some(
        (other) => one === other || (field.endsWith('_score') && Number(one) === Number(other)),
      ),
    );
  if (operator === 'EQUALS' || operator === 'IN') return equals;
  if (operator === 'NOT_EQUALS') return (held) => !equals(held);
  if (operator === 'LIKE')
    return (held) => held.some((one) => one.includes(first.replace(/^%|%$/g, '')));

  const bound = magnitudeOf(first);
  if (Number.isNaN(bound))
    throw badRequest('INVALID_CRITERIA', `${operator} needs a number or a time.`, { field });
  return (held) =>
    held.map(magnitudeOf).some((one) => (operator === 'LESS_THAN' ? one < bound : one > bound));
}

function textsOf(content: unknown): string[] {
  return valuesOf(content).map((one) => String(one).toUpperCase());
}

function magnitudeOf(text: string): number {
  return Number.isNaN(Number(text)) ? parseTime(text) : Number(text);
}
