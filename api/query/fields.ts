/** Types whose values are split into tokens before they are searched. */
export const TOKENISED_TYPES = [
  'path',
  'registry',
  'cmdline',
  'text',
  'domain',
  'ip',
  'ipv4',
  'ipv6',
] as const;

export type TokenisedType = (typeof TOKENISED_TYPES)[number];

/** `keyword` covers enums and ids, which match whole and in any case. */
export type FieldType = TokenisedType | 'keyword' | 'integer' | 'time' | 'boolean';

export interface Field {
  type: FieldType;
  /** Holds a list. A row matches when any item does. */
  many?: true;
  /** Searched by a term that names no field. */
  free?: true;
}

export type Fields = Record<string, Field>;

/** What can be searched in one kind of row. */
export interface Catalogue {
  fields: Fields;
  /** Other names, each standing for any of the listed fields. */
  aliases?: Record<string, readonly string[]>;
  /** What `event:( … )` can test, for rows that have events. */
  events?: Catalogue;
}

export interface NamedField extends Field {
  name: string;
}

export function isTokenised(type: FieldType): type is TokenisedType {
  return TOKENISED_TYPES.some((tokenised) => tokenised === type);
}

/** The stored fields behind a name: none if it is unknown, several for some aliases. */
export function findFields({ fields, aliases = {} }: Catalogue, name: string): NamedField[] {
  const names = Object.hasOwn(aliases, name) ? (aliases[name] ?? []) : [name];
  return names.flatMap((stored) => {
    const field = Object.hasOwn(fields, stored) ? fields[stored] : undefined;
    return field ? [{ ...field, name: stored }] : [];
  });
}

export function fieldNames({ fields, aliases = {} }: Catalogue): string[] {
  return [...Object.keys(fields), ...Object.keys(aliases)].toSorted();
}

type Scalar<Type, Ipv4> = Type extends 'integer'
  ? number
  : Type extends 'boolean'
    ? boolean
    : Type extends 'ipv4'
      ? Ipv4
      : string;

/** The row that a set of fields describes. Recordings are sparse, so every field is optional. */
export type RowOf<F extends Fields, Ipv4 = string> = {
  -readonly [Name in keyof F]?: F[Name] extends { many: true }
    ? Scalar<F[Name]['type'], Ipv4>[]
    : Scalar<F[Name]['type'], Ipv4>;
};

export type FieldValue = string | number | boolean;

/** A field's content as a list, without the empty strings that stand for "unknown". */
export function valuesOf(content: unknown): FieldValue[] {
  const items: unknown[] = Array.isArray(content) ? content : [content];
  return items.filter((item): item is FieldValue => item != null && item !== '');
}
