import { Field, Textarea } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { WorkflowValues } from '../../machines/alerts/workflow-rules';
import { ChoiceField, choicesOf } from '../kit/choice-field';
import { Modal } from '../kit/modal';
import { useForm, type FormActor } from '../kit/use-form';
import { alertMessages } from './messages';

const { workflow: words, labels, closureReasons, determinations } = alertMessages;

export default function WorkflowDialog({
  form,
}: {
  form: FormActor<WorkflowValues>;
}): ReactElement {
  const { values, change, problemWith, modal } = useForm<WorkflowValues>(form);
  const action = words.confirm[values.status](values.target.count);
  return (
    <Modal {...modal} title={action} confirmLabel={action}>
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
