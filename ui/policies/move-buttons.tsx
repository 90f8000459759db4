import { ArrowDown16Regular, ArrowUp16Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { moved } from '../../machines/policies/policy-admin.machine';
import { IconButton } from '../kit/buttons';
import { adminMessages } from './admin-messages';

const { ranking: words } = adminMessages;

interface MoveButtonsProps<Item> {
  name: string;
  items: readonly Item[];
  index: number;
  reorder: (items: Item[]) => void;
}

/** At either end a button stays focusable, so that the keyboard does not lose its place. */
export function MoveButtons<Item>({
  name,
  items,
  index,
  reorder,
}: MoveButtonsProps<Item>): ReactElement {
  return (
    <>
      <IconButton
        size="small"
        label={words.up(name)}
        icon={<ArrowUp16Regular />}
        disabledFocusable={index === 0}
        onClick={() => reorder(moved(items, index, -1))}
      />
      <IconButton
        size="small"
        label={words.down(name)}
        icon={<ArrowDown16Regular />}
        disabledFocusable={index === items.length - 1}
        onClick={() => reorder(moved(items, index, 1))}
      />
    </>
  );
}
