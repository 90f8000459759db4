/** A record's own text with line breaks added for reading. Parsing it could round its numbers. */
export function layOutRecord(text: string): string {
  if (text.includes('\n')) return text;
  if (text.startsWith('<'))
    return text.replace(/(<\/[^<>]*>|\/>|<System>|<EventData>)(?=<)/g, '$1\n');
  let depth = 0;
  const newLine = (): string => `\n${'  '.repeat(Math.min(Math.max(depth, 0), 20))}`;
  return text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"?|[{,] ?|\}/g, (token) => {
    if (token.startsWith('"')) return token;
    if (token.startsWith('{')) depth++;
    if (token !== '}') return token.trim() + newLine();
    depth--;
    return `${newLine()}}`;
  });
}
