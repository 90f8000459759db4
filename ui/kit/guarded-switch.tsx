import { Switch } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { Requirement } from '../../api/kit/access';
import { useCan, useIsReadOnly } from './access';
import { kitMessages } from './messages';

export interface GuardedSwitchProps {
  label: string;
  /** In a table, where the column's heading says what it is. */
  hidesLabel?: boolean;
  isOn: boolean;
  requires: Requirement;
  isBusy: boolean;
  /** Why it cannot be turned just now. */
  obstacle?: string;
  turn: (isOn: boolean) => void;
}

/** Shows only what the server holds. When it cannot be turned, it says why. */
export function GuardedSwitch({
  label,
  hidesLabel,
  isOn,
  requires,
  isBusy,
  obstacle,
  turn,
}: GuardedSwitchProps): ReactElement {
  const readOnlyHint = useIsReadOnly() ? kitMessages.readOnlyHint : undefined;
  const reason = useCan(requires) ? (readOnlyHint ?? obstacle) : kitMessages.mayNotChange;
  return (
    <Switch
      {...(hidesLabel ? { 'aria-label': label } : { label })}
      size="small"
      title={reason}
      checked={isOn}
      disabled={reason !== undefined}
      onChange={(_, { checked }) => isBusy || turn(checked)}
    />
  );
}
