import { Field, Input } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { InvestigateDefinition } from '../../machines/investigate/investigate-page';
import { saveSearchMachine } from '../../machines/investigate/saved-searches.machine';
import { queryOf } from '../../machines/investigate/search-calls';
import { CodeBlock, Paragraph } from '../kit/layout';
import { Modal } from '../kit/modal';
import { useOwnForm } from '../kit/use-form';
import { investigateMessages } from './messages';

const { saved: words } = investigateMessages;

interface SaveSearchDialogProps {
  definition: InvestigateDefinition;
  close: () => void;
}

export default function SaveSearchDialog({
  definition,
  close,
}: SaveSearchDialogProps): ReactElement {
  const { values, change, problemWith, modal } = useOwnForm(
    saveSearchMachine,
    { name: '', definition },
    { close, success: ({ name }) => words.done(name) },
  );
  return (
    <Modal {...modal} title={words.save} confirmLabel={words.save}>
      <Paragraph>{words.intro}</Paragraph>
      <CodeBlock>{queryOf(definition)}</CodeBlock>
      <Field label={words.name} validationMessage={problemWith('name')}>
        <Input value={values.name} onChange={(_, { value }) => change({ name: value })} />
      </Field>
    </Modal>
  );
}
