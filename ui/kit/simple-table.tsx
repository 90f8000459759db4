import { tokens } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { revealed } from './format';
import { HAIRLINE, Paragraph } from './layout';
import { kitMessages } from './messages';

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

  /* A user who may do none of them gets no empty column. */
  &:not(:has(td[data-actions] :is(button, a))) [data-actions] {
    display: none;
  }

  [data-number] {
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
`;

const MIDDLE = { verticalAlign: 'middle' };

interface RowsTableProps<Row> {
  rows: readonly Row[];
  /** Each column's cell, by its heading. */
  columns: Record<string, (row: Row) => ReactNode>;
  /** A row's buttons, in a last column. */
  actions?: (row: Row) => ReactNode;
  keyOf: (row: Row) => string | number;
  /** Said in place of a table without rows. */
  empty?: string;
}

export function RowsTable<Row>(props: RowsTableProps<Row>): ReactElement {
  const { rows, columns, actions, keyOf, empty } = props;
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
          {actions && (
            <th scope="col" data-actions>
              {kitMessages.table.actions}
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={keyOf(row)}>
            {Object.entries(columns).map(([heading, cell]) => (
              <td key={heading} style={MIDDLE}>
                {revealed(cell(row))}
              </td>
            ))}
            {actions && (
              <td style={MIDDLE} data-actions>
                {actions(row)}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </SimpleTable>
  );
}
