// The two ways in which widgets show numbers. Each number is a link to its list.
import { tokens } from '@fluentui/react-components';
import { DataBarHorizontal24Regular } from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import type { Figure } from '../../machines/dashboard/alert-widgets.machine';
import { formatNumber, revealControls } from '../kit/format';
import { Muted, PlainList, Spacer, TextLink, Truncated } from '../kit/layout';
import { SimpleTable } from '../kit/simple-table';
import { EmptyState } from '../kit/states';
import { dashboardMessages as words } from './messages';

const Rank = styled(Link)`
  display: flex;
  align-items: center;
  gap: 8px;
  height: 24px;
  margin-bottom: 1px;
  padding: 0 8px;
  border-radius: ${tokens.borderRadiusMedium};
  background: linear-gradient(
    to right,
    ${tokens.colorBrandBackground2} var(--share),
    transparent 0
  );
  color: inherit;
  text-decoration: none;
  white-space: nowrap;

  &:hover {
    outline: 1px solid ${tokens.colorBrandStroke1};
    outline-offset: -1px;
  }
`;

export interface Standing extends Figure {
  label: string;
  note?: string;
}

export function Ranking({ rows }: { rows: Standing[] }): ReactElement {
  const [first] = rows;
  if (!first) return <EmptyState icon={<DataBarHorizontal24Regular />} title={words.nothing} />;
  return (
    <PlainList as="ol">
      {rows.map(({ label, note, total, link }) => (
        <li key={link}>
          <Rank href={link} style={{ '--share': `${(total / first.total) * 100}%` }}>
            <Truncated title={revealControls(label)}>{revealControls(label)}</Truncated>
            <Spacer />
            {note && <Muted>{note}</Muted>}
            <strong>{formatNumber(total)}</strong>
          </Rank>
        </li>
      ))}
    </PlainList>
  );
}

const Table = styled(SimpleTable)`
  white-space: nowrap;

  th,
  td {
    padding: 7px 4px;
  }

  tbody th {
    font-weight: normal;
  }

  tbody tr:last-child > * {
    border: 0;
  }
`;

const Count = styled(TextLink)<{ $isZero: boolean }>`
  padding: 4px 0 4px 16px;
  ${({ $isZero }) => ($isZero ? `color: ${tokens.colorNeutralForeground3}` : 'font-weight: 600')};
`;

interface FigureTableProps {
  corner: string;
  columns: string[];
  rows: { label: string; mark?: ReactNode; figures: Figure[] }[];
}

export function FigureTable({ corner, columns, rows }: FigureTableProps): ReactElement {
  return (
    <Table>
      <thead>
        <tr>
          <th scope="col">{corner}</th>
          {columns.map((column) => (
            <th key={column} scope="col" data-number>
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, mark, figures }) => (
          <tr key={label}>
            <th scope="row">
              {mark}
              {label}
            </th>
            {figures.map(({ total, link }, index) => (
              <td key={link} data-number>
                <Count
                  href={link}
                  $isZero={total === 0}
                  aria-label={words.cell(label, columns[index] ?? '', total)}
                >
                  {formatNumber(total)}
                </Count>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
