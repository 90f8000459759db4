import type { ReactElement, ReactNode } from 'react';
import type { ActionReach } from '../../api/inventory/device-actions';
import type { HashReputation } from '../../api/sensors/file-actions';
import { fileRequest, reachOf, type FileAction } from '../../machines/sensors/requests';
import {
  hashHoldersMachine,
  hashOnDeviceMachine,
  hashReputationMachine,
} from '../../machines/sensors/sensor-files.machine';
import { describeWhom, Reach } from '../inventory/reach';
import ConfirmDialog from '../kit/confirm-dialog';
import { formatDateTime, revealControls } from '../kit/format';
import { DialogWhenLoaded, InfoDialog } from '../kit/info-dialog';
import { CodeBlock, Paragraph } from '../kit/layout';
import { Notice } from '../kit/notice';
import { useResource } from '../kit/use-resource';
import { sensorMessages } from './messages';

const { files: words } = sensorMessages;

interface HashDialogProps {
  action: FileAction;
  hash: string;
  deviceIds?: number[];
  close: () => void;
}

export default function HashDialog({
  action,
  hash,
  deviceIds,
  close,
}: HashDialogProps): ReactElement {
  const reputation = useResource(hashReputationMachine, { hash });
  const holders = useResource(hashHoldersMachine, { hash, deviceIds });
  const dialog = { title: words[action].button, close };
  return (
    <DialogWhenLoaded {...dialog} resource={holders}>
      {(reach) =>
        reach.device_ids.length === 0 ? (
          <InfoDialog {...dialog}>
            <Notice tone="error">{words.nowhere}</Notice>
            <Reach reach={reach} />
          </InfoDialog>
        ) : (
          <DialogWhenLoaded {...dialog} resource={reputation}>
            {(file) => (
              <Confirmation
                action={action}
                file={file}
                reach={reachOf(action, reach)}
                close={close}
              />
            )}
          </DialogWhenLoaded>
        )
      }
    </DialogWhenLoaded>
  );
}

interface ConfirmationProps extends Pick<HashDialogProps, 'action' | 'close'> {
  file: HashReputation;
  reach: ActionReach;
}

function Confirmation({ action, file, reach, close }: ConfirmationProps): ReactElement {
  const { title, button, effect } = words[action];
  const [onlyDevice] = reach.device_ids.length === 1 ? reach.device_ids : [];
  return (
    <ConfirmDialog
      title={title(revealControls(file.fileName), describeWhom(reach))}
      confirmLabel={button}
      change={fileRequest(action, file.sha256, reach.device_ids)}
      success={sensorMessages.requested}
      close={close}
    >
      <CodeBlock>{file.sha256}</CodeBlock>
      <Paragraph>{words.reputation(file.reputation, file.publisher)}</Paragraph>
      {onlyDevice !== undefined && <Sighting hash={file.sha256} device_id={onlyDevice} />}
      <Paragraph>{effect}</Paragraph>
      <Reach reach={reach} />
    </ConfirmDialog>
  );
}

/** A file can lie on a device without ever having run there, and then there is nothing to say. */
function Sighting(params: { hash: string; device_id: number }): ReactNode {
  const { data } = useResource(hashOnDeviceMachine, params);
  return (
    data && (
      <Paragraph>
        {words.seen(
          formatDateTime(data.first_seen_timestamp),
          formatDateTime(data.last_seen_timestamp),
        )}
      </Paragraph>
    )
  );
}
