/** Text that the stores can hold: no NUL, and no half of a surrogate pair. */
export function wellFormed(text: string): string {
  // Much faster than the exact test, and nearly always enough.
  if (!/[\0\uD800-\uDFFF]/.test(text)) return text;
  return text.replace(/[\0\p{Surrogate}]/gu, '\uFFFD');
}

/** Whether a name fits a pattern in which `*` stands for any run. */
export function fitsPattern(name: string, pattern: string): boolean {
  const [first = '', ...pieces] = pattern.split('*');
  const last = pieces.pop();
  if (last === undefined) return name === first;
  let at = first.length;
  for (const piece of pieces) {
    const found = name.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return name.startsWith(first) && name.endsWith(last) && name.length - last.length >= at;
}

export function fileNameOf(path: string): string {
  return path.replace(/^.*[\\/]/s, '');
}

/** A small file as editors and spreadsheets save it, with plain line ends. */
export function decodeText(bytes: Uint8Array): string {
  let text: string;
  try {
    text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    text = decodeWindows1252(bytes);
  }
  return wellFormed(text.replace(/^\uFEFF+/, '').replaceAll('\x1a', '')).replace(/\r+\n?/g, '\n');
}

const WINDOWS_1252 = new TextDecoder('windows-1252');

/** What Excel's plain "CSV" and Notepad's "ANSI" are in Western locales. */
export function decodeWindows1252(bytes: Uint8Array): string {
  // Unless it streams, Node 20 reads this as Latin-1, and loses the euro sign and curly quotes.
  return WINDOWS_1252.decode(bytes, { stream: true });
}

/** Windows PowerShell redirects output as UTF-16. Without a mark, its zero bytes give it away. */
export function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second !== 0)
    ? 'utf-16be'
    : 'utf-8';
}
