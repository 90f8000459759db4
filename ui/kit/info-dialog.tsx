import type { ReactElement, ReactNode } from 'react';
import { kitMessages } from './messages';
import { Modal } from './modal';
import { FailureNotice } from './notice';
import type { Resource } from './use-resource';

interface InfoDialogProps {
  title: string;
  close: () => void;
  children: ReactNode;
}

/** A dialog that only tells. */
export function InfoDialog({ title, close, children }: InfoDialogProps): ReactElement {
  return (
    <Modal title={title} confirmLabel={kitMessages.close} confirm={close}>
      {children}
    </Modal>
  );
}

interface WhenLoadedProps<Data> extends Omit<InfoDialogProps, 'children'> {
  resource: Resource<Data>;
  /** The real dialog. */
  children: (data: Data) => ReactNode;
}

/** For a dialog that cannot be worded until something is known. It opens then, or with the failure. */
export function DialogWhenLoaded<Data>({
  resource: { data, failure },
  children,
  ...dialog
}: WhenLoadedProps<Data>): ReactNode {
  if (!failure) return data !== undefined && children(data);
  return (
    <InfoDialog {...dialog}>
      <FailureNotice failure={failure} />
    </InfoDialog>
  );
}
