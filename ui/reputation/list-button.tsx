import { lazy, type ReactElement } from 'react';
import { createOverride } from '../../api/reputation/overrides';
import { DialogButton } from '../kit/dialog-button';
import { reputationMessages } from './messages';

const OverrideDialog = lazy(() => import('./override-dialog'));

interface ListButtonProps {
  sha256: string;
  fileName?: string;
  size?: 'small';
}

/** Approves or bans one file, for the pages of other areas. */
export default function ListButton({ size, ...file }: ListButtonProps): ReactElement {
  return (
    <DialogButton
      requires={createOverride.access}
      size={size}
      dialog={(close) => <OverrideDialog {...file} close={close} />}
    >
      {reputationMessages.add.forHash}
    </DialogButton>
  );
}
