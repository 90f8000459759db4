import type { ReactElement } from 'react';
import { usesLab } from '../../api/lab/access';
import type { Change } from '../../machines/kit/confirm.machine';
import { ChangeButton, type ChangeButtonProps } from '../kit/buttons';
import { useInstantChange } from '../kit/use-instant-change';
import { labMessages } from './messages';

interface LabButtonProps extends Omit<ChangeButtonProps, 'requires' | 'onClick'> {
  change: Change;
  success?: string;
}

/** Acts at once, without asking. */
export function LabButton({ change, success, ...button }: LabButtonProps): ReactElement {
  const { make, isSaving } = useInstantChange();
  return (
    <ChangeButton
      {...button}
      requires={usesLab}
      disabledFocusable={isSaving}
      onClick={() => make(change, { success, failure: labMessages.failed })}
    />
  );
}
