import type { ReactElement } from 'react';
import { determines } from '../../api/mdr/workflow';
import type { WorkValues } from '../../machines/mdr/workflow-rules';
import { Paragraph } from '../kit/layout';
import { Modal } from '../kit/modal';
import { Notice } from '../kit/notice';
import { useForm, type FormActor } from '../kit/use-form';
import { NoteField, VerdictFields } from './fields';
import { queueMessages } from './messages';

const { work: words, labels } = queueMessages;

export default function WorkDialog({
  form: actor,
}: {
  form: FormActor<WorkValues, string>;
}): ReactElement {
  const form = useForm<WorkValues, string>(actor);
  const { type, target } = form.values;
  const title = words.confirm(type, target.count);
  return (
    <Modal {...form.modal} title={title} confirmLabel={title}>
      {target.isWholeSearch && <Notice tone="warning">{words.wholeSearch(target.count)}</Notice>}
      {type === 'CLOSE' && <Paragraph>{words.closing}</Paragraph>}
      {determines(type) && <VerdictFields form={form} />}
      <NoteField
        form={form}
        name="internal_note"
        label={labels.internalNote}
        hint={words.internalHint}
      />
      <NoteField
        form={form}
        name="external_note"
        label={labels.customerNote}
        hint={words.customerHint}
      />
    </Modal>
  );
}
