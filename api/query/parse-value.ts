import type { Scanner } from './scanner';
import { ANY_CHARACTER, ANY_RUN, hasWildcard, type Bound, type Value } from './syntax';

const MAX_EDIT_DISTANCE = 2;
const MAX_SLOP = 50;

// A slash opens an expression only if another closes it at the end of the value. Otherwise the
// value is a switch such as `/create`, or a path.
const REGEX = /\/((?:\\.|[^\\/])+)\/(?=[\s)]|$)/y;
const FUZZY_SUFFIX = /~(\d*)(?=[\s)]|$)/y;
const RANGE = /([[{])\s*("[^"]*"|\S+)\s+TO\s+("[^"]*"|[^\s\]}]+)\s*([\]}])/y;

export function parseValue(scanner: Scanner): Value {
  const first = scanner.peek();
  if (first === '"') return parsePhrase(scanner);
  if (first === '[' || first === '{') return parseRange(scanner);
  const pattern = scanner.take(REGEX)?.[1];
  return pattern ? { kind: 'regex', pattern } : parseWord(scanner);
}

function parsePhrase(scanner: Scanner): Value {
  const start = scanner.offset;
  scanner.next();
  let text = '';
  while (scanner.peek() !== '"') {
    if (scanner.peek() === '') throw scanner.syntaxError('This quote is never closed.', start);
    text += readLiteral(scanner);
  }
  scanner.next();
  const slop = Number(scanner.take(/~(\d+)/y)?.[1] ?? 0);
  if (slop > MAX_SLOP) {
    throw scanner.syntaxError(`Words can be at most ${MAX_SLOP} places apart.`, start);
  }
  return { kind: 'phrase', text, slop };
}

function parseRange(scanner: Scanner): Value {
  const [, open, from, to, close] = scanner.take(RANGE) ?? [];
  if (from === undefined || to === undefined) {
    throw scanner.syntaxError(
      'A range is written [1 TO 10]. To search for a bracket, put a backslash before it.',
    );
  }
  return { kind: 'range', from: toBound(from, open === '['), to: toBound(to, close === ']') };
}

function toBound(written: string, inclusive: boolean): Bound {
  return { text: written === '*' ? undefined : written.replace(/["\\]/g, ''), inclusive };
}

function parseWord(scanner: Scanner): Value {
  const start = scanner.offset;
  let text = '';
  // Brackets opened inside a value belong to it, as in `run(now)`.
  let openBrackets = 0;
  for (let next = scanner.peek(); /\S/.test(next); next = scanner.peek()) {
    if (next === ')' && openBrackets-- === 0) break;
    if (next === '(') openBrackets++;
    const fuzzy = text === '' ? null : scanner.take(FUZZY_SUFFIX);
    if (fuzzy) return toFuzzy(scanner, text, Number(fuzzy[1] || MAX_EDIT_DISTANCE), start);
    if (next === '*' || next === '?') {
      text += scanner.next() === '*' ? ANY_RUN : ANY_CHARACTER;
    } else {
      text += readLiteral(scanner);
    }
  }
  return { kind: 'word', text };
}

function toFuzzy(scanner: Scanner, text: string, distance: number, start: number): Value {
  if (distance > MAX_EDIT_DISTANCE) {
    throw scanner.syntaxError(`A fuzzy term allows at most ${MAX_EDIT_DISTANCE} edits.`, start);
  }
  if (hasWildcard(text)) throw scanner.syntaxError('A fuzzy term cannot hold wildcards.', start);
  return { kind: 'fuzzy', text, distance };
}

/** A backslash before a letter or digit escapes nothing, so a pasted Windows path still works. */
function readLiteral(scanner: Scanner): string {
  const character = scanner.next();
  const escapes = character === '\\' && /[^\p{L}\p{N}]/u.test(scanner.peek());
  return escapes ? scanner.next() : character;
}
