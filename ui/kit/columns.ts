import { useContext, useMemo, type ReactNode } from 'react';
import type { ActorRefFrom } from 'xstate';
import { findMissingRight, type Requirement } from '../../api/kit/access';
import { tableMachine } from '../../machines/kit/table.machine';
import { AccessContext } from './access';
import { useFlow } from './use-flow';

export interface Column<Row> {
  /** Also the field that it sorts by. */
  id: string;
  label: string;
  width: number;
  cell: (row: Row) => ReactNode;
  /** The column whose cell opens the row. It cannot be hidden. */
  isPrimary?: true;
  /** A column that takes up spare width. */
  grows?: true;
  isHiddenAtFirst?: true;
  /** For a column that the server cannot sort by. */
  isUnsorted?: true;
  /** For a column of buttons, which is left out for those who may not use them. */
  requires?: Requirement;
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

export function usePermittedColumns<Row>(spec: TableSpec<Row>): TableSpec<Row> {
  const { rights } = useContext(AccessContext);
  return useMemo(() => {
    const columns = spec.columns.filter(({ requires = {} }) => !findMissingRight(requires, rights));
    return { ...spec, columns };
  }, [spec, rights]);
}
