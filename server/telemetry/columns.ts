// How a catalogue's fields are laid out as DuckDB columns.
import { toIso } from '../../api/kit/time-range';
import {
  isTokenised,
  valuesOf,
  type Field,
  type Fields,
  type FieldValue,
} from '../../api/query/fields';
import { toTokenText } from '../../api/query/tokens';

export const ORG_COLUMN = 'org_key';

const VALUES_REMEMBERED = 1000;

export interface TableLayout {
  name: string;
  fields: Fields;
  idField: string;
  timeField?: string;
}

/** Beside each tokenised field stands its token text, which queries search. */
export function tokenColumn(field: string): string {
  return `${field}__tokens`;
}

export function columnTypes({ fields }: TableLayout): [name: string, type: string][] {
  const columns: [string, string][] = [[ORG_COLUMN, 'VARCHAR']];
  for (const [name, field] of Object.entries(fields)) {
    columns.push([name, scalarType(field) + (field.many ? '[]' : '')]);
    if (isTokenised(field.type)) columns.push([tokenColumn(name), 'VARCHAR']);
  }
  return columns;
}

/** Returns a function that writes rows as JSON. Values repeat, so it remembers how it wrote each. */
export function rowEncoder({ fields }: TableLayout, orgKey: string): (row: object) => string {
  const encoders = new Map(
    Object.entries(fields).map(([name, field]) => [name, fieldEncoder(name, field)]),
  );
  const start = `{"${ORG_COLUMN}":${JSON.stringify(orgKey)}`;
  return (row) => {
    let json = start;
    for (const name in row) json += encoders.get(name)?.(Reflect.get(row, name)) ?? '';
    return `${json}}`;
  };
}

function fieldEncoder(name: string, { type, many }: Field): (content: unknown) => string {
  const encode = (values: FieldValue[]): string => {
    const stored = type === 'time' ? values.map((time) => Date.parse(String(time))) : values;
    const column = `,"${name}":${JSON.stringify(many ? stored : stored[0])}`;
    if (!isTokenised(type)) return column;
    const tokens = toTokenText(type, values.map(String));
    return `${column},"${tokenColumn(name)}":${JSON.stringify(tokens)}`;
  };
  const remembered = new Map<FieldValue, string>();
  return (content) => {
    const values = valuesOf(content);
    const [first] = values;
    if (first === undefined) return '';
    if (values.length > 1) return encode(values);
    const json = remembered.get(first) ?? encode(values);
    if (remembered.size < VALUES_REMEMBERED) remembered.set(first, json);
    return json;
  };
}

export function fromColumns({ fields }: TableLayout, columns: object): object {
  const row: Record<string, unknown> = {};
  for (const [name, content] of Object.entries(columns) as [string, unknown][]) {
    const type = fields[name]?.type;
    if (content === null || !type) continue;
    const decode = (value: unknown): unknown => {
      if (type === 'time') return toIso(Number(value));
      return type === 'integer' ? Number(value) : value;
    };
    row[name] = Array.isArray(content) ? content.map(decode) : decode(content);
  }
  return row;
}

function scalarType({ type }: Field): string {
  if (type === 'integer' || type === 'time') return 'BIGINT';
  return type === 'boolean' ? 'BOOLEAN' : 'VARCHAR';
}
