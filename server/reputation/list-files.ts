// The lists as a CSV file. The last column is a hash's file name, a certificate's authority, or
// whether a tool's children are included.
import { isSha256 } from '../../api/binaries/hash';
import { isValidApplication } from '../../api/policies/rules';
import {
  MAX_OVERRIDE_TEXT,
  OVERRIDE_LISTS,
  OVERRIDE_TYPES,
  subjectName,
  type Override,
  type OverrideRequest,
} from '../../api/reputation/overrides';
import { toCsv } from '../kit/csv';
import { readCsv, type CsvRow } from '../kit/csv-reader';
import { keyOf, subjectOf } from './overrides';

const LAYOUT = {
  mayLackHeader: true,
  columns: {
    list_type: { aliases: ['list', 'override_list'] },
    indicator_type: { aliases: ['type', 'override_type'] },
    value: { aliases: ['indicator', 'indicator_value', 'hash', 'sha256', 'sha256_hash'] },
    description: { isOptional: true },
    detail: { aliases: ['application_name', 'filename', 'name'], isOptional: true },
  },
} as const;

type Row = CsvRow<keyof typeof LAYOUT.columns>;

export function readListFile(bytes: Uint8Array): OverrideRequest[] {
  const lines = new Map<string, number>();
  return readCsv(bytes, LAYOUT).map((row) => {
    const request = requestOf(row);
    const key = keyOf(subjectOf(request));
    if (lines.has(key)) throw row.refusal('value', `is already on line ${lines.get(key)}`);
    lines.set(key, row.line);
    return request;
  });
}

export function writeListFile(all: readonly Override[]): string {
  return toCsv<Override>(
    {
      list_type: ({ override_list }) => override_list,
      indicator_type: ({ override_type }) => override_type,
      value: subjectName,
      description: ({ description }) => description,
      detail(override) {
        if (override.override_type === 'SHA256') return override.filename;
        if (override.override_type === 'CERT') return override.certificate_authority;
        return override.include_child_processes;
      },
    },
    all,
  );
}

function requestOf(row: Row): OverrideRequest {
  const { cells, refusal } = row;
  const { value, description, detail } = cells;
  const common = {
    override_list: oneOf(row, 'list_type', OVERRIDE_LISTS),
    override_type: oneOf(row, 'indicator_type', OVERRIDE_TYPES),
    description,
  };
  for (const column of ['description', 'detail'] as const) {
    if (cells[column].length > MAX_OVERRIDE_TEXT)
      throw refusal(column, `is longer than ${MAX_OVERRIDE_TEXT} characters`);
  }
  switch (common.override_type) {
    case 'SHA256': {
      const sha256_hash = value.replace(/^0x/i, '');
      if (isSha256(sha256_hash)) return { ...common, sha256_hash, filename: detail };
      throw refusal('value', 'is not a SHA-256 hash, which has 64 hexadecimal digits');
    }
    case 'CERT':
      if (!isValidApplication({ type: 'SIGNED_BY', value }))
        throw refusal('value', 'is not the name of a publisher');
      return { ...common, signed_by: value, certificate_authority: detail };
    case 'IT_TOOL':
      if (!isValidApplication({ type: 'NAME_PATH', value }))
        throw refusal('value', 'is not a path');
      if (!/^(?:true|false|yes|no|)$/i.test(detail))
        throw refusal('detail', 'is not true or false');
      return { ...common, path: value, include_child_processes: /^[ty]/i.test(detail) };
  }
}

function oneOf<Value extends string>(
  { cells, refusal }: Row,
  column: keyof Row['cells'],
  values: readonly Value[],
): Value {
  const bare = (text: string): string => text.toUpperCase().replace(/[\s_-]/g, '');
  const value = values.find((known) => bare(known) === bare(cells[column]));
  if (!value) throw refusal(column, `is not one of ${values.join(', ')}`);
  return value;
}
