/** Text that the stores can hold: no NUL, and no half of a surrogate pair. */
export function wellFormed(text: string): string {
  return text.replace(/[\0\p{Surrogate}]/gu, '\uFFFD');
}
