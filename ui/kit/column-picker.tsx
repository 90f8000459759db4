import {
  Button,
  Menu,
  MenuDivider,
  MenuItem,
  MenuItemCheckbox,
  MenuList,
  MenuPopover,
  MenuTrigger,
} from '@fluentui/react-components';
import { ColumnTriple20Regular } from '@fluentui/react-icons';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import type { Column, TableActor } from './columns';
import { kitMessages } from './messages';

interface ColumnPickerProps<Row> {
  table: TableActor;
  columns: readonly Column<Row>[];
}

export function ColumnPicker<Row>({ table, columns }: ColumnPickerProps<Row>): ReactElement {
  const hidden = useSelector(table, ({ context }) => context.layout.hidden);
  const shown = columns.map(({ id }) => id).filter((id) => !hidden.includes(id));
  return (
    <Menu checkedValues={{ shown }}>
      <MenuTrigger disableButtonEnhancement>
        <Button size="small" appearance="subtle" icon={<ColumnTriple20Regular />}>
          {kitMessages.table.columns}
        </Button>
      </MenuTrigger>
      <MenuPopover>
        <MenuList>
          {columns.map(({ id, label, isPrimary }) => (
            <MenuItemCheckbox
              key={id}
              name="shown"
              value={id}
              disabled={isPrimary}
              onClick={() => table.send({ type: 'column.toggled', column: id })}
            >
              {label}
            </MenuItemCheckbox>
          ))}
          <MenuDivider />
          <MenuItem onClick={() => table.send({ type: 'layout.reset' })}>
            {kitMessages.table.resetColumns}
          </MenuItem>
        </MenuList>
      </MenuPopover>
    </Menu>
  );
}
