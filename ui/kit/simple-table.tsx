import { tokens } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { revealed } from './format';
import { HAIRLINE, Paragraph } from './layout';

/** For a few fixed rows. A search's rows belong in `Results`. */
export const SimpleTable = styled.table`
  width: 100%;
  border-collapse: collapse;
  font-size: 13px;

  th,
  td {
    padding: 6px 8px;
    border-bottom: ${HAIRLINE};
    text-align: left;
    vertical-align: top;
  }

  .fui-Button {
    white-space: nowrap;
  }

  thead th {
    color: ${tokens.colorNeutralForeground3};
    font-size: ${tokens.fontSizeBase200};
    font-weight: ${tokens.fontWeightSemibold};
  }

  [data-number] {
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
`;

interface RowsTableProps<Row> {
  rows: readonly Row[];
  /** Each column's cell, by its heading. */
  columns: Record<string, (row: Row) => ReactNode>;
  keyOf: (row: Row) => string | number;
  /** Said in place of a table without rows. */
  empty?: string;
}

export function RowsTable<Row>({ rows, columns, keyOf, empty }: RowsTableProps<Row>): ReactElement {
  if (rows.length === 0) return <Paragraph>{empty}</Paragraph>;
  return (
    <SimpleTable>
      <thead>
        <tr>
          {Object.keys(columns).map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={keyOf(row)}>
            {Object.entries(columns).map(([heading, cell]) => (
              <td key={heading} style={{ verticalAlign: 'middle' }}>
                {revealed(cell(row))}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </SimpleTable>
  );
}
