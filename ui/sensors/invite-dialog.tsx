import type { ReactElement } from 'react';
import { inviteMachine, type InvitationValues } from '../../machines/sensors/installation.machine';
import { ChoiceField, choicesOf } from '../kit/choice-field';
import { Paragraph } from '../kit/layout';
import { Modal } from '../kit/modal';
import { TextField } from '../kit/text-field';
import { useOwnForm } from '../kit/use-form';
import { sensorMessages } from './messages';

const { invite: words } = sensorMessages;

const BLANK: InvitationValues = { email: '', firstName: '', lastName: '', os: 'WINDOWS' };

export default function InviteDialog({ close }: { close: () => void }): ReactElement {
  const { values, change, problemWith, modal } = useOwnForm(inviteMachine, BLANK, {
    close,
    success: (_, { email }) => words.success(email),
  });
  return (
    <Modal {...modal} title={words.button} confirmLabel={words.confirm}>
      <Paragraph>{words.effect}</Paragraph>
      <TextField
        label={words.email}
        value={values.email}
        change={(email) => change({ email })}
        problem={problemWith('email') && words.badEmail}
      />
      {(['firstName', 'lastName'] as const).map((name) => (
        <TextField
          key={name}
          label={words[name]}
          value={values[name]}
          change={(value) => change({ [name]: value })}
          problem={problemWith(name)}
        />
      ))}
      <ChoiceField
        label={words.os}
        choices={choicesOf(words.systems)}
        value={values.os}
        choose={(os) => change({ os })}
      />
    </Modal>
  );
}
