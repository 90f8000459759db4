import type { ReactElement } from 'react';
import type { PolicySummary } from '../../api/policies/policies';
import { policyLink } from '../../machines/policies/links';
import {
  newPolicyMachine,
  type NewPolicyValues,
} from '../../machines/policies/policy-admin.machine';
import { ChoiceField, choicesOf } from '../kit/choice-field';
import { Paragraph } from '../kit/layout';
import { Modal } from '../kit/modal';
import { TextField } from '../kit/text-field';
import { useServices } from '../kit/use-flow';
import { useOwnForm } from '../kit/use-form';
import { adminMessages } from './admin-messages';

const { create: words, labels, priorities } = adminMessages;

interface CreatePolicyDialogProps {
  /** The policy to duplicate. */
  original?: PolicySummary;
  close: () => void;
}

export default function CreatePolicyDialog({
  original,
  close,
}: CreatePolicyDialogProps): ReactElement {
  const { location } = useServices();
  const initial: NewPolicyValues = {
    name: original ? words.copyName(original.name) : '',
    description: original?.description ?? '',
    priority_level: original?.priority_level ?? 'MEDIUM',
    copy_of: original?.id,
  };
  const { values, change, problemWith, modal } = useOwnForm(newPolicyMachine, initial, {
    close,
    success: ({ name }) => words.success(name),
    submitted: ({ id }) => location.push(policyLink(id)),
  });
  return (
    <Modal
      {...modal}
      title={original ? words.duplicateTitle(original.name) : words.button}
      confirmLabel={original ? words.duplicate : words.button}
    >
      <TextField
        label={labels.name}
        value={values.name}
        change={(name) => change({ name })}
        problem={problemWith('name')}
      />
      <TextField
        label={labels.description}
        value={values.description}
        change={(description) => change({ description })}
        problem={problemWith('description')}
      />
      <ChoiceField
        label={labels.priority}
        choices={choicesOf(priorities)}
        value={values.priority_level}
        choose={(priority_level) => change({ priority_level })}
      />
      <Paragraph>
        {original && words.copies} {words.lastRank}
      </Paragraph>
    </Modal>
  );
}
