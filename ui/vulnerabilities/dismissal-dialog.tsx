import { Field, Textarea } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { Vulnerability } from '../../api/vulnerabilities/vulnerabilities';
import {
  dismissalMachine,
  dismissalValues,
} from '../../machines/vulnerabilities/dismissal.machine';
import { ChoiceField, choicesOf } from '../kit/choice-field';
import { valueLabelOf } from '../kit/field-words';
import { Paragraph } from '../kit/layout';
import { Modal } from '../kit/modal';
import { useOwnForm } from '../kit/use-form';
import { FIELD_WORDS } from './filters';
import { vulnerabilityMessages, worded } from './messages';

const { dismissal: words, labels, reasons } = vulnerabilityMessages;
const REASONS = [{ value: null, label: words.choose }, ...choicesOf(reasons)];

interface DismissalDialogProps {
  row: Vulnerability;
  deploymentTypes: string[];
  close: () => void;
}

export default function DismissalDialog({
  row,
  deploymentTypes,
  close,
}: DismissalDialogProps): ReactElement {
  const { dismissed, product_info: product } = row;
  const { values, change, problemWith, modal } = useOwnForm(
    dismissalMachine,
    dismissalValues(row, deploymentTypes),
    {
      close,
      success: () => (dismissed ? words.edited : words.dismissed),
    },
  );
  const types = deploymentTypes
    .map((type) => valueLabelOf(FIELD_WORDS, 'deployment_type', type))
    .join(', ');
  return (
    <Modal
      {...modal}
      failure={worded(modal.failure)}
      title={(dismissed ? words.editTitle : words.dismissTitle)(values.cve_id)}
      confirmLabel={dismissed ? words.save : words.confirm}
    >
      {!dismissed && (
        <Paragraph>
          {words.effect(`${product.product} ${product.version}`, row.os_info.os_name)}{' '}
          {types && words.onlyTypes(types)} {words.reach(row.device_count)}
        </Paragraph>
      )}
      <ChoiceField
        label={labels.reason}
        choices={REASONS}
        value={values.dismiss_reason}
        problem={problemWith('dismiss_reason')}
        choose={(dismiss_reason) => change({ dismiss_reason })}
      />
      <Field label={labels.notes} hint={words.notesHint} validationMessage={problemWith('notes')}>
        <Textarea value={values.notes} onChange={(_, { value }) => change({ notes: value })} />
      </Field>
    </Modal>
  );
}
