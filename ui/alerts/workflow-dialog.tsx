import { Field, Textarea } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { LARGE_SELECTION, type WorkflowValues } from '../../machines/alerts/workflow-rules';
import { ChoiceField, choicesOf } from '../kit/choice-field';
import { Modal } from '../kit/modal';
import { Notice } from '../kit/notice';
import { useForm, type FormActor } from '../kit/use-form';
import { alertMessages } from './messages';

const { workflow: words, labels, closureReasons, determinations } = alertMessages;

export default function WorkflowDialog({
  form,
}: {
  form: FormActor<WorkflowValues>;
}): ReactElement {
  const { values, change, problemWith, modal } = useForm<WorkflowValues>(form);
  const { count = 0 } = values.target;
  const action = values.status ? words.confirm[values.status](count) : words.determine(count);
  return (
    <Modal {...modal} title={action} confirmLabel={action}>
      {count >= LARGE_SELECTION && <Notice tone="warning">{words.large(count)}</Notice>}
      {values.status === 'CLOSED' && (
        <ChoiceField
          label={labels.closureReason}
          choices={choicesOf(closureReasons)}
          value={values.closureReason}
          choose={(closureReason) => change({ closureReason })}
        />
      )}
      <ChoiceField
        label={labels.determination}
        choices={[
          { value: undefined, label: words.keepDetermination },
          ...choicesOf(determinations),
        ]}
        value={values.determination}
        choose={(determination) => change({ determination })}
      />
      <Field label={words.note} hint={words.noteHint} validationMessage={problemWith('note')}>
        <Textarea
          rows={3}
          resize="vertical"
          value={values.note}
          onChange={(_, { value }) => change({ note: value })}
        />
      </Field>
    </Modal>
  );
}
