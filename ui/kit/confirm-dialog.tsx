import { Field, Input } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { confirmMachine, type Change } from '../../machines/kit/confirm.machine';
import { kitMessages } from './messages';
import { Modal } from './modal';
import { useOwnForm } from './use-form';

export interface ConfirmDialogProps {
  title: string;
  confirmLabel: string;
  change: Change;
  /** What must be typed first, for a change that is grave. */
  phrase?: string;
  /** The notification once the change is made. */
  success: string;
  /** What could not be done, said before the cause. */
  failureTitle?: string;
  confirmed?: () => void;
  close: () => void;
  /** What the change will touch. */
  children: ReactNode;
}

/** Asks before a change. A refusal appears inside it. Load it lazily, and mount it only while open. */
export default function ConfirmDialog(props: ConfirmDialogProps): ReactElement {
  const { title, confirmLabel, phrase, close } = props;
  const { values, change, problemWith, modal } = useOwnForm(
    confirmMachine,
    { change: props.change, phrase, typed: '' },
    { close, success: () => props.success, submitted: props.confirmed },
  );
  return (
    <Modal {...modal} title={title} confirmLabel={confirmLabel}>
      {props.children}
      {phrase && (
        <Field
          label={kitMessages.form.typeToConfirm(phrase)}
          validationMessage={problemWith('typed')}
        >
          <Input
            autoComplete="off"
            value={values.typed}
            onChange={(_, { value }) => change({ typed: value })}
          />
        </Field>
      )}
      {modal.failure && props.failureTitle && <strong>{props.failureTitle}</strong>}
    </Modal>
  );
}
