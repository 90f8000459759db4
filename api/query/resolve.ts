import { allOf, anyOf, EVERYTHING, not, type Condition } from './condition';
import { editDistance } from './edit-distance';
import { fieldNames, findFields, isTokenised, type Catalogue, type NamedField } from './fields';
import { MAX_QUERY_TERMS } from './limits';
import { parseQuery } from './parse';
import { QueryError, type FieldName, type QueryNode, type TermNode } from './syntax';
import { resolveTerm } from './terms';

const WHOLE_VALUE_SUFFIX = '.raw';
const MAX_TYPO_DISTANCE = 3;

export interface ResolvedQuery {
  condition: Condition;
  /** Some term names no field. */
  searchesValues: boolean;
}

/** Gives a query its meaning in one catalogue, or throws a `QueryError`. */
export function resolveQuery(text: string, catalogue: Catalogue): ResolvedQuery {
  let searchesValues = false;
  let termCount = 0;

  function visit(node: QueryNode): Condition {
    switch (node.kind) {
      case 'everything':
        return EVERYTHING;
      case 'and':
        return allOf(node.clauses.map(visit));
      case 'or':
        return anyOf(node.clauses.map(visit));
      case 'not':
        return not(visit(node.clause));
      case 'term':
        return visitTerm(node);
    }
  }

  function visitTerm({ field: named, value, offset }: TermNode): Condition {
    searchesValues ||= named === undefined;
    const fields = named ? namedFields(catalogue, named) : freeFields(catalogue);
    termCount += fields.length;
    if (termCount > MAX_QUERY_TERMS) {
      const message = `A query tests at most ${MAX_QUERY_TERMS} fields. Name a field for each term.`;
      throw new QueryError('SYNTAX_ERROR', message, offset);
    }
    if (!named && value.kind === 'range') {
      throw new QueryError('SYNTAX_ERROR', 'A range needs a field before it.', offset);
    }
    const whole = named?.name.endsWith(WHOLE_VALUE_SUFFIX);
    return anyOf(fields.map((field) => resolveTerm({ field, value, offset, whole })));
  }

  const condition = visit(parseQuery(text));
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
    : findFields(catalogue, name);
  if (found.length > 0) return found;
  throw new QueryError('INVALID_FIELD', `${name} is not a field. ${hint(catalogue, name)}`, offset);
}

function hint(catalogue: Catalogue, name: string): string {
  const typed = name.toLowerCase().slice(0, 100);
  const [closest] = fieldNames(catalogue)
    .map((known) => ({ known, distance: editDistance(typed, known) }))
    .filter(({ distance }) => distance <= Math.min(MAX_TYPO_DISTANCE, typed.length / 3))
    .toSorted((a, b) => a.distance - b.distance);
  return closest
    ? `Did you mean ${closest.known}?`
    : 'To search for text with a colon, put it in quotes.';
}
