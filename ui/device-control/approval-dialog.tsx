import { Field, Input } from '@fluentui/react-components';
import { useId, type ReactElement } from 'react';
import { readUsbId, type Approval } from '../../api/device-control/approvals';
import {
  approvalFormMachine,
  approvalValues,
  type ApprovalValues,
} from '../../machines/device-control/approvals.machine';
import { usbProductsMachine } from '../../machines/device-control/usb-devices.machine';
import { revealControls } from '../kit/format';
import { Modal } from '../kit/modal';
import { TextField } from '../kit/text-field';
import { useOwnForm } from '../kit/use-form';
import { useResource } from '../kit/use-resource';
import { usbMessages } from './messages';

const { approvals: words, labels } = usbMessages;

interface FieldProps {
  value: string;
  change: (value: string) => void;
  problem?: string;
}

export default function ApprovalDialog({
  approval,
  close,
}: {
  approval?: Approval;
  close: () => void;
}): ReactElement {
  const { values, change, problemWith, modal } = useOwnForm(
    approvalFormMachine,
    approvalValues(approval),
    {
      close,
      success: () => (approval ? words.edited : words.added),
    },
  );
  const vendors = useResource(usbProductsMachine, undefined).data?.results ?? [];
  const products =
    vendors.find(({ vendor_id }) => vendor_id === readUsbId(values.vendor_id))?.products ?? [];
  const field = (name: Exclude<keyof ApprovalValues, 'id'>): FieldProps => ({
    value: values[name],
    change: (typed) => change({ [name]: typed }),
    problem: problemWith(name),
  });
  return (
    <Modal {...modal} title={approval ? words.editTitle : words.add} confirmLabel={words.save}>
      <IdField
        {...field('vendor_id')}
        label={words.vendorId}
        hint={words.idHint}
        suggestions={vendors.map((one) => ({
          id: one.vendor_id,
          name: one.vendor_name,
          count: one.devices_count,
        }))}
      />
      <IdField
        {...field('product_id')}
        label={words.productId}
        hint={words.anyHint}
        suggestions={products.map((one) => ({
          id: one.product_id,
          name: one.product_name,
          count: one.devices_count,
        }))}
      />
      <TextField {...field('serial_number')} label={labels.serial} hint={words.anyHint} />
      <TextField {...field('approval_name')} label={labels.name} />
      <TextField {...field('notes')} label={labels.notes} />
    </Modal>
  );
}

interface IdFieldProps extends FieldProps {
  label: string;
  hint: string;
  suggestions: { id: string; name: string; count: number }[];
}

function IdField({ label, hint, value, change, problem, suggestions }: IdFieldProps): ReactElement {
  const listId = useId();
  const chosen = suggestions.find(({ id }) => id === readUsbId(value));
  return (
    <Field
      label={label}
      hint={chosen ? words.suggestion(chosen.name, chosen.count) : hint}
      validationMessage={problem}
    >
      <Input
        list={listId}
        autoComplete="off"
        value={value}
        onChange={(_, data) => change(data.value)}
      />
      <datalist id={listId}>
        {suggestions.map(({ id, name, count }) => (
          <option key={id} value={id}>
            {revealControls(words.suggestion(name, count))}
          </option>
        ))}
      </datalist>
    </Field>
  );
}
