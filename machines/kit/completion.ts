/** A query being typed, and where the caret stands in it. */
export interface Draft {
  text: string;
  caret: number;
}

/** The field name, or `field:value`, that ends at the caret. */
export function termAtCaret({ text, caret }: Draft): string {
  const before = text.slice(0, caret);
  // An open quote holds the term together across spaces.
  const isInQuotes = (before.match(/(?<!\\)"/g)?.length ?? 0) % 2 === 1;
  const start = isInQuotes ? before.lastIndexOf('"') : before.length;
  const head = before.slice(0, start).split(/[\s(]/).at(-1) ?? '';
  return head.replace(/^[-!+]/, '') + before.slice(start);
}

/** Replaces the term at the caret. A field gains its colon, and a whole term a space. */
export function complete(draft: Draft, suggestion: string): Draft {
  const { text, caret } = draft;
  const start = text.slice(0, caret - termAtCaret(draft).length);
  const completed = start + suggestion + (suggestion.includes(':') ? ' ' : ':');
  return { text: completed + text.slice(caret), caret: completed.length };
}
