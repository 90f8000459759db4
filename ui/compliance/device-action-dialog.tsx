import type { ReactElement } from 'react';
import {
  deviceActionMachine,
  type DeviceActionValues,
} from '../../machines/compliance/changes.machine';
import { selectedRows } from '../../machines/kit/selected-rows';
import { countSelected } from '../../machines/kit/selection';
import { Paragraph } from '../kit/layout';
import { Modal } from '../kit/modal';
import { TextField, textOf } from '../kit/text-field';
import { useOwnForm } from '../kit/use-form';
import type { SearchActor } from '../kit/use-search';
import { complianceMessages, worded } from './messages';

const { devices: words, labels } = complianceMessages;

interface DeviceActionDialogProps extends Pick<DeviceActionValues, 'action'> {
  setId: string;
  list: SearchActor;
  close: () => void;
}

export default function DeviceActionDialog({
  setId,
  action,
  list,
  close,
}: DeviceActionDialogProps): ReactElement {
  const { context } = list.getSnapshot();
  const { title, button, effect } = words[action];
  const form = useOwnForm(
    deviceActionMachine,
    { set_id: setId, action, devices: selectedRows(context), reason: '' },
    { close, success: ({ message }) => `${message}.` },
  );
  return (
    <Modal
      {...form.modal}
      failure={worded(words.failure, form.modal.failure)}
      title={title(countSelected(context.selection, context.page?.num_found ?? 0))}
      confirmLabel={button}
    >
      <Paragraph>{effect}</Paragraph>
      {action === 'EXCLUDE' && <TextField {...textOf(form, 'reason')} label={labels.reason} />}
    </Modal>
  );
}
