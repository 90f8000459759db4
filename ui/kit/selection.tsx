// Each of these reads the selection itself, so ticking a row redraws nothing else.
import { Button, Checkbox, tokens } from '@fluentui/react-components';
import { useSelector } from '@xstate/react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Subscribable } from 'xstate';
import {
  countSelected,
  hasSelection,
  isSelected,
  type Selection,
  type SelectionChange,
} from '../../machines/kit/selection';
import { Row, Spacer } from './layout';
import { kitMessages } from './messages';

const { table: words } = kitMessages;

interface WithSelection {
  context: { selection: Selection };
}

export interface SelectionActor extends Subscribable<WithSelection> {
  getSnapshot(): WithSelection;
  send(event: { type: 'selection.changed'; change: SelectionChange }): void;
}

interface TickProps {
  actor: SelectionActor;
  ids: string[];
  label: string;
}

/** Ticks one row, or a whole page of them. */
export function Tick({ actor, ids, label }: TickProps): ReactElement {
  const checked = useSelector(actor, ({ context }: WithSelection) => {
    const count = ids.filter((id) => isSelected(context.selection, id)).length;
    return count === ids.length || (count > 0 && 'mixed');
  });
  const change: SelectionChange = { kind: 'set', ids, isSelected: checked !== true };
  return (
    <Checkbox
      aria-label={label}
      checked={checked}
      onClick={(event) => event.stopPropagation()}
      onChange={() => actor.send({ type: 'selection.changed', change })}
    />
  );
}

const Bar = styled(Row)`
  position: absolute;
  inset: 0;
  padding: 0 8px 0 14px;
  background: ${tokens.colorBrandBackground2};
  white-space: nowrap;
`;

interface BulkBarProps {
  actor: SelectionActor;
  total: number;
  /** The actions. */
  children: ReactNode;
}

/** Covers the table's toolbar while rows are ticked, so that the rows do not move. */
export function BulkBar({ actor, total, children }: BulkBarProps): ReactNode {
  const selection = useSelector(actor, ({ context }: WithSelection) => context.selection);
  if (!hasSelection(selection)) return null;
  const count = countSelected(selection, total);
  const select = (kind: 'all' | 'none'): void =>
    actor.send({ type: 'selection.changed', change: { kind } });
  return (
    <Bar $gap={4} data-overlay>
      <strong aria-live="polite">{words.selected(count)}</strong>
      {count < total && (
        <Button size="small" appearance="subtle" onClick={() => select('all')}>
          {words.selectAll(total)}
        </Button>
      )}
      <Button size="small" appearance="subtle" onClick={() => select('none')}>
        {words.clearSelection}
      </Button>
      <Spacer />
      {count > 0 && children}
    </Bar>
  );
}
