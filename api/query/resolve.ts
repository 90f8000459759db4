import { allOf, anyOf, EVERYTHING, match, not, someEvent, type Condition } from './condition';
import { editDistance } from './edit-distance';
import { fieldNames, findFields, isTokenised, type Catalogue, type NamedField } from './fields';
import { EVENT_CLAUSE_COST, MAX_QUERY_TERMS } from './limits';
import { parseQuery } from './parse';
import { QueryError, type FieldName, type QueryNode, type TermNode } from './syntax';
import { resolveTerm } from './terms';

const WHOLE_VALUE_SUFFIX = '.raw';
const COMPARISON_SUFFIX = '.same';
const MAX_TYPO_DISTANCE = 3;

export interface ResolvedQuery {
  condition: Condition;
  /** Some term names no field. */
  searchesValues: boolean;
}

/** Gives a query its meaning in one catalogue, or throws a `QueryError`. */
export function resolveQuery(text: string, rowCatalogue: Catalogue): ResolvedQuery {
  let searchesValues = false;
  let termCount = 0;

  function visit(node: QueryNode, catalogue: Catalogue): Condition {
    switch (node.kind) {
      case 'everything':
        return EVERYTHING;
      case 'and':
        return allOf(node.clauses.map((clause) => visit(clause, catalogue)));
      case 'or':
        return anyOf(node.clauses.map((clause) => visit(clause, catalogue)));
      case 'not':
        return not(visit(node.clause, catalogue));
      case 'event':
        return visitEvent(node.clause, catalogue, node.offset);
      case 'term':
        return visitTerm(node, catalogue);
    }
  }

  function visitEvent(clause: QueryNode, { events }: Catalogue, offset: number): Condition {
    if (!events) {
      const message = 'event:( … ) belongs in a search of processes, and cannot be nested.';
      throw new QueryError('INVALID_FIELD', message, offset);
    }
    count(EVENT_CLAUSE_COST, offset);
    return someEvent(visit(clause, events));
  }

  function visitTerm({ field: named, value, offset }: TermNode, catalogue: Catalogue): Condition {
    searchesValues ||= named === undefined;
    const fields = named ? namedFields(catalogue, named) : freeFields(catalogue);
    count(fields.length, offset);
    if (!named && value.kind === 'range') {
      throw new QueryError('SYNTAX_ERROR', 'A range needs a field before it.', offset);
    }
    if (named?.name.endsWith(COMPARISON_SUFFIX)) {
      const others = namedFields(catalogue, { name: 'text' in value ? value.text : '', offset });
      return anyOf(
        fields.flatMap((field) => others.map((other) => match(field, { kind: 'sameAs', other }))),
      );
    }
    const whole = named?.name.endsWith(WHOLE_VALUE_SUFFIX);
    return anyOf(fields.map((field) => resolveTerm({ field, value, offset, whole })));
  }

  function count(tests: number, offset: number): void {
    termCount += tests;
    if (termCount <= MAX_QUERY_TERMS) return;
    const message = `A query tests at most ${MAX_QUERY_TERMS} fields. Name a field for each term.`;
    throw new QueryError('SYNTAX_ERROR', message, offset);
  }

  const condition = visit(parseQuery(text), rowCatalogue);
  return { condition, searchesValues };
}

function freeFields({ fields }: Catalogue): NamedField[] {
  return Object.entries(fields).flatMap(([name, field]) =>
    field.free ? [{ ...field, name }] : [],
  );
}

function namedFields(catalogue: Catalogue, { name, offset }: FieldName): NamedField[] {
  const found = name.endsWith(WHOLE_VALUE_SUFFIX)
    ? findFields(catalogue, name.slice(0, -WHOLE_VALUE_SUFFIX.length)).filter(({ type }) =>
        isTokenised(type),
      )
    : findFields(
        catalogue,
        name.endsWith(COMPARISON_SUFFIX) ? name.slice(0, -COMPARISON_SUFFIX.length) : name,
      );
  if (found.length > 0) return found;
  throw new QueryError('INVALID_FIELD', `${name} is not a field. ${hint(catalogue, name)}`, offset);
}

function hint(catalogue: Catalogue, name: string): string {
  if (catalogue.events && findFields(catalogue.events, name).length > 0) {
    return `Only events have it: write event:(${name}:…).`;
  }
  const typed = name.toLowerCase().slice(0, 100);
  const [closest] = fieldNames(catalogue)
    .map((known) => ({ known, distance: editDistance(typed, known) }))
    .filter(({ distance }) => distance <= Math.min(MAX_TYPO_DISTANCE, typed.length / 3))
    .toSorted((a, b) => a.distance - b.distance);
  return closest
    ? `Did you mean ${closest.known}?`
    : 'To search for text with a colon, put it in quotes.';
}
