// How a catalogue's fields are laid out in an index. The names are part of the stored format.
import { isTokenised, valuesOf, type Field, type NamedField } from '../../../api/query/fields';
import { toTokenText } from '../../../api/query/tokens';
import { ORG_COLUMN, tokenColumn, type TableLayout } from '../columns';

/** A term holds 32,766 bytes, and a character up to three. */
export const LONGEST_INDEXED = 10_000;

/** Names a row's fields that have a longer value, which the index alone cannot answer for. */
export const LONG_FIELDS = 'long_fields';

/** The most ids that one query can name. */
export const MAX_TERMS = 500_000;

const KEYWORD = { type: 'keyword', ignore_above: LONGEST_INDEXED };

export const lowerCased = (name: string): string => `${name}.lower`;
export const wordsOf = (name: string): string => `${tokenColumn(name)}.words`;

/** A list sorts by its first item. */
export const sortField = ({ name, many }: NamedField): string => (many ? `${name}__first` : name);

export function isText({ type }: Field): boolean {
  return type === 'keyword' || isTokenised(type);
}

export const INDEX_SETTINGS = {
  max_regex_length: 100_000,
  max_terms_count: MAX_TERMS,
  'mapping.total_fields.limit': 3000,
  analysis: {
    tokenizer: { edges: { type: 'pattern', pattern: '[\\t\\n]+' } },
    analyzer: { words: { tokenizer: 'edges' } },
  },
};

export function mappingOf({ fields }: TableLayout): object {
  const properties: Record<string, object> = { [ORG_COLUMN]: KEYWORD, [LONG_FIELDS]: KEYWORD };
  for (const [name, field] of Object.entries(fields)) {
    const plain = isText(field) ? KEYWORD : { type: field.type === 'boolean' ? 'boolean' : 'long' };
    const lower = { ...KEYWORD, normalizer: 'lowercase', doc_values: false };
    properties[name] = isText(field) ? { ...plain, fields: { lower } } : plain;
    if (field.many) properties[sortField({ ...field, name })] = { ...plain, index: false };
    if (isTokenised(field.type)) {
      const words = { type: 'text', analyzer: 'words', norms: false };
      properties[tokenColumn(name)] = { ...KEYWORD, doc_values: false, fields: { words } };
    }
  }
  return { dynamic: 'strict', _source: { excludes: ['*__tokens', '*__first'] }, properties };
}

export interface Content extends Record<string, unknown> {
  [LONG_FIELDS]: string[];
}

export function toContent({ fields }: TableLayout, orgKey: string, row: object): Content {
  const content: Content = { [ORG_COLUMN]: orgKey, [LONG_FIELDS]: [] };
  for (const [name, held] of Object.entries(row)) {
    const field = fields[name];
    const given = valuesOf(held);
    if (!field || given.length === 0) continue;
    const { type, many } = field;
    const values = type === 'time' ? given.map((time) => Date.parse(String(time))) : given;
    // Each value has its own token text. No test reaches from one value into the next.
    const tokens = isTokenised(type) ? given.map((one) => toTokenText(type, [String(one)])) : [];
    content[name] = many ? values : values[0];
    if (many) content[sortField({ ...field, name })] = values[0];
    if (tokens.length > 0) content[tokenColumn(name)] = tokens;
    if ([...values, ...tokens].some((value) => String(value).length > LONGEST_INDEXED))
      content[LONG_FIELDS].push(name);
  }
  return content;
}
