import { lazy, type ReactElement } from 'react';
import { FILE_ACTION_ROUTES } from '../../machines/sensors/requests';
import { DialogButton } from '../kit/dialog-button';
import { sensorMessages } from './messages';

const HashDialog = lazy(() => import('./hash-dialog'));

interface HashActionsProps {
  sha256: string;
  /** Without them, every device that holds the file. */
  deviceIds?: number[];
  size?: 'small';
}

/** The buttons that upload and delete a file, for the pages of other areas. Load it lazily. */
export default function HashActions({ sha256, deviceIds, size }: HashActionsProps): ReactElement[] {
  return (['upload', 'delete'] as const).map((action) => (
    <DialogButton
      key={action}
      requires={FILE_ACTION_ROUTES[action].access}
      size={size}
      dialog={(close) => (
        <HashDialog action={action} hash={sha256} deviceIds={deviceIds} close={close} />
      )}
    >
      {sensorMessages.files[action].button}
    </DialogButton>
  ));
}
