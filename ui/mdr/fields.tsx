// The fields that several of the area's forms have.
import { Field, Textarea } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { Verdict } from '../../api/mdr/workflow';
import { ChoiceField, choicesOf } from '../kit/choice-field';
import type { Form } from '../kit/use-form';
import { queueMessages } from './messages';
import { verdictMessages } from './verdict-messages';

const { labels, work } = queueMessages;
const UNCHOSEN = { value: undefined, label: labels.choose };

interface NoteFieldProps<Name extends string> {
  form: Pick<Form<Record<Name, string>>, 'values' | 'change' | 'problemWith'>;
  name: Name;
  label: string;
  hint?: string;
  rows?: number;
}

/** Several lines of one of a form's values. */
export function NoteField<Name extends string>({
  form,
  name,
  label,
  hint,
  rows = 2,
}: NoteFieldProps<Name>): ReactElement {
  return (
    <Field label={label} hint={hint} validationMessage={form.problemWith(name)}>
      <Textarea
        rows={rows}
        resize="vertical"
        value={form.values[name]}
        onChange={(_, { value }) => form.change({ [name]: value } as Record<Name, string>)}
      />
    </Field>
  );
}

export function VerdictFields({
  form,
}: {
  form: Pick<Form<Verdict>, 'values' | 'change' | 'problemWith'>;
}): ReactElement {
  const { values, change, problemWith } = form;
  const determinations = choicesOf(verdictMessages.determinations).filter(
    ({ value }) => value !== 'NONE',
  );
  return (
    <>
      <ChoiceField<Verdict['determination']>
        label={labels.determination}
        choices={[UNCHOSEN, ...determinations]}
        value={values.determination}
        choose={(determination) => change({ determination, sub_determination: undefined })}
        hint={work.seenByCustomer}
        problem={problemWith('determination')}
      />
      {values.determination === 'LIKELY_THREAT' && (
        <ChoiceField<Verdict['sub_determination']>
          label={labels.subDetermination}
          choices={[UNCHOSEN, ...choicesOf(verdictMessages.subDeterminations)]}
          value={values.sub_determination}
          choose={(sub_determination) => change({ sub_determination })}
          problem={problemWith('sub_determination') && work.needsSubDetermination}
        />
      )}
    </>
  );
}
