// Splits PowerShell into tokens that, joined, give the script back.

export interface Token {
  kind:
    'space' | 'comment' | 'string' | 'number' | 'variable' | 'type' | 'operator' | 'word' | 'mark';
  text: string;
}

/** In order. None can backtrack over what it has taken: an unclosed string or comment runs to the end. */
const PATTERNS: [Token['kind'], RegExp][] = [
  ['space', /(?:[ \t]|`\r?\n)+/y],
  ['comment', /<#[^]*?(?:#>|$)|#.*/y],
  ['string', /'(?:[^']|'')*'?|"(?:[^"`]|""|`[^]?)*"?/y],
  ['number', /(?:0x[\da-f]{1,8}|\d{1,10})(?![\w`])/iy],
  ['variable', /\$(?:\{[^{}]*\}|[\w`]+(?::[\w`]+)?)/y],
  ['type', /\[[a-z][\w.]*(?:\[\])?\]/iy],
  ['operator', /-[a-z`][\w`]*/iy],
  ['word', /[\w`][\w`-]*/y],
  ['mark', /::|[$@]\(|[^]/uy],
];

const ESCAPES: Partial<Record<string, string>> = { n: '\n', r: '\r', t: '\t' };

export function tokenise(script: string): Token[] {
  const tokens: Token[] = [];
  for (let offset = 0; offset < script.length;) {
    const token = tokenAt(script, offset);
    tokens.push(token);
    offset += token.text.length;
  }
  return tokens;
}

function tokenAt(script: string, offset: number): Token {
  for (const [kind, pattern] of PATTERNS) {
    pattern.lastIndex = offset;
    const text = pattern.exec(script)?.[0];
    if (text) return { kind, text };
  }
  return { kind: 'mark', text: script.charAt(offset) };
}

/** What stands between a string's quotes, with its escapes undone. */
export function contentOf({ text }: Token): string {
  if (text.startsWith("'")) return text.replace(/^'|'$/g, '').replaceAll("''", "'");
  return text
    .replace(/^"|"$/g, '')
    .replace(/""|`([^])/g, (_, escaped: string | undefined) =>
      escaped === undefined ? '"' : (ESCAPES[escaped] ?? escaped),
    );
}

/** A double-quoted string that names a variable has no value until it is run. */
export function isLiteral({ kind, text }: Token): boolean {
  if (kind !== 'string' || text.length < 2 || text.at(-1) !== text[0]) return false;
  return text.startsWith("'") || !/(?<!`)\$[\w{(]/.test(text);
}

export function quote(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

/** A token as PowerShell compares it. */
export function plain(token: Token | undefined): string {
  return token && token.kind !== 'string' ? token.text.replaceAll('`', '').toLowerCase() : '';
}

export function isBlank({ kind }: Token): boolean {
  return kind === 'space' || kind === 'comment';
}
