import type { ReactElement } from 'react';
import { killProcess } from '../../api/sensors/file-actions';
import { killRequest } from '../../machines/sensors/requests';
import { ConfirmButton } from '../kit/dialog-button';
import { fileName, revealControls } from '../kit/format';
import { sensorMessages } from './messages';

const { kill: words } = sensorMessages;

interface KillProcessButtonProps {
  deviceId: number;
  /** The process's name or path. */
  name: string;
  guid?: string;
  pid?: number;
  size?: 'small';
  /** For a row of a table. */
  isTerse?: boolean;
}

export default function KillProcessButton({
  deviceId,
  name,
  guid,
  pid,
  size,
  isTerse,
}: KillProcessButtonProps): ReactElement {
  return (
    <ConfirmButton
      requires={killProcess.access}
      size={size}
      question={() => ({
        title: words.title(revealControls(fileName(name))),
        confirmLabel: words.button,
        change: killRequest(deviceId, { guid, pid }),
        success: sensorMessages.requested,
        children: words.effect(pid),
      })}
    >
      {isTerse ? words.terse : words.button}
    </ConfirmButton>
  );
}
