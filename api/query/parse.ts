import { MAX_QUERY_DEPTH, MAX_QUERY_LENGTH } from './limits';
import { parseValue } from './parse-value';
import { Scanner } from './scanner';
import { ANY_RUN, QueryError, type FieldName, type QueryNode } from './syntax';

const OR = /OR(?=[\s("]|$)|\|\|/y;
const AND = /AND(?=[\s("]|$)|&&/y;
const NOT = /NOT(?=[\s("]|$)|[-!]/y;
const EVERYTHING = /\*:\*(?=[\s)]|$)/y;
const EXISTS = /_exists_:\s*([\w.]+)/y;
const ONE_EVENT = /event:(?=\()/y;
const FIELD = /([A-Za-z_][\w.]*):/y;
// Two letters or more: `name: c:/windows` is a value that starts with a drive.
const NEXT_FIELD = /[a-z_][\w.]+:(?!\/\/)/y;
const NEVER_TEXT = /[\uFDD0\uFDD1\p{Surrogate}\0]/u;

/** Where the parser stands: how deep in brackets, and inside which `field:( … )`, if any. */
interface Scope {
  depth: number;
  field?: FieldName;
}

/** Parses a query. NOT binds tightest, then AND, then OR; a blank query matches everything. */
export function parseQuery(text: string): QueryNode {
  const scanner = new Scanner(text);
  if (text.length > MAX_QUERY_LENGTH) {
    throw scanner.syntaxError(`A query holds at most ${MAX_QUERY_LENGTH} characters.`);
  }
  const stray = text.search(NEVER_TEXT);
  if (stray >= 0) throw scanner.syntaxError('This is not a text character.', stray);
  if (text.trim() === '') return { kind: 'everything' };

  const query = parseOr(scanner, { depth: 0 });
  if (scanner.peek() === ')') throw scanner.syntaxError('This bracket was never opened.');
  return query;
}

function parseOr(scanner: Scanner, scope: Scope): QueryNode {
  const clauses = [parseAnd(scanner, scope)];
  while (scanner.take(OR)) clauses.push(parseAnd(scanner, scope));
  return join('or', clauses);
}

function parseAnd(scanner: Scanner, scope: Scope): QueryNode {
  const clauses = [parseClause(scanner, scope)];
  for (scanner.skipSpace(); !atGroupEnd(scanner) && !scanner.look(OR); scanner.skipSpace()) {
    scanner.take(AND);
    clauses.push(parseClause(scanner, scope));
  }
  return join('and', clauses);
}

function parseClause(scanner: Scanner, scope: Scope): QueryNode {
  if (scope.depth > MAX_QUERY_DEPTH) {
    throw scanner.syntaxError(`A query nests at most ${MAX_QUERY_DEPTH} levels deep.`);
  }
  scanner.skipSpace();
  scanner.take(/\+/y);
  if (atMissingTerm(scanner)) throw scanner.syntaxError('A search term is missing here.');
  if (scanner.take(NOT)) return { kind: 'not', clause: parseClause(scanner, deeper(scope)) };
  if (scanner.take(EVERYTHING)) return { kind: 'everything' };

  const offset = scanner.offset;
  const present = scanner.take(EXISTS)?.[1];
  if (present) {
    const field = { name: present, offset };
    return { kind: 'term', field, value: { kind: 'word', text: ANY_RUN }, offset };
  }
  if (!scope.field && scanner.take(ONE_EVENT)) {
    return { kind: 'event', clause: parseOperand(scanner, scope), offset };
  }
  const name = scope.field ? undefined : scanner.take(FIELD)?.[1];
  if (name === undefined) return parseOperand(scanner, scope);

  const spaced = scanner.skipSpace();
  if (atMissingTerm(scanner) || (spaced && (scanner.look(NEXT_FIELD) ?? scanner.look(NOT)))) {
    throw new QueryError('FIELD_WITHOUT_VALUE', `${name} needs a value after its colon.`, offset);
  }
  return parseOperand(scanner, { ...scope, field: { name, offset } });
}

function parseOperand(scanner: Scanner, scope: Scope): QueryNode {
  const offset = scanner.offset;
  if (!scanner.take(/\(/y)) {
    return { kind: 'term', field: scope.field, value: parseValue(scanner), offset };
  }
  const group = parseOr(scanner, deeper(scope));
  if (!scanner.take(/\)/y)) throw scanner.syntaxError('This bracket is never closed.', offset);
  return group;
}

function deeper(scope: Scope): Scope {
  return { ...scope, depth: scope.depth + 1 };
}

function atGroupEnd(scanner: Scanner): boolean {
  return scanner.peek() === '' || scanner.peek() === ')';
}

function atMissingTerm(scanner: Scanner): boolean {
  return atGroupEnd(scanner) || [OR, AND, /\s/y].some((pattern) => scanner.look(pattern));
}

function join(kind: 'and' | 'or', clauses: QueryNode[]): QueryNode {
  const [only] = clauses;
  return only && clauses.length === 1 ? only : { kind, clauses };
}
