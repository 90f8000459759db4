import { findFields, isTokenised } from '../query/fields';
import { processCatalogue } from '../query/telemetry-fields';
import { quoteValue, writeRegex } from '../query/write';
import type { Indicator } from './reports';

/** An equality IOC matches these by whole value. A path matches by name too, and an address by network. */
const EQUAL_WHEN_WHOLE = ['text', 'cmdline', 'domain', 'registry'];

/** The process query that finds what an IOC finds. */
export function indicatorQuery({
  match_type,
  field,
  values,
}: Pick<Indicator, 'match_type' | 'field' | 'values'>): string {
  if (match_type === 'query' || field === null) return values.join(' ');
  const type = findFields(processCatalogue, field)[0]?.type ?? 'keyword';
  const isRegex = match_type === 'regex';
  const isWhole = isRegex ? isTokenised(type) : EQUAL_WHEN_WHOLE.includes(type);
  const written = values.map(isRegex ? writeRegex : quoteValue);
  const name = isWhole ? `${field}.raw` : field;
  return written.length > 1 ? `${name}:(${written.join(' OR ')})` : `${name}:${written.join('')}`;
}
