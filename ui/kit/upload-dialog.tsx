import type { ReactElement } from 'react';
import type { Requirement } from '../../api/kit/access';
import { uploadMachine, type UploadTarget } from '../../machines/kit/upload.machine';
import { FieldProblem } from './checkbox-field';
import { FileChooser } from './file-chooser';
import { CodeBlock, Paragraph } from './layout';
import { kitMessages } from './messages';
import { Modal } from './modal';
import { useOwnForm } from './use-form';

const { upload: words } = kitMessages;

interface UploadDialogProps {
  title: string;
  /** What the columns are, and a few rows that show them. */
  layout: string;
  example: string;
  target: UploadTarget;
  requires: Requirement;
  success: (count: number) => string;
  close: () => void;
}

/** Takes a CSV file. Load it lazily, and mount it only while open. */
export default function UploadDialog(props: UploadDialogProps): ReactElement {
  const { target, success, close } = props;
  const form = useOwnForm(uploadMachine, { target }, { close, success });
  return (
    <Modal {...form.modal} title={props.title} confirmLabel={words.confirm}>
      <Paragraph>{props.layout}</Paragraph>
      <CodeBlock>{props.example}</CodeBlock>
      <FileChooser
        isSingle
        title={form.values.file?.name ?? words.drop}
        detail={words.allOrNothing}
        requires={props.requires}
        isDisabled={form.modal.isBusy}
        receive={([file]) => form.change({ file })}
      />
      {form.problemWith('file') && <FieldProblem>{words.noFile}</FieldProblem>}
    </Modal>
  );
}
