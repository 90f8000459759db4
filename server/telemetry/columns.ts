// How a catalogue's fields are laid out as DuckDB columns.
import { toIso } from '../../api/kit/time-range';
import { isTokenised, valuesOf, type Field, type Fields } from '../../api/query/fields';
import { toTokenText } from '../../api/query/tokens';

export const ORG_COLUMN = 'org_key';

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

export function toColumns({ fields }: TableLayout, orgKey: string, row: object): object {
  const columns: Record<string, unknown> = { [ORG_COLUMN]: orgKey };
  for (const [name, content] of Object.entries(row)) {
    const field = fields[name];
    const values = valuesOf(content);
    if (!field || values.length === 0) continue;
    const stored = field.type === 'time' ? values.map((time) => Date.parse(String(time))) : values;
    columns[name] = field.many ? stored : stored[0];
    if (isTokenised(field.type)) {
      columns[tokenColumn(name)] = toTokenText(field.type, values.map(String));
    }
  }
  return columns;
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
