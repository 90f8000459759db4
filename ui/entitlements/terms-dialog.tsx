import { Checkbox } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { Execution } from '../../api/entitlements/executions';
import { RETENTION_PRODUCT } from '../../api/entitlements/products';
import type { TermValues } from '../../machines/entitlements/terms';
import { ChoiceField, choicesOf } from '../kit/choice-field';
import { FieldPair, Paragraph } from '../kit/layout';
import { Modal } from '../kit/modal';
import { TextField, textOf } from '../kit/text-field';
import { useForm, type FormActor } from '../kit/use-form';
import { entitlementMessages } from './messages';

const { form: words, labels, products } = entitlementMessages;

export function TermsDialog({ actor }: { actor: FormActor<TermValues, Execution> }): ReactElement {
  const form = useForm(actor);
  const { values, change, modal } = form;
  const isEdit = values.operation === 'REENTITLE';
  return (
    <Modal
      {...modal}
      title={isEdit ? words.editTitle(products[values.product]) : words.add}
      confirmLabel={words.send}
    >
      {values.operation === 'REGISTER' && <Paragraph>{words.registers}</Paragraph>}
      {!isEdit && (
        <ChoiceField
          label={labels.product}
          choices={choicesOf(products)}
          value={values.product}
          choose={(product) => change({ product })}
        />
      )}
      {values.product === RETENTION_PRODUCT && (
        <TextField label={words.retentionDays} {...textOf(form, 'retention_days')} />
      )}
      <FieldPair>
        <TextField
          type="date"
          label={labels.first}
          hint={words.beginHint}
          {...textOf(form, 'begin_date')}
        />
        <TextField
          type="date"
          label={labels.last}
          hint={words.endHint}
          {...textOf(form, 'end_date')}
        />
        <TextField label={labels.licences} {...textOf(form, 'licences')} />
        <TextField label={labels.externalId} {...textOf(form, 'externalId')} />
      </FieldPair>
      <Checkbox
        label={words.isEvaluation}
        checked={values.isEvaluation}
        onChange={(_, { checked }) => change({ isEvaluation: checked === true })}
      />
    </Modal>
  );
}
