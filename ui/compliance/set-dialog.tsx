import type { ReactElement } from 'react';
import type { BenchmarkSet } from '../../api/compliance/benchmark-sets';
import { setFormMachine, type SetValues } from '../../machines/compliance/changes.machine';
import { COMPLIANCE_PATH } from '../../machines/compliance/pages';
import { CheckboxField } from '../kit/checkbox-field';
import { choicesOf } from '../kit/choice-field';
import { Modal } from '../kit/modal';
import { TextField, textOf } from '../kit/text-field';
import { useServices } from '../kit/use-flow';
import { useOwnForm } from '../kit/use-form';
import { DEPLOYMENT_WORDS } from './cells';
import { complianceMessages, worded } from './messages';

const { sets: words, labels } = complianceMessages;

interface SetDialogProps extends Pick<SetValues, 'purpose'> {
  set: BenchmarkSet;
  close: () => void;
}

export default function SetDialog({ purpose, set, close }: SetDialogProps): ReactElement {
  const { location } = useServices();
  const { title, success, failure } = words[purpose];
  const isCopy = purpose === 'duplicate';
  const form = useOwnForm(
    setFormMachine,
    {
      purpose,
      set_id: set.id,
      name: isCopy ? words.copyOf(set.name) : set.name,
      deployment_type: set.deployment_type,
    },
    { close, success: () => success, submitted: () => isCopy && location.push(COMPLIANCE_PATH) },
  );
  return (
    <Modal
      {...form.modal}
      failure={worded(failure, form.modal.failure)}
      title={title}
      confirmLabel={words.save}
    >
      <TextField {...textOf(form, 'name')} label={labels.name} />
      <CheckboxField
        label={labels.types}
        choices={choicesOf(DEPLOYMENT_WORDS)}
        values={form.values.deployment_type}
        problem={form.problemWith('deployment_type')}
        change={(deployment_type) => form.change({ deployment_type })}
      />
    </Modal>
  );
}
