// Rewrites the RE2 expressions that Lucene can also run. It reads them in lower case.

const CLASSES: Partial<Record<string, string>> = { d: '0-9', w: '0-9a-z_', s: '\t\n\f\r ' };
const CONTROLS: Partial<Record<string, string>> = { t: '\t', n: '\n', r: '\r', f: '\f' };

const PIECE = /\\[^]|\[\^?(?:\\[^]|[^\\[\]])+\]|\(\?:|(?:[*+?]|\{\d+(?:,\d*)?\})\??|[^]/gu;
const CLASS_ITEM = /(\\[^]|[^])(?:-(\\[^]|[^]))?/gu;

/** Lucene has no empty branch, no anchor inside an expression, and no flags. */
const BEYOND_LUCENE = /^\||\|$|\|\||\(\||\|\)|\(\)|\(\?|^$/;

/** The expression for a whole value, or undefined if it has no sure equivalent. */
export function toLuceneRegexp(pattern: string): string | undefined {
  const pieces: string[] = [...(pattern.match(PIECE) ?? [])];
  if (pieces[0] === '^') pieces.shift();
  if (pieces.at(-1) === '$') pieces.pop();
  const written = pieces.map(rewrite);
  const outline = written.map((piece) => (piece?.length === 1 ? piece : 'x')).join('');
  return written.includes(undefined) || BEYOND_LUCENE.test(outline) ? undefined : written.join('');
}

function rewrite(piece: string): string | undefined {
  if (piece === '(?:') return '(';
  if (/^[.()|]$/.test(piece)) return piece;
  // Laziness changes where a match ends, and not whether there is one.
  if (/^(?:[*+?]|\{\d)/.test(piece)) return piece.replace(/(?<=.)\?$/, '');
  if (/^[$^[]$/.test(piece)) return undefined;
  if (piece.startsWith('[')) return rewriteClass(piece);
  const named = piece.startsWith('\\') ? CLASSES[piece.slice(1).toLowerCase()] : undefined;
  if (named) return /[A-Z]/.test(piece) ? `[^${named}]` : `[${named}]`;
  return literal(characterOf(piece));
}

function rewriteClass(piece: string): string | undefined {
  const opening = piece.startsWith('[^') ? '[^' : '[';
  const items = [...piece.slice(opening.length, -1).matchAll(CLASS_ITEM)].map(
    ([, from = '', to]) => {
      if (to !== undefined) return rewriteRange(characterOf(from), characterOf(to));
      return (from.startsWith('\\') && CLASSES[from.slice(1)]) || literal(characterOf(from));
    },
  );
  return items.includes(undefined) ? undefined : `${opening}${items.join('')}]`;
}

function rewriteRange(from = '', to = ''): string | undefined {
  const isOfOneKind = /^(?:[a-z]{2}|[A-Z]{2}|\d{2})$/.test(from + to);
  return isOfOneKind ? `${from}-${to}`.toLowerCase() : undefined;
}

function characterOf(piece: string): string | undefined {
  if (!piece.startsWith('\\')) return piece;
  const escaped = piece.slice(1);
  return /\w/.test(escaped) ? CONTROLS[escaped] : escaped;
}

function literal(character: string | undefined): string | undefined {
  if (character === undefined) return undefined;
  if (/^[a-z\d]$/i.test(character)) return character.toLowerCase();
  // Outside ASCII, the engines do not all fold case alike.
  return character.toLowerCase() === character.toUpperCase() ? `\\${character}` : undefined;
}
