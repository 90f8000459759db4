import type { ReactElement } from 'react';
import type { UserValues } from '../../machines/access/user-rules';
import { userFormMachine } from '../../machines/access/users.machine';
import { ChoiceField } from '../kit/choice-field';
import { FieldPair } from '../kit/layout';
import { Modal } from '../kit/modal';
import { Notice } from '../kit/notice';
import { TextField, textOf } from '../kit/text-field';
import { useOwnForm } from '../kit/use-form';
import { useSession } from '../session/use-session';
import { AccessFields } from './access-fields';
import type { Arrival } from './arrival-dialog';
import { accessMessages, userMessages as words } from './messages';

const { fields, arrival } = words;

interface UserDialogProps {
  values: UserValues;
  added: (arrival: Arrival) => void;
  close: () => void;
}

export function UserDialog({ values: initial, added, close }: UserDialogProps): ReactElement {
  const isNew = initial.loginId === undefined;
  const isSelf = useSession().loginId === initial.loginId;
  const form = useOwnForm(userFormMachine, initial, {
    close,
    success: () => (isNew ? '' : words.saved),
    submitted: (answer) =>
      'registration_status' in answer &&
      added({ ...answer, title: words.added(form.values.email.trim()) }),
  });
  const { values, change, modal } = form;
  return (
    <Modal
      {...modal}
      isWide={values.usesProfiles}
      title={isNew ? words.add : words.editTitle(initial.email)}
      confirmLabel={isNew ? words.add : words.save}
    >
      <FieldPair>
        <TextField label={fields.firstName} {...textOf(form, 'firstName')} />
        <TextField label={fields.lastName} {...textOf(form, 'lastName')} />
        <TextField label={fields.email} type="email" {...textOf(form, 'email')} />
        <TextField label={fields.phone} {...textOf(form, 'phone')} />
      </FieldPair>
      {isNew && (
        <ChoiceField
          label={arrival.label}
          choices={[
            { value: false, label: arrival.invite },
            { value: true, label: arrival.generate },
          ]}
          value={values.addWithoutInvite}
          choose={(addWithoutInvite) => change({ addWithoutInvite })}
        />
      )}
      {isSelf ? <Notice tone="info">{accessMessages.own}</Notice> : <AccessFields form={form} />}
      {modal.failure && <strong>{isNew ? words.notAdded : words.notSaved}</strong>}
    </Modal>
  );
}
