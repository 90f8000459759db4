import { lazy, Suspense, useState, type ReactElement, type ReactNode } from 'react';
import { ChangeButton, type ChangeButtonProps } from './buttons';
import type { ConfirmDialogProps } from './confirm-dialog';

const ConfirmDialog = lazy(() => import('./confirm-dialog'));

type ButtonLook = Omit<ChangeButtonProps, 'onClick'>;

/** A `ChangeButton` that opens a dialog, which may be a lazy one. */
export function DialogButton({
  dialog,
  ...button
}: ButtonLook & { dialog: (close: () => void) => ReactNode }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <ChangeButton {...button} onClick={() => setOpen(true)} />
      <Suspense>{isOpen && dialog(() => setOpen(false))}</Suspense>
    </>
  );
}

interface ConfirmButtonProps extends ButtonLook {
  /** Called when the dialog opens, so that the button need not follow a selection. */
  question: () => Omit<ConfirmDialogProps, 'close'>;
}

/** A `ChangeButton` that asks first. */
export function ConfirmButton({ question, ...button }: ConfirmButtonProps): ReactElement {
  return (
    <DialogButton {...button} dialog={(close) => <ConfirmDialog {...question()} close={close} />} />
  );
}
