import type { ReactElement } from 'react';
import { Paragraph } from '../kit/layout';
import { Modal } from '../kit/modal';
import { sessionMessages } from './messages';

const { readOnly: words } = sessionMessages;

export default function ReadOnlyDialog({ confirm }: { confirm: () => void }): ReactElement {
  return (
    <Modal title={words.title} confirmLabel={words.confirm} confirm={confirm}>
      <Paragraph>{words.detail}</Paragraph>
    </Modal>
  );
}
