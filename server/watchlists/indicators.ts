// What an IOC means, and whether it is valid.
import { ApiError, badRequest } from '../../api/kit/errors';
import { addressToHex, networkPattern } from '../../api/query/addresses';
import { anyOf, type Condition } from '../../api/query/condition';
import { findFields, valuesOf, type FieldValue } from '../../api/query/fields';
import { processCatalogue, type ProcessRow } from '../../api/query/telemetry-fields';
import { indicatorQuery } from '../../api/watchlists/indicator-query';
import type { Indicator } from '../../api/watchlists/reports';
import { criteriaConditions } from '../kit/search/criteria';
import { toPredicate } from '../kit/search/predicate';
import { queryCondition } from '../kit/search/query';

const HASH = /^(?:[\da-f]{32}|[\da-f]{64})$/i;
const HASH_FIELD = /(?:hash|sha256|md5)$/;

/** Stored records never change, so each IOC is parsed once. */
const conditions = new WeakMap<Indicator, Condition>();

export function conditionOfIndicator(ioc: Indicator): Condition {
  const condition = conditions.get(ioc) ?? compile(ioc);
  conditions.set(ioc, condition);
  return condition;
}

function compile(ioc: Indicator): Condition {
  const { match_type, field, values } = ioc;
  // As one list, a long set of hashes or domains costs a single test.
  if (match_type === 'equality' && field !== null && !hasType(field, /^(?:path|ip)/)) {
    return anyOf(criteriaConditions({ [field]: values }, processCatalogue, 0));
  }
  return anyOf(
    values.map((value) =>
      queryCondition(indicatorQuery({ ...ioc, values: [value] }), processCatalogue),
    ),
  );
}

function hasType(field: string, pattern: RegExp): boolean {
  return findFields(processCatalogue, field).some(({ type }) => pattern.test(type));
}

/** The stored fields that an equality or regex IOC reads. */
export function fieldsOfIndicator({ field }: Indicator): string[] {
  return findFields(processCatalogue, field ?? '').map(({ name }) => name);
}

/** Gives what an alert says was hit: the query, or the process's own value that matched. */
export function hitDescriber(ioc: Indicator): (process: ProcessRow) => string {
  const fields = fieldsOfIndicator(ioc);
  if (fields.length === 0) return () => indicatorQuery(ioc);
  const matches = toPredicate<FieldValue>(conditionOfIndicator(ioc), (value) => [value]);
  return (process) =>
    String(fields.flatMap((name) => valuesOf(Reflect.get(process, name))).find(matches) ?? '');
}

/** Throws a 400 that names the IOC, the value and, in a query, the character. */
export function checkIndicator(ioc: Indicator, index: number): void {
  const { match_type, field, values } = ioc;
  const refuse = (cause: string, place = '', details = {}): ApiError =>
    badRequest('INVALID_IOC', `IOC ${index + 1}${place}: ${cause}`, {
      ...details,
      field: `iocs_v2[${index}]`,
    });

  if (values.length === 0) throw refuse('It has no value.');
  if (match_type === 'query' && values.length > 1)
    throw refuse('A query IOC has exactly one value.');
  if (match_type !== 'query' && fieldsOfIndicator(ioc).length === 0) {
    throw refuse(field ? `${field} is not a process field.` : 'It needs a field.');
  }
  for (const [position, value] of values.entries()) {
    const inList = `, value ${position + 1}`;
    const fault = match_type === 'equality' ? equalityFault(field ?? '', value) : undefined;
    if (fault) throw refuse(fault, inList);
    try {
      queryCondition(indicatorQuery({ ...ioc, values: [value] }), processCatalogue);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (match_type !== 'query') throw refuse(error.message, inList);
      const character = (error.details.invalid_trigger_offset ?? 0) + 1;
      throw refuse(error.message, `, character ${character}`, error.details);
    }
  }
}

/** A search may look for what cannot exist. An IOC that does would fail silently for ever. */
function equalityFault(field: string, value: string): string | undefined {
  if (HASH_FIELD.test(field) && !HASH.test(value)) return `${value} is not an MD5 or SHA-256 hash.`;
  const isBadAddress = hasType(field, /^ip/) && !addressToHex(value) && !networkPattern(value);
  return isBadAddress ? `${value} is not an address or a network.` : undefined;
}
