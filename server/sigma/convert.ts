// A rule's log source and detection, as one process query.
import { MAX_QUERY_TERMS } from '../../api/query/limits';
import { processCatalogue } from '../../api/query/telemetry-fields';
import { validateQuery } from '../kit/search/query';
import { CATEGORIES, OPERATING_SYSTEMS, type Category } from './categories';
import type { Column } from './columns';
import { convertCondition } from './condition';
import { all, any, negate, term, write, type Expression } from './expression';
import { applyModifiers, type Test } from './modifiers';
import { Refusal } from './refusal';
import type { Rule } from './rule';

export function convertRule({ logsource, detection }: Rule): string {
  const { condition, ...searches } = detection;
  const category = CATEGORIES.get(logsource.category ?? '');
  const os = OPERATING_SYSTEMS.get(logsource.product ?? '');
  if (!category || logsource.service || (logsource.product && !os)) {
    const source = [logsource.product, logsource.service, logsource.category]
      .filter(Boolean)
      .join('/');
    throw new Refusal(
      `The log source "${source}" is not one of the process, network, file, registry, module or DNS categories.`,
    );
  }
  if ('timeframe' in searches)
    throw new Refusal('It has a time frame, and a query tests one event at a time.');

  const convertSearch = searchConverter(category);
  const conditions = [condition]
    .flat()
    .map((written) =>
      convertCondition(written, Object.keys(searches), (name) =>
        convertSearch(name, searches[name]),
      ),
    );
  const matching = all(category.subject, any(...conditions));
  const query = write(
    all(
      ...(os ? [term('device_os', os)] : []),
      category.isEvent ? { kind: 'event', part: matching } : matching,
    ),
  );
  const { valid, invalid_message } = validateQuery(query, processCatalogue);
  if (!valid) throw new Refusal(invalid_message);
  return query;
}

function searchConverter({ columns }: Category): (name: string, search: unknown) => Expression {
  // Counted as they are made: a condition can name one large search many times.
  let valueCount = 0;

  function convertSearch(name: string, search: unknown): Expression {
    const maps = [search].flat();
    if (maps.length === 0 || !maps.every(isFieldMap)) {
      throw new Refusal(
        `"${name}" names no field. A query cannot search for keywords anywhere in a record.`,
      );
    }
    return any(...maps.map((map) => all(...Object.entries(map).map(convertItem))));
  }

  function convertItem([key, written]: [string, unknown]): Expression {
    const [field = '', ...modifiers] = key.split('|');
    const values = [written].flat();
    if (
      values.length === 0 ||
      !values.every((value) => value === null || typeof value === 'string')
    ) {
      throw new Refusal(`${key} needs a value or a list of values.`);
    }
    if ((valueCount += values.length) > MAX_QUERY_TERMS)
      throw new Refusal(`It tests more than ${MAX_QUERY_TERMS} values.`);
    const ofValue = modifiers.filter((modifier) => modifier !== 'all' && modifier !== 'neq');
    const parts = values.map((value) =>
      any(...applyModifiers(ofValue, value).map((test) => convertTest(field, test))),
    );
    const joined = modifiers.includes('all') ? all(...parts) : any(...parts);
    return modifiers.includes('neq') ? negate(joined) : joined;
  }

  function convertTest(field: string, test: Test): Expression {
    const column = columnOf(field);
    if (test.kind === 'sameAs') {
      const other = columnOf(test.field).field;
      if (column.field && other) return term(`${column.field}.same`, other);
      throw new Refusal(`${field} cannot be compared with ${test.field}.`);
    }
    try {
      return column.convert(test);
    } catch (error) {
      throw error instanceof Refusal
        ? new Refusal(`${field} cannot be tested in this way: ${error.message}.`)
        : error;
    }
  }

  function columnOf(field: string): Column {
    const column = Object.entries(columns).find(
      ([name]) => name.toLowerCase() === field.toLowerCase(),
    )?.[1];
    if (column) return column;
    throw new Refusal(
      field
        ? `The field ${field} is not stored for this category.`
        : 'A query cannot search for keywords anywhere in a record.',
    );
  }

  return convertSearch;
}

function isFieldMap(value: unknown): value is Record<string, unknown> {
  return (
    typeof value === 'object' &&
    value !== null &&
    !Array.isArray(value) &&
    Object.keys(value).length > 0
  );
}
