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
