import type { ReactElement } from 'react';
import { Paragraph } from '../kit/layout';
import { Modal } from '../kit/modal';
import { accountMessages } from './account-messages';

const { unsaved: words } = accountMessages;

interface UnsavedDialogProps {
  leave: () => void;
  stay: () => void;
}

export default function UnsavedDialog({ leave, stay }: UnsavedDialogProps): ReactElement {
  return (
    <Modal title={words.title} confirmLabel={words.leave} confirm={leave} cancel={stay}>
      <Paragraph>{words.detail}</Paragraph>
    </Modal>
  );
}
