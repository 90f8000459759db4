export interface Word {
  text: string;
  /** Where it starts in the line, its quote included. */
  start: number;
}

/** Splits a command line at spaces. Double quotes hold a word together, and a backslash is only a character. */
export function splitWords(line: string): Word[] {
  return [...line.matchAll(/(?:"[^"]*"?|[^\s"])+/g)].map(({ 0: written, index }) => ({
    text: written.replaceAll('"', ''),
    start: index,
  }));
}
