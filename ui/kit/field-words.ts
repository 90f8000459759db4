import { enumToWords, revealControls } from './format';

/** How one area's fields and their values read, in facets and in filter chips. */
export type FieldWords = Partial<Record<string, FieldWording>>;

export interface FieldWording {
  label: string;
  value?: (stored: string) => string;
  /** A fixed order for its facet values. Otherwise the most common come first. */
  order?: readonly string[];
}

/** For a field whose values each have fixed words. */
export function oneOf(label: string, words: Partial<Record<string, string>>): FieldWording {
  return { label, value: (stored) => (Object.hasOwn(words, stored) && words[stored]) || stored };
}

export function labelOf(words: FieldWords, field: string): string {
  return words[field]?.label ?? enumToWords(field);
}

export function valueLabelOf(words: FieldWords, field: string, value: string): string {
  return revealControls(words[field]?.value?.(value) ?? value);
}
