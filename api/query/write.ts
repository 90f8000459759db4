// Writing queries from values, so that a value is never read as syntax.

export function quoteValue(value: string | number): string {
  const text = String(value);
  const isPlain = /^\w[\w.-]*$/.test(text) && !['AND', 'OR', 'NOT'].includes(text);
  return isPlain ? text : `"${text.replace(/["\\]/g, '\\$&')}"`;
}

export function writeTerm(field: string, value: string | number): string {
  return `${field}:${quoteValue(value)}`;
}

/** Narrows a query by one more clause. */
export function narrowQuery(query: string, clause: string): string {
  const current = query.trim();
  if (current === '' || current === '*:*') return clause;
  return /\bOR\b|\|\|/.test(current) ? `(${current}) AND ${clause}` : `${current} AND ${clause}`;
}

/** For text beside a wildcard, which quotes would turn into a plain character. */
export function escapeWord(text: string): string {
  return text.replace(/[^\p{L}\p{N}._]/gu, '\\$&');
}

export function writeRegex(pattern: string): string {
  return `/${pattern.replace(/\\.|\//gs, (found) => (found === '/' ? '\\/' : found))}/`;
}
