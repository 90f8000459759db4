import type { ReactNode } from 'react';
import type { ActorRefFrom } from 'xstate';
import { tableMachine } from '../../machines/kit/table.machine';
import { useFlow } from './use-flow';

export interface Column<Row> {
  /** Also the field that it sorts by. */
  id: string;
  label: string;
  width: number;
  cell: (row: Row) => ReactNode;
  /** The column whose cell opens the row. It cannot be hidden. */
  isPrimary?: true;
  /** The column that takes up spare width. */
  grows?: true;
  isHiddenAtFirst?: true;
  /** For a column that the server cannot sort by. */
  isUnsorted?: true;
}

export interface TableSpec<Row> {
  /** Its layout is remembered under this name. */
  id: string;
  label: string;
  columns: readonly Column<Row>[];
  idOf: (row: Row) => string;
}

export type TableActor = ActorRefFrom<typeof tableMachine>;

export function useTable<Row>({ id, columns }: TableSpec<Row>): TableActor {
  const hiddenByDefault = columns.flatMap((column) => (column.isHiddenAtFirst ? [column.id] : []));
  return useFlow(tableMachine, { tableId: id, hiddenByDefault });
}
