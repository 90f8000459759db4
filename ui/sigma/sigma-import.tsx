import { ArrowUpload20Regular } from '@fluentui/react-icons';
import { lazy, type ReactElement } from 'react';
import { importSigmaRules } from '../../api/sigma/sigma';
import { DialogButton } from '../kit/dialog-button';
import { sigmaMessages } from './messages';

const SigmaDialog = lazy(() => import('./sigma-dialog'));

export function SigmaImport(): ReactElement {
  return (
    <DialogButton
      requires={importSigmaRules.access}
      icon={<ArrowUpload20Regular />}
      dialog={(close) => <SigmaDialog close={close} />}
    >
      {sigmaMessages.button}
    </DialogButton>
  );
}
