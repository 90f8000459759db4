import { Switch } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { Requirement } from '../../api/kit/access';
import type { Change } from '../../machines/kit/confirm.machine';
import { useMayChange } from './access';
import { kitMessages } from './messages';
import { useInstantChange } from './use-instant-change';

interface ChangeSwitchProps {
  label: string;
  /** In a table, where the column's heading says what it is. */
  hidesLabel?: boolean;
  isOn: boolean;
  requires: Requirement;
  change: (isOn: boolean) => Change;
}

/** A switch that saves at once, and shows only what the server holds. */
export function ChangeSwitch({
  label,
  hidesLabel,
  isOn,
  requires,
  change,
}: ChangeSwitchProps): ReactElement {
  const { make } = useInstantChange();
  const mayChange = useMayChange(requires);
  return (
    <Switch
      {...(hidesLabel ? { 'aria-label': label } : { label })}
      checked={isOn}
      disabled={!mayChange}
      onChange={(_, { checked }) => make(change(checked), { failure: kitMessages.notSaved })}
    />
  );
}
