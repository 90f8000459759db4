import type { ReactElement } from 'react';
import type { Change } from '../../machines/kit/confirm.machine';
import { GuardedSwitch, type GuardedSwitchProps } from './guarded-switch';
import { kitMessages } from './messages';
import { useInstantChange } from './use-instant-change';

interface ChangeSwitchProps extends Omit<GuardedSwitchProps, 'isBusy' | 'turn'> {
  change: (isOn: boolean) => Change;
}

/** A switch that saves at once. */
export function ChangeSwitch({ change, ...control }: ChangeSwitchProps): ReactElement {
  const { make, isSaving } = useInstantChange();
  return (
    <GuardedSwitch
      {...control}
      isBusy={isSaving}
      turn={(isOn) => make(change(isOn), { failure: kitMessages.notSaved })}
    />
  );
}
