// Columns that are made from a field's name.
import type { ReactElement } from 'react';
import { valuesOf } from '../../../api/query/fields';
import type { Column } from '../../kit/columns';
import { labelOf, valueLabelOf } from '../../kit/field-words';
import { formatNumber, revealControls } from '../../kit/format';
import { Mono } from '../../kit/layout';
import { Reported, Time } from '../../kit/values';
import { telemetryWords } from '../field-words';
import { Pivot } from './pivot';

const CODE_FIELDS = new Set(['process_cmdline', 'process_sha256']);

type Options<Row> = Partial<Column<Row>>;

export const hidden = { isHiddenAtFirst: true } as const;

export function FieldValue({
  field,
  value,
}: {
  field: string;
  value: string | undefined;
}): ReactElement {
  if (value === undefined) return <Reported value={undefined} />;
  const text = (
    <span title={revealControls(value)}>{valueLabelOf(telemetryWords, field, value)}</span>
  );
  return CODE_FIELDS.has(field) ? <Mono>{text}</Mono> : text;
}

export function fieldColumn<Row>(
  field: keyof Row & string,
  width: number,
  options: Options<Row> = {},
): Column<Row> {
  return {
    id: field,
    label: labelOf(telemetryWords, field),
    width,
    cell(row) {
      const value = valuesOf(row[field])[0]?.toString();
      const shown = <FieldValue field={field} value={value} />;
      // The primary cell is itself a button.
      return options.isPrimary ? (
        shown
      ) : (
        <Pivot field={field} value={value}>
          {shown}
        </Pivot>
      );
    },
    ...options,
  };
}

export function timeColumn<Row>(
  field: keyof Row & string,
  label: string,
  options: Options<Row> = {},
): Column<Row> {
  const cell = (row: Row): ReactElement => (
    <Pivot value={String(row[field])}>
      <Time value={String(row[field])} />
    </Pivot>
  );
  return { id: field, label, width: 190, cell, ...options };
}

export function countColumn<Row>(
  field: keyof Row & string,
  label: string,
  options: Options<Row> = {},
): Column<Row> {
  return {
    id: field,
    label,
    width: 90,
    cell: (row) => formatNumber(Number(row[field] ?? 0)),
    ...options,
  };
}
