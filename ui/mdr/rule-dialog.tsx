import { Button, Select, Textarea } from '@fluentui/react-components';
import { Add20Regular, Dismiss20Regular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { ManagedAlert } from '../../api/mdr/queue';
import {
  conditionOn,
  TESTED_FIELDS,
  type RuleCondition,
  type RuleValues,
  type TestedField,
} from '../../machines/mdr/rule-values';
import { ruleFormMachine } from '../../machines/mdr/rules.machine';
import { IconButton } from '../kit/buttons';
import { FieldProblem } from '../kit/checkbox-field';
import { ChoiceField, choicesOf } from '../kit/choice-field';
import { FieldPair, Paragraph, Row, Stack } from '../kit/layout';
import { Modal } from '../kit/modal';
import { TextField } from '../kit/text-field';
import { useOwnForm } from '../kit/use-form';
import { CustomerPicker } from './customer-picker';
import { NoteField } from './fields';
import { ruleMessages } from './rule-messages';

const { form: words, labels, durations, fields } = ruleMessages;

const ConditionRow = styled.div`
  display: grid;
  grid-template-columns: 170px 130px minmax(0, 1fr) auto;
  align-items: start;
  gap: 8px;

  textarea {
    min-height: 30px;
    height: auto;
  }
`;

interface RuleDialogProps {
  values: RuleValues;
  /** The alert that it is made from, which fills in each field that is chosen. */
  alert?: ManagedAlert;
  close: () => void;
}

export default function RuleDialog({
  values: initial,
  alert,
  close,
}: RuleDialogProps): ReactElement {
  const isNew = initial.id === undefined;
  const form = useOwnForm(ruleFormMachine, initial, {
    close,
    success: ({ name }) => (isNew ? words.created(name) : words.saved(name)),
  });
  const { values, change, problemWith, modal } = form;
  const { conditions } = values;
  const unused = TESTED_FIELDS.find((field) => conditions.every((other) => other.field !== field));

  return (
    <Modal
      {...modal}
      isWide
      title={isNew ? words.createTitle : words.editTitle}
      confirmLabel={isNew ? words.createConfirm : words.editConfirm}
    >
      <Paragraph>{words.intro}</Paragraph>
      <FieldPair>
        <TextField
          label={labels.name}
          value={values.name}
          change={(name) => change({ name })}
          problem={problemWith('name')}
        />
        <ChoiceField
          label={labels.duration}
          choices={choicesOf(durations)}
          value={values.duration}
          choose={(duration) => change({ duration })}
          hint={isNew ? undefined : words.durationHint}
        />
      </FieldPair>
      <Stack $gap={6} role="group" aria-label={words.conditions}>
        <span aria-hidden>{words.conditions}</span>
        {conditions.map((condition, index) => (
          <Condition
            key={index}
            position={index + 1}
            condition={condition}
            fillIn={(field) => (alert ? conditionOn(field, alert).text : condition.text)}
            change={(edit) =>
              change({ conditions: conditions.with(index, { ...condition, ...edit }) })
            }
            remove={() => change({ conditions: conditions.toSpliced(index, 1) })}
          />
        ))}
        {problemWith('conditions') && <FieldProblem>{words.incomplete}</FieldProblem>}
        <Row>
          <Button
            size="small"
            icon={<Add20Regular />}
            onClick={() =>
              change({ conditions: [...conditions, conditionOn(unused ?? 'device_name', alert)] })
            }
          >
            {words.add}
          </Button>
        </Row>
      </Stack>
      <CustomerPicker form={form} />
      <NoteField form={form} name="description" label={labels.description} />
    </Modal>
  );
}

interface ConditionProps {
  position: number;
  condition: RuleCondition;
  fillIn: (field: TestedField) => string;
  change: (edit: Partial<RuleCondition>) => void;
  remove: () => void;
}

function Condition({
  position,
  condition: { field, isExclusion, text },
  fillIn,
  change,
  remove,
}: ConditionProps): ReactElement {
  return (
    <ConditionRow role="group" aria-label={words.condition(position)}>
      <Select
        aria-label={words.field}
        value={field}
        onChange={(_, { value }) =>
          change({ field: value as TestedField, text: fillIn(value as TestedField) })
        }
      >
        {choicesOf(fields).map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </Select>
      <Select
        aria-label={words.test}
        value={String(isExclusion)}
        onChange={(_, { value }) => change({ isExclusion: value === 'true' })}
      >
        <option value="false">{words.is}</option>
        <option value="true">{words.isNot}</option>
      </Select>
      <Textarea
        aria-label={words.values}
        placeholder={words.values}
        rows={text.split('\n').length}
        value={text}
        onChange={(_, { value }) => change({ text: value })}
      />
      <IconButton label={words.remove} icon={<Dismiss20Regular />} onClick={remove} />
    </ConditionRow>
  );
}
