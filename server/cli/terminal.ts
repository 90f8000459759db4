export function print(lines: string[], write = console.log): void {
  write(lines.map(printable).join('\n'));
}

/** Replaces the line before it, where the terminal allows. Nothing clears it. */
export function showProgress(text = ''): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001B[K${printable(text)}`);
  else if (text) console.error(printable(text));
}

/** Names come from users' files, and must not be able to drive the terminal. */
function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}]/gu, '\uFFFD');
}
