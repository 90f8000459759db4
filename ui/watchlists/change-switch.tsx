import { Switch } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { updateWatchlist } from '../../api/watchlists/watchlists';
import { useCan, useIsReadOnly } from '../kit/access';
import { kitMessages } from '../kit/messages';
import { watchlistMessages } from './messages';

interface ChangeSwitchProps {
  label: string;
  /** In a table, the column says what it is for. */
  isLabelHidden?: boolean;
  isOn: boolean;
  isBusy: boolean;
  /** Why it cannot be turned just now. */
  obstacle?: string;
  turn: (isOn: boolean) => void;
}

/** Shows what the server holds. Without the right to change watchlists, it says why it is fixed. */
export function ChangeSwitch({
  label,
  isLabelHidden,
  isOn,
  isBusy,
  obstacle,
  turn,
}: ChangeSwitchProps): ReactElement {
  const isAllowed = useCan(updateWatchlist.access);
  const readOnlyHint = useIsReadOnly() ? kitMessages.readOnlyHint : undefined;
  const reason = isAllowed ? (readOnlyHint ?? obstacle) : watchlistMessages.mayNotChange;
  return (
    <Switch
      {...(isLabelHidden ? { 'aria-label': label } : { label })}
      size="small"
      title={reason}
      checked={isOn}
      disabled={reason !== undefined}
      onChange={(_, { checked }) => isBusy || turn(checked)}
    />
  );
}
