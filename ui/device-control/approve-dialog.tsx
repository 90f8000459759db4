import type { ReactElement } from 'react';
import type { SearchFilters } from '../../api/kit/search';
import { approveDevicesMachine } from '../../machines/device-control/approvals.machine';
import { Paragraph } from '../kit/layout';
import { Modal } from '../kit/modal';
import { TextField } from '../kit/text-field';
import { useOwnForm } from '../kit/use-form';
import { usbMessages } from './messages';

const { approve: words, labels } = usbMessages;

interface ApproveDialogProps {
  devices: SearchFilters;
  count: number;
  close: () => void;
}

export default function ApproveDialog({ devices, count, close }: ApproveDialogProps): ReactElement {
  const { values, change, problemWith, modal } = useOwnForm(
    approveDevicesMachine,
    { devices, approval_name: '', notes: '' },
    { close, success: words.success },
  );
  return (
    <Modal {...modal} title={words.title(count)} confirmLabel={words.button}>
      <Paragraph>{words.effect}</Paragraph>
      <TextField
        label={labels.name}
        value={values.approval_name}
        change={(approval_name) => change({ approval_name })}
        problem={problemWith('approval_name')}
      />
      <TextField
        label={labels.notes}
        value={values.notes}
        change={(notes) => change({ notes })}
        problem={problemWith('notes')}
      />
    </Modal>
  );
}
