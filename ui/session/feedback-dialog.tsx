import { Field, Textarea } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { feedbackMachine } from '../../machines/session/account.machine';
import { ChoiceField, choicesOf } from '../kit/choice-field';
import { Paragraph } from '../kit/layout';
import { Modal } from '../kit/modal';
import { useOwnForm } from '../kit/use-form';
import { accountMessages } from './account-messages';
import { menuMessages } from './menu-messages';
import { useSession } from './use-session';

const words = accountMessages.feedback;

export default function FeedbackDialog({ close }: { close: () => void }): ReactElement {
  const { values, change, problemWith, modal } = useOwnForm(
    feedbackMachine,
    { loginId: useSession().loginId, category: 'PROBLEM', feedback: '' },
    { close, success: () => words.sent },
  );
  return (
    <Modal {...modal} title={menuMessages.feedback} confirmLabel={words.send}>
      <Paragraph>{words.detail}</Paragraph>
      <ChoiceField
        label={words.category}
        choices={choicesOf(words.categories)}
        value={values.category}
        choose={(category) => change({ category })}
      />
      <Field label={words.text} validationMessage={problemWith('feedback')}>
        <Textarea
          rows={6}
          value={values.feedback}
          onChange={(_, { value }) => change({ feedback: value })}
        />
      </Field>
    </Modal>
  );
}
