import { lazy, type ReactElement } from 'react';
import {
  actOnBenchmarkSet,
  cloneBenchmarkSet,
  deleteBenchmarkSet,
  updateBenchmarkSet,
  type BenchmarkSet,
} from '../../api/compliance/benchmark-sets';
import { setAction, setDeletion, type SetAction } from '../../machines/compliance/changes.machine';
import { COMPLIANCE_PATH } from '../../machines/compliance/pages';
import { ChangeButton } from '../kit/buttons';
import { ConfirmButton, DialogButton } from '../kit/dialog-button';
import { useServices } from '../kit/use-flow';
import { useInstantChange } from '../kit/use-instant-change';
import { complianceMessages } from './messages';

const SetDialog = lazy(() => import('./set-dialog'));

const { sets: words } = complianceMessages;

export function SetActions({ set }: { set: BenchmarkSet }): ReactElement {
  const { location } = useServices();
  const { isSaving, make } = useInstantChange();
  const { button, title, effect, ...removal } = words.remove;
  const instant = (action: SetAction, appearance?: 'primary'): ReactElement => (
    <ChangeButton
      requires={actOnBenchmarkSet.access}
      appearance={appearance}
      disabledFocusable={isSaving}
      onClick={() => make(setAction(set.id, action), words[action])}
    >
      {words[action].button}
    </ChangeButton>
  );
  return (
    <>
      {set.type === 'Custom' && (
        <>
          <DialogButton
            requires={updateBenchmarkSet.access}
            dialog={(close) => <SetDialog purpose="edit" set={set} close={close} />}
          >
            {words.edit.button}
          </DialogButton>
          <ConfirmButton
            requires={deleteBenchmarkSet.access}
            question={() => ({
              ...removal,
              title: title(set.name),
              children: effect,
              change: setDeletion(set.id),
              confirmed: () => location.push(COMPLIANCE_PATH),
            })}
          >
            {button}
          </ConfirmButton>
        </>
      )}
      <DialogButton
        requires={cloneBenchmarkSet.access}
        dialog={(close) => <SetDialog purpose="duplicate" set={set} close={close} />}
      >
        {words.duplicate.button}
      </DialogButton>
      {set.enabled && instant('DISABLE')}
      {instant(set.enabled ? 'REASSESS' : 'ENABLE', 'primary')}
    </>
  );
}
