// Looking for a word in a field's token text is many times faster than running an expression on it.

const PIECE = /\\[^]|\[\^?\]?(?:\\[^]|[^\\\]])*\]|\{[\d,]+\}|[^]/g;

/** Quoting, codes and named classes, which these few lines do not read. */
const UNREAD = /\\[^\Wbdnrstw]|\[:/i;

/** `s` also matches the long s, which lower case does not turn into it. */
const WORD = /[a-rt-z\d]{3,}/g;

/** The longest run of letters and digits that every match of an RE2 expression holds, in lower case. */
export function requiredWord(pattern: string): string | undefined {
  if (UNREAD.test(pattern)) return undefined;
  let text = '';
  let depth = 0;
  for (const piece of pattern.match(PIECE) ?? []) {
    if (piece === '|' && depth === 0) return undefined;
    if (piece === '(') depth++;
    // What stands before a count may be absent.
    if (/^(?:[*?]|\{.)/.test(piece)) text = text.slice(0, -1);
    text += depth === 0 && /^[a-z\d]$/i.test(piece) ? piece.toLowerCase() : ' ';
    if (piece === ')') depth--;
  }
  return text.match(WORD)?.toSorted((a, b) => b.length - a.length)[0];
}
