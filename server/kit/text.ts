/** Text that the stores can hold: no NUL, and no half of a surrogate pair. */
export function wellFormed(text: string): string {
  // Much faster than the exact test, and nearly always enough.
  if (!/[\0\uD800-\uDFFF]/.test(text)) return text;
  return text.replace(/[\0\p{Surrogate}]/gu, '\uFFFD');
}
