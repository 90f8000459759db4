import { Checkbox, Field, Input, Textarea, tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { WatchlistValues } from '../../machines/watchlists/save-watchlist.machine';
import { ChoiceField } from '../kit/choice-field';
import { Paragraph } from '../kit/layout';
import { Modal } from '../kit/modal';
import { useForm, type FormActor } from '../kit/use-form';
import { SEVERITY_CHOICES } from '../kit/values';
import { watchlistMessages } from './messages';

const { dialog: words } = watchlistMessages;

export default function WatchlistDialog({
  form,
}: {
  form: FormActor<WatchlistValues>;
}): ReactElement {
  const { values, change, problemWith, modal } = useForm<WatchlistValues>(form);
  return (
    <Modal {...modal} title={watchlistMessages.save} confirmLabel={words.confirm}>
      <Paragraph>{words.intro}</Paragraph>
      <Field label={words.name} validationMessage={problemWith('name')}>
        <Input value={values.name} onChange={(_, { value }) => change({ name: value })} />
      </Field>
      <Field label={words.query} validationMessage={problemWith('query')}>
        <Textarea
          resize="vertical"
          spellCheck={false}
          textarea={{ style: { fontFamily: tokens.fontFamilyMonospace } }}
          value={values.query}
          onChange={(_, { value }) => change({ query: value })}
        />
      </Field>
      <ChoiceField
        label={words.severity}
        choices={SEVERITY_CHOICES}
        value={values.severity}
        choose={(severity) => change({ severity })}
      />
      <Field
        label={words.description}
        hint={words.descriptionHint}
        validationMessage={problemWith('description')}
      >
        <Input
          value={values.description}
          onChange={(_, { value }) => change({ description: value })}
        />
      </Field>
      <Checkbox
        label={words.evaluateStored}
        checked={values.evaluate_stored}
        onChange={(_, { checked }) => change({ evaluate_stored: checked === true })}
      />
    </Modal>
  );
}
