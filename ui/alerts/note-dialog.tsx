import type { ReactElement } from 'react';
import { noteFormMachine, type NoteSubject } from '../../machines/alerts/notes.machine';
import { Modal } from '../kit/modal';
import { useOwnForm } from '../kit/use-form';
import { NoteField } from './note-composer';
import { panelMessages } from './panel-messages';

const { notes: words } = panelMessages;

export default function NoteDialog({
  subject,
  close,
}: {
  subject: NoteSubject;
  close: () => void;
}): ReactElement {
  const form = useOwnForm(
    noteFormMachine,
    { subject, note: '' },
    { close, success: () => words.added },
  );
  return (
    <Modal {...form.modal} title={words.add} confirmLabel={words.add}>
      <NoteField form={form} label={words.label} />
    </Modal>
  );
}
