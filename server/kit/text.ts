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
  return path.replace(/^.*[\\/]/, '');
}

/** A small file as editors and spreadsheets save it, with plain line ends. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  let text: string;
  try {
    text = new TextDecoder(encodingOf(first, second), { fatal: true }).decode(bytes);
  } catch {
    // What Excel's plain "CSV" is in Western locales.
    text = new TextDecoder('windows-1252').decode(bytes);
  }
  return wellFormed(text.replace(/^\uFEFF+/, '').replaceAll('\x1a', '')).replace(/\r+\n?/g, '\n');
}

/** Without a mark, its zero bytes give UTF-16 away. */
function encodingOf(first: number | undefined, second: number | undefined): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}
